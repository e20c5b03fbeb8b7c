import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { Analyzer } from "../../server/src/analysis/analyzer";
import { cosine } from "../../server/src/model/matrix";
import type { Model } from "../../server/src/model/model";
import { diskFiles, fileUri } from "../../server/src/runtime/disk-files";
import { InferenceChild } from "../../server/src/runtime/inference-child";
import { type ModelOptions, startModel } from "../../server/src/runtime/model-process";
import { INFERENCE_BUNDLE, PACKAGE_FOLDER, SHIPPED_ENCODER, SHIPPED_MODEL } from "../../server/src/runtime/paths";
import { scratchFolder } from "./scratch";

/** The folder of a conda environment that has mesa-lavapipe: a Vulkan device that runs on the CPU. */
const LAVAPIPE = process.env.INSPECT_LAVAPIPE;
const isLinuxX64 = process.platform === "linux" && process.arch === "x64";
const isWanted = isLinuxX64 && (LAVAPIPE !== undefined || process.env.CI === "1");

afterEach(() => void vi.unstubAllEnvs());

function start(options: ModelOptions) {
  const log: string[] = [];
  const model = startModel({ cache: false, log: (line) => log.push(line), ...options });
  onTestFinished(() => model.close());
  return { model, log };
}

test.runIf(isLinuxX64 && !existsSync("/dev/nvidiactl"))("gpu without one is a clear error", async () => {
  vi.stubEnv("VK_ICD_FILENAMES", "/dev/null");
  await expect(start({ device: "gpu" }).model.embed(["heat flux"])).rejects.toThrow(
    'No GPU can be used (CUDA: its libraries are not installed; WebGPU: no adapter was found). Choose the device "auto" or "cpu".',
  );
});

describe.runIf(isWanted)("WebGPU on lavapipe (INSPECT_LAVAPIPE)", () => {
  beforeEach(() => {
    const drivers = join(LAVAPIPE!, "share", "vulkan", "icd.d");
    vi.stubEnv("VK_ICD_FILENAMES", join(drivers, readdirSync(drivers)[0]));
  });

  /** The providers that were given any of a graph's nodes. */
  function providersOf(graph: string) {
    const script = join(import.meta.dirname, "node-placement.ts");
    // A file, as the runtime drops the rest of its log once a pipe is full.
    const log = join(scratchFolder(), "log");
    const file = openSync(log, "w");
    spawnSync(process.execPath, ["--import=tsx", script, join(SHIPPED_ENCODER, graph)], {
      stdio: ["ignore", "ignore", file],
    });
    closeSync(file);
    const placements = readFileSync(log, "utf8").matchAll(/placed on \[(\w+)ExecutionProvider\]/g);
    return [...placements].map(([, name]) => name).sort();
  }

  async function topTerms(model: Model) {
    const analyzer = new Analyzer(diskFiles(), model);
    const { terms } = await analyzer.analyze(
      analyzer.read(fileUri(join(PACKAGE_FOLDER, "examples", "ion-channels.tex"))),
    );
    return terms.slice(0, 10).map(({ text }) => text);
  }

  test("holds every node of the derived graph, as it does not of the CPU's", () => {
    expect(providersOf("model_gpu.onnx")).toEqual(["WebGpu"]);
    expect(providersOf("model_quantized.onnx")).toEqual(["CPU", "WebGpu"]);
  });

  test("gives at least 9 of the CPU's top 10 terms", { timeout: 300_000 }, async () => {
    const { model, log } = start({ device: "gpu" });
    const [onGpu, onCpu] = await Promise.all([topTerms(model), topTerms(start({ device: "cpu" }).model)]);
    expect([model.device, log]).toEqual(["WebGPU", []]);
    expect(onGpu.filter((term) => onCpu.includes(term)).length).toBeGreaterThanOrEqual(9);
  });

  test("gives a text the same states in any batch, and falls back to the CPU when it is killed", async () => {
    const devices: string[] = [];
    const { model, log } = start({ device: "gpu", onDevice: (name) => devices.push(name) });
    const texts = ["heat flux", "the thermal conductivity of thin films of amorphous silicon"];
    const [[alone], batched] = [await model.embed(texts.slice(0, 1)), await model.embed(texts)];
    expect(cosine(alone, batched[0])).toBeCloseTo(1, 5);

    process.kill(model.pid!, "SIGSTOP");
    const cutOff = model.embed(texts);
    setTimeout(() => process.kill(model.pid!, "SIGKILL"), 100);
    for (const [i, onCpu] of (await cutOff).entries()) expect(cosine(onCpu, batched[i])).toBeGreaterThan(0.97);
    expect(log).toEqual(["The GPU (WebGPU) failed: its process ended with SIGKILL. Using the CPU."]);
    expect(devices).toEqual(["WebGPU", "CPU"]);
  });

  test("loses the race, as a software adapter must", async () => {
    const setup = { folder: SHIPPED_MODEL, provider: "webgpu", threads: 1, overlap: false, mustWin: true } as const;
    const child = new InferenceChild(setup, { entry: INFERENCE_BUNDLE, patience: 100 });
    onTestFinished(() => child.stop());
    await expect(child.ready).rejects.toThrow("the GPU takes more processor time than it saves");
  });
});
