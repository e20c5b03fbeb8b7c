import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { Refusal } from "../../server/src/markup/refusal";
import type { Reading } from "../../server/src/model/reading";
import { openEncoder } from "../../server/src/runtime/encoder-folder";
import { loadModel } from "../../server/src/runtime/model-folder";
import { clearCache, type ModelOptions, startModel } from "../../server/src/runtime/model-process";
import { cacheFolder, SHIPPED_ENCODER, SHIPPED_MODEL } from "../../server/src/runtime/paths";
import { isRunning, SOON, stopTheClock } from "./processes";
import { scratchFolder } from "./scratch";

vi.mock(import("../../server/src/runtime/paths"), async (original) => ({
  ...(await original()),
  cacheFolder: vi.fn(),
}));
beforeEach(() => void vi.mocked(cacheFolder).mockReturnValue(join(scratchFolder(), "cache")));

const isWindows = process.platform === "win32";
const PASSAGES = Array.from({ length: 40 }, (_, i) => ({
  text: `The thermal conductivity of sample ${i} falls as its grain boundaries scatter more phonons.`,
  pins: [],
}));

/** What the model gives in this process, with no child and no cache. */
let expected: Reading[];
beforeAll(async () => {
  expected = await (await loadModel(SHIPPED_MODEL, (folder) => openEncoder(folder, 1))).read(PASSAGES);
  expect(expected[0].keys.length).toBeGreaterThan(2);
});

function start(options: ModelOptions = {}) {
  const log: string[] = [];
  const model = startModel({ device: "cpu", threads: 1, log: (line) => log.push(line), ...options });
  onTestFinished(() => model.close());
  return { model, log };
}

async function readOnce(options?: ModelOptions) {
  const { model, log } = start(options);
  const readings = await model.read(PASSAGES);
  await model.close();
  return { readings, log };
}

/** A closed model has no process, so it can answer from the cache alone. */
async function closedModel(options?: ModelOptions) {
  const { model } = start(options);
  await model.close();
  return model;
}

function cachedFiles() {
  const paths = readdirSync(cacheFolder(), { recursive: true }).map((name) => join(cacheFolder(), String(name)));
  return paths.filter((path) => statSync(path).isFile());
}

/** A copy of the shipped model, with a copy of the encoder inside it. */
function copiedModel() {
  const folder = scratchFolder();
  cpSync(SHIPPED_MODEL, folder, { recursive: true });
  cpSync(SHIPPED_ENCODER, join(folder, "encoder"), { recursive: true });
  const manifest = JSON.parse(readFileSync(join(folder, "model.json"), "utf8"));
  manifest.encoder.folder = "encoder";
  writeFileSync(join(folder, "model.json"), JSON.stringify(manifest));
  return folder;
}

describe("the disk cache", () => {
  test("is filled by two windows at once, and then answers for that text, those pins and that model alone", async () => {
    const clean = { readings: expected, log: [] };
    expect(await Promise.all([readOnce(), readOnce({ background: true })])).toEqual([clean, clean]);
    const model = await closedModel();
    expect(await model.read(PASSAGES)).toEqual(expected);
    await expect(model.read([{ ...PASSAGES[0], pins: ["sample"] }])).rejects.toThrow("closed");
    await expect(model.embed([PASSAGES[0].text])).rejects.toThrow("closed");
    await expect((await closedModel({ folder: copiedModel() })).read(PASSAGES)).rejects.toThrow("closed");
    await expect((await closedModel({ cache: false })).read(PASSAGES)).rejects.toThrow("closed");
  });

  test("mends itself after damage, and can be cleared", async () => {
    await readOnce();
    cachedFiles().forEach((file, i) => (i % 2 ? truncateSync(file, i * 10) : writeFileSync(file, "damaged")));
    expect(await readOnce()).toEqual({ readings: expected, log: [] });
    expect(await (await closedModel()).read(PASSAGES)).toEqual(expected);
    await clearCache();
    expect(cachedFiles()).toEqual([]);
  });

  test("is not written when it is off", async () => {
    expect((await readOnce({ cache: false, device: "auto" })).readings).toEqual(expected);
    expect(cachedFiles).toThrow("ENOENT");
  });

  test("costs one line in the log where it cannot be written", async () => {
    writeFileSync(cacheFolder(), "");
    expect(await readOnce()).toEqual({ readings: expected, log: [expect.stringContaining("cannot be written")] });
  });
});

describe("the inference process", () => {
  test("is killed in mid-run, and no answer is lost", async () => {
    const { model, log } = start({ cache: false });
    const [first, all] = [model.read(PASSAGES.slice(0, 1)), model.read(PASSAGES)];
    await first;
    process.kill(model.pid!, "SIGKILL");
    expect(await all).toEqual(expected);
    expect(log).toEqual([expect.stringMatching(/^The inference process ended with .*\. Restarting it\.$/)]);
  });

  test.skipIf(isWindows)("is frozen, and is replaced after ten silent seconds", async () => {
    const windOn = stopTheClock();
    const { model, log } = start({ cache: false });
    await model.ready;
    const frozen = model.pid!;
    process.kill(frozen, "SIGSTOP");
    const reading = model.read(PASSAGES);
    expect(await windOn(() => log.length > 0)).toBe(11);
    vi.useRealTimers();
    expect(await reading).toEqual(expected);
    expect(log).toEqual(["The inference process stopped answering. Restarting it."]);
    await expect.poll(() => isRunning(frozen), SOON).toBe(false);
  });

  test.runIf(process.platform === "linux")("uses no processor time while it is idle", async () => {
    const { model } = start({ cache: false, threads: 2 });
    await model.read(PASSAGES);
    const ticks = () => readFileSync(`/proc/${model.pid}/stat`, "utf8").split(" ").slice(13, 15);
    const isStill = async () => ticks().join() === (await setTimeout(500), ticks().join());
    await expect.poll(isStill, SOON).toBe(true);
  });

  test("names a damaged or missing encoder", async () => {
    const folder = copiedModel();
    const graph = join(folder, "encoder", "model_quantized.onnx");
    truncateSync(graph, 1_000_000);
    const refusal = new Refusal(`${graph}: this encoder graph is missing or damaged`);
    await expect(readOnce({ folder })).rejects.toThrow(refusal);
    rmSync(join(folder, "encoder"), { recursive: true });
    expect(() => start({ folder })).toThrow("encoder.json: this model file is missing");
  });
});

describe.skipIf(isWindows)("no process outlives its parent", () => {
  async function family() {
    const parent = spawn(process.execPath, ["--import=tsx", join(import.meta.dirname, "idle-parent.ts")]);
    onTestFinished(() => void parent.kill());
    const child = parseInt(String(await once(parent.stdout, "data")));
    expect(isRunning(child)).toBe(true);
    return { parent, child };
  }

  test("that is killed", async () => {
    const { parent, child } = await family();
    parent.kill("SIGKILL");
    await expect.poll(() => isRunning(child), SOON).toBe(false);
  });

  test("that ends without closing the model, even while the child is frozen", async () => {
    const { parent, child } = await family();
    process.kill(child, "SIGSTOP");
    parent.stdin.end();
    expect(await once(parent, "exit")).toEqual([0, null]);
    await expect.poll(() => isRunning(child), SOON).toBe(false);
  });
});
