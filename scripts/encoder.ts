import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import writeFileAtomic from "write-file-atomic";
import type { EncoderDescription } from "../server/src/runtime/encoder-folder";
import { SHIPPED_ENCODER } from "../server/src/runtime/paths";
import { gpuGraphOf } from "./encoder-graph";

const DESCRIPTION = {
  name: "Xenova/all-MiniLM-L6-v2",
  width: 384,
  window: 256,
  graph: "model_quantized.onnx",
  gpuGraph: "model_gpu.onnx",
} satisfies EncoderDescription;

const REVISION = "751bff37182d3f1213fa05d7196b954e230abad9";
const SHA256 = {
  "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
  "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
};
const PAUSES_MS = [1000, 4000, 10_000];
const TIMEOUT_MS = 10 * 60 * 1000;

/** Fills the encoder's folder. Files that are right are not touched. HF_ENDPOINT names a mirror of the model hub. */
export async function prepareEncoder(folder = SHIPPED_ENCODER): Promise<void> {
  const hub = process.env.HF_ENDPOINT ?? "https://huggingface.co";
  mkdirSync(folder, { recursive: true });
  for (const [path, sha256] of Object.entries(SHA256)) {
    await fetchFile(`${hub}/${DESCRIPTION.name}/resolve/${REVISION}/${path}`, sha256, join(folder, basename(path)));
  }
  const { graph, gpuGraph } = DESCRIPTION;
  writeIfChanged(join(folder, gpuGraph), gpuGraphOf(readFileSync(join(folder, graph)), graph));
  writeIfChanged(join(folder, "encoder.json"), Buffer.from(`${JSON.stringify(DESCRIPTION, null, 2)}\n`));
}

/** Tries again after each pause. Only bytes with the right hash ever reach `file`. */
export async function fetchFile(url: string, sha256: string, file: string, pausesMs = PAUSES_MS): Promise<void> {
  if (existsSync(file) && hashOf(readFileSync(file)) === sha256) return;
  console.error(`Fetching ${url}`);
  for (let tries = 1; ; tries++) {
    try {
      return writeFileAtomic.sync(file, await download(url, sha256));
    } catch (error) {
      const { message } = ((error as Error).cause ?? error) as Error;
      if (tries > pausesMs.length) {
        const remedy = `Build again when the network is back, or save that file as ${file}`;
        throw new Error(`${url} could not be fetched in ${tries} tries (${message}). ${remedy}.`, { cause: error });
      }
      await setTimeout(pausesMs[tries - 1]);
    }
  }
}

async function download(url: string, sha256: string): Promise<Buffer> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  const bytes = Buffer.from(await response.arrayBuffer());
  if (hashOf(bytes) !== sha256) throw new Error("its SHA-256 is not the pinned one");
  return bytes;
}

function hashOf(bytes: Buffer): string {
  return createHash("sha256").update(bytes).digest("hex");
}

/** A new time on a graph would make every cached answer stale. */
function writeIfChanged(file: string, bytes: Uint8Array): void {
  if (!existsSync(file) || !readFileSync(file).equals(bytes)) writeFileAtomic.sync(file, Buffer.from(bytes));
}
