import { join } from "node:path";
import { Refusal } from "../markup/refusal";
import { type TextEncoder, tokenize, windowsOf } from "../model/encoded-text";
import type { Encoder } from "../model/encoder";
import { cosine, type Matrix } from "../model/matrix";
import { openCpuEncoder } from "./cpu-encoder";
import { describeEncoder } from "./encoder-folder";

export interface Lap {
  readonly wallMs: number;
  /** Over all threads. */
  readonly cpuMs: number;
  readonly states: readonly Matrix[];
}

const SENTENCE = "The thermal conductivity of the thin film falls as its grain boundaries scatter more phonons. ";
const BATCH = 16;
/** A near tie is not worth a GPU's power and memory. */
const LEAST_SPEED_UP = 1.2;
/** On one window a real GPU may lose to the CPU, but not by this much. */
const HOPELESS = 4;
/** The CPU's graph rounds its activations to 8 bits, so even a sound GPU differs a little. */
const LEAST_AGREEMENT = 0.9;

/** How many times as fast as the CPU a GPU is. Throws a `Refusal` for one that should not be used. */
export async function raceAgainstCpu(gpu: TextEncoder, folder: string, threads: number): Promise<number> {
  const cpu = await openCpuEncoder(join(folder, describeEncoder(folder).graph), threads);
  const [window] = windowsOf(tokenize(SENTENCE.repeat(5), gpu.tokenizer).ids, gpu);
  try {
    // A short heat first, so that a software adapter does not hold every core for a whole batch.
    const heat = { cpu: await lap(cpu, [window]), gpu: await lap(gpu.encoder, [window]) };
    if (heat.gpu.cpuMs > HOPELESS * heat.cpu.cpuMs) return judge(heat.cpu, heat.gpu);
    const batch = Array.from({ length: BATCH }, () => window);
    return judge(await lap(cpu, batch), await lap(gpu.encoder, batch));
  } finally {
    await cpu.close();
  }
}

/** A software adapter on many cores can beat a few threads on the clock, but never in processor time. */
export function judge(cpu: Lap, gpu: Lap): number {
  const agrees = cpu.states.every(({ values }, i) => cosine(values, gpu.states[i].values) >= LEAST_AGREEMENT);
  if (!agrees) throw new Refusal("the GPU's results differ from the CPU's");
  if (gpu.cpuMs >= cpu.cpuMs) throw new Refusal("the GPU takes more processor time than it saves");
  const speedUp = cpu.wallMs / gpu.wallMs;
  if (speedUp < LEAST_SPEED_UP) throw new Refusal("the GPU is no faster");
  return speedUp;
}

/** Times the second of two runs: the first compiles shaders and grows buffers. */
async function lap(encoder: Encoder, windows: readonly Int32Array[]): Promise<Lap> {
  await encoder.encode(windows);
  const [began, used] = [performance.now(), process.cpuUsage()];
  const states = await encoder.encode(windows);
  const { user, system } = process.cpuUsage(used);
  return { wallMs: performance.now() - began, cpuMs: (user + system) / 1000, states };
}
