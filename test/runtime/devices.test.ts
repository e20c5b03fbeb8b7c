import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { coresFor, deviceMemory, gpuProviders } from "../../server/src/runtime/device-choice";
import { judge } from "../../server/src/runtime/device-race";
import { batchingEncoder } from "../../server/src/runtime/gpu-encoder";
import { scratchFolder } from "./scratch";

test("work in the background leaves a core free, and other work need not", () => {
  const busy = (background: boolean) =>
    [1, 2, 3, 4, 64]
      .map((cores) => coresFor(background, cores))
      .map(({ threads, overlap }) => threads + Number(overlap));
  expect(busy(true)).toEqual([1, 1, 2, 3, 5]);
  expect(busy(false)).toEqual([1, 2, 3, 4, 5]);
});

test("each platform tries what its runtime has", () => {
  expect(["linux-x64", "linux-arm64", "win32-arm64", "darwin-arm64"].map(gpuProviders)).toEqual([
    ["cuda", "webgpu"],
    [],
    ["webgpu", "dml"],
    ["webgpu", "coreml"],
  ]);
});

test("a verdict holds for one machine and two weeks, and a damaged one is forgotten", () => {
  const file = join(scratchFolder(), "new", "device.json");
  deviceMemory(file, "laptop").remember("cpu");
  expect([deviceMemory(file, "laptop").recall(), deviceMemory(file, "desktop").recall()]).toEqual(["cpu", undefined]);
  const now = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 15 * 24 * 3600 * 1000);
  expect(deviceMemory(file, "laptop").recall()).toBeUndefined();
  now.mockRestore();
  writeFileSync(file, '{"provider":');
  expect(deviceMemory(file, "laptop").recall()).toBeUndefined();
});

describe("the race", () => {
  const lap = (wallMs: number, cpuMs: number, values = [1, 2]) => ({
    wallMs,
    cpuMs,
    states: [{ rows: 1, columns: 2, values: Float32Array.from(values) }],
  });

  test("is won by a faster GPU", () => {
    expect(judge(lap(100, 200), lap(10, 8))).toBe(10);
  });

  test.each([
    ["a software adapter on many cores", lap(20, 600), "takes more processor time than it saves"],
    ["a near tie", lap(95, 10), "is no faster"],
    ["wrong numbers", lap(10, 8, [2, -1]), "results differ"],
    ["no numbers", lap(10, 8, [NaN, NaN]), "results differ"],
  ])("is lost by %s", (_, gpu, cause) => {
    expect(() => judge(lap(100, 200), gpu)).toThrow(cause);
  });
});

describe("batches on a GPU", () => {
  /** A device that gives each token its window's first id as its state. */
  function device(msPerToken: number) {
    vi.useFakeTimers({ toFake: ["performance"] });
    onTestFinished(() => void vi.useRealTimers());
    const runs: { tokens: number; padded: number }[] = [];
    const encoder = batchingEncoder({
      async run(windows, length) {
        runs.push({ tokens: windows.reduce((sum, ids) => sum + ids.length, 0), padded: windows.length * length });
        vi.advanceTimersByTime(5 + msPerToken * windows.length * length);
        return windows.map((ids) => ({
          rows: ids.length,
          columns: 2,
          values: new Float32Array(2 * ids.length).fill(ids[0]),
        }));
      },
      close: async () => undefined,
    });
    return { encoder, runs };
  }
  const windows = Array.from({ length: 400 }, (_, i) => new Int32Array(2 + ((i * 97) % 255)).fill(i + 1));

  test("are few, hold little padding, and give the states in the windows' order", async () => {
    const { encoder, runs } = device(0.001);
    const states = await encoder.encode(windows);
    expect(states.map(({ rows, values }) => [rows, values[0]])).toEqual(windows.map((ids) => [ids.length, ids[0]]));
    expect(runs.length).toBeLessThan(15);
    expect(Math.max(...runs.map(({ padded }) => padded))).toBeLessThanOrEqual(8192);
    const total = (what: "tokens" | "padded") => runs.reduce((sum, run) => sum + run[what], 0);
    expect(total("padded") / total("tokens")).toBeLessThan(1.25);
  });

  test("stay small on a slow device, so that it does not look hung", async () => {
    const { encoder, runs } = device(10);
    await encoder.encode(windows);
    expect(Math.max(...runs.map(({ padded }) => padded))).toBe(256);
  });

  test("fail where a lost device gives zeros", async () => {
    await expect(device(0).encoder.encode([Int32Array.of(0, 0)])).rejects.toThrow("no usable numbers");
  });
});
