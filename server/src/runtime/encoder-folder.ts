import "./telemetry";
import { join } from "node:path";
import { z } from "zod";
import { Refusal } from "../markup/refusal";
import type { TextEncoder } from "../model/encoded-text";
import type { Encoder } from "../model/encoder";
import { createTokenizer } from "../model/tokenizer";
import { openCpuEncoder } from "./cpu-encoder";
import { readFolderFile } from "./folder-file";

const DESCRIPTION = z.object({
  name: z.string(),
  width: z.int().positive(),
  window: z.int().min(16),
  graph: z.string(),
  gpuGraph: z.string().optional(),
});

/** The encoder.json that stands beside an encoder's tokenizer.json and graphs. */
export type EncoderDescription = z.infer<typeof DESCRIPTION>;

export function describeEncoder(folder: string): EncoderDescription {
  return readFolderFile(folder, "encoder.json", (bytes) => DESCRIPTION.parse(JSON.parse(bytes.toString())));
}

/** The encoder of a folder, on the CPU. */
export async function openEncoder(folder: string, threads: number): Promise<TextEncoder> {
  const { name, width, window, graph } = describeEncoder(folder);
  const tokenizer = readFolderFile(folder, "tokenizer.json", (bytes) => createTokenizer(JSON.parse(bytes.toString())));
  const encoder: Encoder = await openCpuEncoder(join(folder, graph), threads).catch(() => {
    throw new Refusal(`${join(folder, graph)}: this encoder graph is missing or damaged`);
  });
  return { name, width, window, tokenizer, encoder };
}
