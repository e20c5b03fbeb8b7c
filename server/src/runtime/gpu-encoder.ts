import type { InferenceSession } from "onnxruntime-node";
import type { Matrix } from "../model/matrix";
import { type EncoderSession, type OpenEncoder, openSession } from "./encoder-session";
import type { Provider } from "./inference-messages";

/** Windows are padded to a multiple of this, so that the device meets few shapes. */
const LENGTH_STEP = 16;
/** Padded tokens in one run. The most keeps each of the encoder's buffers under WebGPU's default limit of 128 MiB. */
const TOKENS = { least: 256, most: 8192 };
/** A run cannot be interrupted, and a display shares the GPU, so runs are sized to take about this long. */
const RUN_MS = 200;

export function gpuSessionOptions(provider: Provider): InferenceSession.SessionOptions {
  // DirectML does not support memory patterns.
  return { executionProviders: [provider], intraOpNumThreads: 1, enableMemPattern: provider !== "dml" };
}

/** `graph` must give a window the same states whatever it is batched with, as a float graph does. */
export async function openGpuEncoder(graph: string, provider: Provider): Promise<OpenEncoder> {
  const encoder = batchingEncoder(await openSession(graph, gpuSessionOptions(provider)));
  // Some devices take a graph and then cannot run it.
  await encoder.encode([Int32Array.of(0, 1)]);
  return encoder;
}

/** Runs windows of like length together, so that little of a run is padding. */
export function batchingEncoder(session: EncoderSession): OpenEncoder {
  let budget = TOKENS.least;
  return {
    async encode(windows: readonly Int32Array[]): Promise<Matrix[]> {
      const longestFirst = [...windows.keys()].sort((a, b) => windows[b].length - windows[a].length);
      const states = new Array<Matrix>(windows.length);
      while (longestFirst.length > 0) {
        const length = padded(windows[longestFirst[0]]);
        const room = longestFirst.slice(0, Math.max(1, Math.floor(budget / length)));
        const batch = room.filter((i) => 2 * padded(windows[i]) > length);
        longestFirst.splice(0, batch.length);
        const began = performance.now();
        const found = await session.run(
          batch.map((i) => windows[i]),
          length,
        );
        budget = nextBudget(budget, batch.length * length, performance.now() - began);
        batch.forEach((i, nth) => (states[i] = checked(found[nth])));
      }
      return states;
    },
    close: session.close,
  };
}

function padded(window: Int32Array): number {
  return Math.ceil(window.length / LENGTH_STEP) * LENGTH_STEP;
}

/** A small run is mostly overhead, so only one that was too slow lowers the budget. */
function nextBudget(budget: number, tokens: number, ms: number): number {
  const fitting = (tokens * RUN_MS) / ms;
  return Math.min(Math.max(fitting, ms > RUN_MS ? TOKENS.least : budget), TOKENS.most);
}

/** A device that is lost may give zeros or NaNs and no error. Layer normalization spreads either over a whole row. */
function checked(states: Matrix): Matrix {
  const { rows, columns, values } = states;
  for (let row = 0; row < rows; row++) {
    const size = Math.abs(values[row * columns]) + Math.abs(values[row * columns + 1]);
    if (size === 0 || !Number.isFinite(size)) throw new Error("it gave no usable numbers");
  }
  return states;
}
