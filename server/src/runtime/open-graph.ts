import { Refusal } from "../markup/refusal";
import type { Encoder } from "../model/encoder";
import { openCpuEncoder } from "./cpu-encoder";
import { openGpuEncoder } from "./gpu-encoder";
import { type Provider, PROVIDER_NAMES } from "./inference-messages";

/** An encoder's graph, and where it is to run. */
export interface GraphSetup {
  readonly file: string;
  readonly provider: Provider;
  readonly threads: number;
}

/** Whatever goes wrong becomes a `Refusal` of one line. */
export async function openGraph({ file, provider, threads }: GraphSetup): Promise<Encoder> {
  try {
    return await (provider === "cpu" ? openCpuEncoder(file, threads) : openGpuEncoder(file, provider));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (provider === "cpu") throw new Refusal(`${file}: this encoder graph is missing or damaged`);
    throw new Refusal(`${PROVIDER_NAMES[provider]}: ${gpuCause((error as Error).message)}`);
  }
}

/** The runtime's messages run to several lines of C++ signatures. */
function gpuCause(message: string): string {
  if (/Failed to load (shared )?library/.test(message)) return "its libraries are not installed";
  if (/adapter/i.test(message)) return "no adapter was found";
  return message.split("\n")[0].slice(-200);
}
