import { statSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { Refusal } from "../markup/refusal";
import type { TextEncoder } from "../model/encoded-text";
import type { Encoder } from "../model/encoder";
import { readFolderFile } from "./folder-file";
import type { Provider } from "./inference-messages";
import { type GraphSetup, openGraph } from "./open-graph";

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

/** The encoder of a folder, on this thread, and on the CPU unless another provider is named. */
export async function openEncoder(folder: string, threads: number, provider: Provider = "cpu"): Promise<TextEncoder> {
  return withTokenizer(folder, await openGraph(graphSetup(folder, threads, provider)));
}

export function graphSetup(folder: string, threads: number, provider: Provider): GraphSetup {
  const { graph, gpuGraph } = describeEncoder(folder);
  const name = provider === "cpu" ? graph : gpuGraph;
  if (name === undefined) throw new Refusal(`${join(folder, "encoder.json")} names no gpuGraph`);
  return { file: join(folder, name), provider, threads };
}

export async function withTokenizer(folder: string, encoder: Encoder): Promise<TextEncoder> {
  const { name, width, window } = describeEncoder(folder);
  // Imported here, so that a process that only describes the encoder does not load the tokenizer's library.
  const { createTokenizer } = await import("../model/tokenizer");
  const tokenizer = readFolderFile(folder, "tokenizer.json", (bytes) => createTokenizer(JSON.parse(bytes.toString())));
  return { name, width, window, tokenizer, encoder };
}
