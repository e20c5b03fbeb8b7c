import { Refusal } from "../server/src/markup/refusal";
import type { TextEncoder } from "../server/src/model/encoded-text";
import { gpuProviders } from "../server/src/runtime/device-choice";
import { raceAgainstCpu } from "../server/src/runtime/device-race";
import { openEncoder } from "../server/src/runtime/encoder-folder";
import { type Provider, PROVIDER_NAMES } from "../server/src/runtime/inference-messages";
import { SHIPPED_ENCODER } from "../server/src/runtime/paths";
import { blocksOf, BOOK, windowsFor } from "./papers";
import { duration, type Row } from "./row";
import { timed } from "./timing";

const CPU_THREADS = 2;
/** As many as the product sends to a GPU at once. */
const WINDOWS_AT_ONCE = 128;
const WHAT = "the encoder on a real GPU against two CPU threads, whole book";
const GOAL = "10 times as fast";

/** The race keeps out a software adapter, on which the book would take half an hour. It also compiles the shaders. */
async function openRealGpu(provider: Provider): Promise<TextEncoder | Refusal> {
  try {
    const gpu = await openEncoder(SHIPPED_ENCODER, 1, provider);
    await raceAgainstCpu(gpu, SHIPPED_ENCODER, CPU_THREADS);
    return gpu;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function timeBook(using: TextEncoder): Promise<number> {
  const windows = windowsFor(blocksOf(BOOK.root), using);
  return timed(async () => {
    while (windows.length > 0) await using.encoder.encode(windows.splice(0, WINDOWS_AT_ONCE));
  });
}

export async function measureGpu(): Promise<Row[]> {
  const rows: Row[] = [];
  const causes: string[] = [];
  let onCpu: number | undefined;
  for (const provider of gpuProviders()) {
    const gpu = await openRealGpu(provider);
    if (gpu instanceof Refusal) {
      causes.push(gpu.message);
      continue;
    }
    onCpu ??= await timeBook(await openEncoder(SHIPPED_ENCODER, CPU_THREADS));
    const onGpu = await timeBook(gpu);
    const measured = `${(onCpu / onGpu).toFixed(1)} times as fast (${duration(onGpu)} against ${duration(onCpu)})`;
    rows.push({ what: `${WHAT}: ${PROVIDER_NAMES[provider]}`, measured, goal: GOAL, met: onCpu >= 10 * onGpu });
  }
  return rows.length > 0
    ? rows
    : [{ what: WHAT, measured: `not run (${causes.join("; ") || "no GPU support"})`, goal: GOAL }];
}
