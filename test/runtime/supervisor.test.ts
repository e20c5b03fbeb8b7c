import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Refusal } from "../../server/src/markup/refusal";
import type { Device } from "../../server/src/runtime/device-choice";
import { InferenceChild } from "../../server/src/runtime/inference-child";
import type { Provider } from "../../server/src/runtime/inference-messages";
import { Supervisor } from "../../server/src/runtime/supervisor";
import { isRunning, SOON, stopTheClock } from "./processes";

const entry = join(import.meta.dirname, "scripted-inference.js");

/** A supervisor over real processes that act as `devices` says: see scripted-inference.js. */
function supervise(device: Device, devices: object, remembered?: Provider) {
  const folder = JSON.stringify({ cpu: {}, ...devices });
  const seen = { log: [] as string[], moves: [] as Provider[], children: [] as InferenceChild[], remembered };
  const supervisor = new Supervisor({
    device,
    gpus: Object.keys(devices).filter((name) => name !== "cpu") as Provider[],
    memory: { recall: () => seen.remembered, remember: (provider) => (seen.remembered = provider) },
    raceAfterMs: 0,
    start(provider, mustWin) {
      const child = new InferenceChild(
        { folder, provider, threads: 1, overlap: false, mustWin },
        { entry, patience: 30 },
      );
      seen.children.push(child);
      return child;
    },
    log: (line) => seen.log.push(line),
    onProvider: (provider) => seen.moves.push(provider),
  });
  onTestFinished(() => supervisor.close());
  const ask = async (...items: string[]) => (await supervisor.ask("embed", items)).answers;
  const started = () => seen.children.map(({ setup }) => setup.provider);
  const running = () => seen.children.filter(({ pid }) => isRunning(pid!)).map(({ setup }) => setup.provider);
  return { supervisor, ask, seen, started, running };
}

describe("cpu", () => {
  test("never tries a GPU", async () => {
    const { ask, started, seen } = supervise("cpu", { webgpu: { speedUp: 20 } }, "webgpu");
    expect([await ask("a"), await ask("b")]).toEqual([["a on cpu"], ["b on cpu"]]);
    expect([started(), seen.log]).toEqual([["cpu"], []]);
  });

  test("has no timer while it is idle", async () => {
    stopTheClock();
    const { ask } = supervise("cpu", {});
    expect(vi.getTimerCount()).toBe(1);
    await ask("a");
    expect(vi.getTimerCount()).toBe(0);
  });

  test("waits for slow work, as long as there are pulses", async () => {
    stopTheClock();
    const { supervisor, ask, seen } = supervise("cpu", { cpu: { slowMs: 1000 } });
    await supervisor.ready;
    let answers;
    void ask("a").then((given) => (answers = given));
    while (!answers) {
      vi.advanceTimersByTime(1000);
      await setTimeout(20);
    }
    expect([answers, seen.log]).toEqual([["a on cpu"], []]);
  });

  test("replaces a process that died while idle only when there is work", async () => {
    const { supervisor, ask, started, seen } = supervise("cpu", {});
    await supervisor.ready;
    process.kill(supervisor.pid!, "SIGKILL");
    await expect.poll(() => seen.log, SOON).toHaveLength(1);
    expect(started()).toEqual(["cpu"]);
    expect(await ask("a")).toEqual(["a on cpu"]);
  });

  test.each([{ onLoad: "exit" }, { onItem: { a: "exit" } }])("ends a crash loop in one refusal: %j", async (cpu) => {
    const { ask, started, running } = supervise("cpu", { cpu });
    const failures = await Promise.all([ask("a"), ask("a")].map((asked) => asked.catch((error) => error)));
    failures.push(await ask("b").catch((error) => error));
    expect(new Set(failures)).toEqual(
      new Set([
        new Refusal(
          "The inference process failed 5 times in three minutes, and is not restarted again. The last time, it ended with status 3.",
        ),
      ]),
    );
    expect([started().length, running()]).toEqual([5, []]);
  });

  test("forgives crashes that are far apart", async () => {
    vi.useFakeTimers({ toFake: ["performance"] });
    onTestFinished(() => void vi.useRealTimers());
    const { supervisor, ask } = supervise("cpu", {});
    for (let crash = 0; crash < 6; crash++) {
      process.kill(supervisor.pid!, "SIGKILL");
      expect(await ask("a")).toEqual(["a on cpu"]);
      vi.advanceTimersByTime(60_000);
    }
  });

  test("does not try again with a model that was refused", async () => {
    const { ask, started } = supervise("cpu", { cpu: { refusal: "head.bin is damaged" } });
    await expect(ask("a")).rejects.toThrow(new Refusal("head.bin is damaged"));
    await expect(ask("b")).rejects.toThrow("head.bin is damaged");
    expect(started()).toEqual(["cpu"]);
  });
});

