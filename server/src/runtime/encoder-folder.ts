import { statSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { Refusal } from "../markup/refusal";
import type { TextEncoder } from "../model/encoded-text";
import type { Encoder } from "../model/encoder";
import { openCpuEncoder } from "./cpu-encoder";
import { PROVIDER_NAMES } from "./device-choice";
import { readFolderFile } from "./folder-file";
import { openGpuEncoder } from "./gpu-encoder";
import type { Provider } from "./inference-messages";

const DESCRIPTION = z.object({
  name: z.string(),
  width: z.int().positive(),
  window: z.int().min(16),
  graph: z.string(),
  /** Without one, the encoder runs on the CPU alone. A float `graph` can be named here too. */
  gpuGraph: z.string().optional(),
});

/** The encoder.json that stands beside an encoder's tokenizer.json and graphs. */
export type EncoderDescription = z.infer<typeof DESCRIPTION>;

export function describeEncoder(folder: string): EncoderDescription {
  return readFolderFile(folder, "encoder.json", (bytes) => DESCRIPTION.parse(JSON.parse(bytes.toString())));
}

/** For each of the two graphs, a string that changes when it or its tokenizer does. Hashing them would delay each start. */
export function graphStamps(folder: string): { cpu: string; gpu: string } {
  const { window, graph, gpuGraph = graph } = describeEncoder(folder);
  const stamp = (name: string): string => {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    return [name, stats?.size, stats?.mtimeMs].join();
  };
  const cpu = [window, stamp("tokenizer.json"), stamp(graph)].join();
  return { cpu, gpu: [cpu, stamp(gpuGraph)].join() };
}

/** The encoder of a folder, on the CPU unless another provider is named. */
export async function openEncoder(folder: string, threads: number, provider: Provider = "cpu"): Promise<TextEncoder> {
  const { name, width, window, graph, gpuGraph } = describeEncoder(folder);
  const encoder = await (provider === "cpu" ? onCpu(join(folder, graph), threads) : onGpu(folder, gpuGraph, provider));
  // Imported here, so that a process that only describes the encoder does not load the tokenizer's library.
  const { createTokenizer } = await import("../model/tokenizer");
  const tokenizer = readFolderFile(folder, "tokenizer.json", (bytes) => createTokenizer(JSON.parse(bytes.toString())));
  return { name, width, window, tokenizer, encoder };
}

function onCpu(graph: string, threads: number): Promise<Encoder> {
  return openCpuEncoder(graph, threads).catch((error: unknown) => {
    throw error instanceof Refusal ? error : new Refusal(`${graph}: this encoder graph is missing or damaged`);
  });
}

async function onGpu(folder: string, graph: string | undefined, provider: Provider): Promise<Encoder> {
  if (!graph) throw new Refusal(`${join(folder, "encoder.json")} names no gpuGraph`);
  return openGpuEncoder(join(folder, graph), provider).catch((error: Error) => {
    throw error instanceof Refusal ? error : new Refusal(`${PROVIDER_NAMES[provider]}: ${gpuCause(error.message)}`);
  });
}

/** The runtime's messages run to several lines of C++ signatures. */
function gpuCause(message: string): string {
  if (/Failed to load (shared )?library/.test(message)) return "its libraries are not installed";
  if (/adapter/i.test(message)) return "no adapter was found";
  return message.split("\n")[0].slice(-200);
}