describe("auto", () => {
  test("answers from the CPU at once, then keeps and remembers the fastest GPU", async () => {
    const { ask, seen, running } = supervise("auto", { cuda: { speedUp: 8 }, webgpu: { speedUp: 3 } });
    expect(await ask("a")).toEqual(["a on cpu"]);
    await expect.poll(() => seen.log, SOON).toEqual(["Using the GPU (CUDA): 8.0 times as fast as the CPU."]);
    expect([await ask("b"), seen.moves, seen.remembered]).toEqual([["b on cuda"], ["cuda"], "cuda"]);
    await expect.poll(running, SOON).toEqual(["cuda"]);
  });

  test("hands the CPU's unfinished work to the GPU", async () => {
    const { ask } = supervise("auto", { cpu: { onItem: { b: "hang" } }, webgpu: { speedUp: 3 } });
    await ask("a");
    expect(await ask("b")).toEqual(["b on webgpu"]);
  });

  test("stays on the CPU, and remembers it, where GPUs lose or crash", async () => {
    const { ask, seen, running } = supervise("auto", { cuda: { onLoad: "exit" }, webgpu: { refusal: "it is slow" } });
    await ask("a");
    const line = "Staying on the CPU (CUDA: its process ended with status 3; it is slow).";
    await expect.poll(() => seen.log, SOON).toEqual([line]);
    expect([await ask("b"), seen.moves, seen.remembered]).toEqual([["b on cpu"], [], "cpu"]);
    await expect.poll(running, SOON).toEqual(["cpu"]);
  });

  test("goes on working while a GPU hangs in the race", async () => {
    const windOn = stopTheClock();
    const { ask, seen } = supervise("auto", { webgpu: { onLoad: "hang" } });
    expect([await ask("a"), await ask("b")]).toEqual([["a on cpu"], ["b on cpu"]]);
    await windOn(() => seen.log.length > 0);
    expect(seen.log).toEqual(["Staying on the CPU (WebGPU: its process stopped answering)."]);
  });

  test("runs no race where the CPU won before", async () => {
    const { ask, started } = supervise("auto", { webgpu: { speedUp: 3 } }, "cpu");
    await ask("a");
    expect(started()).toEqual(["cpu"]);
  });

  test("opens only the GPU that won before, and does not wait for work", async () => {
    const { seen, started } = supervise("auto", { cuda: { speedUp: 8 }, webgpu: { speedUp: 3 } }, "webgpu");
    await expect.poll(() => seen.moves, SOON).toEqual(["webgpu"]);
    expect(started()).toEqual(["cpu", "webgpu"]);
  });

  test("leaves no process when it is closed in mid-race", async () => {
    const { supervisor, ask, seen, started, running } = supervise("auto", { cuda: { onLoad: "hang" }, webgpu: {} });
    await ask("a");
    supervisor.close();
    await expect.poll(running, SOON).toEqual([]);
    expect([started(), seen.log, seen.remembered]).toEqual([["cpu", "cuda"], [], undefined]);
  });
});

describe("gpu", () => {
  test("takes the first GPU that opens, and starts nothing on the CPU", async () => {
    const { supervisor, ask, started } = supervise("gpu", { cuda: { refusal: "no libraries" }, webgpu: {} });
    expect(supervisor.provider).toBeUndefined();
    expect([await ask("a"), started()]).toEqual([["a on webgpu"], ["cuda", "webgpu"]]);
  });

  test.each([
    [{ cuda: { refusal: "no libraries" }, webgpu: { refusal: "no adapter" } }, "no libraries; no adapter"],
    [{}, "the runtime has no GPU support on this platform"],
  ])("is a clear error without one: %j", async (devices, cause) => {
    const refusal = new Refusal(`No GPU can be used (${cause}). Choose the device "auto" or "cpu".`);
    await expect(supervise("gpu", devices).ask("a")).rejects.toThrow(refusal);
  });

  test("falls back from a crash with no lost answer and one line", async () => {
    const { ask, seen } = supervise("gpu", { webgpu: { onItem: { b: "exit" } } });
    expect(await ask("a")).toEqual(["a on webgpu"]);
    expect(await Promise.all([ask("b", "c"), ask("d")])).toEqual([["b on cpu", "c on cpu"], ["d on cpu"]]);
    expect(seen.log).toEqual(["The GPU (WebGPU) failed: its process ended with status 3. Using the CPU."]);
    expect([seen.moves, seen.remembered]).toEqual([["webgpu", "cpu"], "cpu"]);
  });

  test("falls back from a hang, and ends the process that hung", async () => {
    const windOn = stopTheClock();
    const { supervisor, ask, seen, running } = supervise("gpu", { webgpu: { onItem: { b: "hang" } } });
    await supervisor.ready;
    const asked = ask("a", "b");
    await windOn(() => seen.log.length > 0);
    vi.useRealTimers();
    expect(await asked).toEqual(["a on cpu", "b on cpu"]);
    expect(seen.log).toEqual(["The GPU (WebGPU) failed: its process stopped answering. Using the CPU."]);
    await expect.poll(running, SOON).toEqual(["cpu"]);
  });
});
