import { createHash } from "node:crypto";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { z } from "zod";
import { Refusal } from "../markup/refusal";
import { type Head, packHead, parseHead } from "../model/head";
import type { ModelInfo, StoredModel } from "../model/model";
import { packRanker, parseRanker } from "../model/ranker";
import { readFolderFile } from "./folder-file";
import { SHIPPED_ENCODER } from "./paths";

const FORMAT = 1;

const MANIFEST = z.object({
  format: z.literal(FORMAT),
  /** Its `folder` counts from the model's; without one it is the bundled encoder. */
  encoder: z.object({ name: z.string(), width: z.int().positive(), folder: z.string().optional() }),
  topics: z.array(z.string()).min(1),
  exclusive: z.boolean(),
  sha256: z.object({ "head.bin": z.string(), "ranker.bin": z.string(), "tagger.bin": z.string().optional() }),
});

type Manifest = z.infer<typeof MANIFEST>;

function readManifest(folder: string): Manifest {
  return readFolderFile(folder, "model.json", (bytes) => {
    const manifest: unknown = JSON.parse(new TextDecoder().decode(bytes));
    const { format } = z.object({ format: z.number() }).parse(manifest);
    if (format !== FORMAT)
      throw new Refusal(`this model has format version ${format}, and this release reads version ${FORMAT}`);
    return MANIFEST.parse(manifest);
  });
}

export function encoderFolderOf(folder: string): string {
  return resolve(folder, readManifest(folder).encoder.folder ?? SHIPPED_ENCODER);
}

export function readModelFiles(folder: string): StoredModel & { readonly info: ModelInfo } {
  const { encoder, topics, exclusive, sha256 } = readManifest(folder);
  const read = <T>(name: keyof Manifest["sha256"], parse: (bytes: Uint8Array) => T): T =>
    readFolderFile(folder, name, (bytes) => {
      if (hashOf(bytes) !== sha256[name])
        throw new Refusal("this model file is damaged: its hash is not the one in model.json");
      return parse(bytes);
    });
  const head: Head = read("head.bin", (bytes) => parseHead(bytes, encoder.width, topics.length));
  const ranker = read("ranker.bin", parseRanker);
  const tagger = sha256["tagger.bin"] === undefined ? undefined : read("tagger.bin", (bytes) => bytes);
  // The ranker is left out: no reading or embedding depends on it.
  const id = hashOf([encoder.name, sha256["head.bin"], sha256["tagger.bin"]].join());
  return {
    encoder,
    topics,
    exclusive,
    head,
    ranker,
    tagger,
    info: { id, topics, exclusive, neutral: head.neutral, ranker },
  };
}

/** Reads no encoder, and loads no runtime. */
export function readModelInfo(folder: string): ModelInfo {
  return readModelFiles(folder).info;
}

/** Every file is written in full before any takes its place, so a run that is cut off leaves the earlier model whole. */
export function writeModelFiles(
  folder: string,
  { encoder, topics, exclusive, head, ranker, tagger }: StoredModel,
): void {
  const weights = {
    "head.bin": packHead(head),
    "ranker.bin": packRanker(ranker),
    ...(tagger && { "tagger.bin": tagger }),
  };
  const sha256 = Object.fromEntries(Object.entries(weights).map(([name, bytes]) => [name, hashOf(bytes)]));
  const manifest = `${JSON.stringify({ format: FORMAT, encoder, exclusive, sha256, topics }, undefined, 2)}\n`;
  const files = Object.entries({ ...weights, "model.json": manifest });
  makeModelFolder(folder);
  writing(folder, () => {
    for (const [name, content] of files) writeFileSync(join(folder, `${name}.new`), content, { flush: true });
    for (const [name] of files) renameSync(join(folder, `${name}.new`), join(folder, name));
  });
}

/** Called before a long run too, so that it does not end at a folder that cannot be made. */
export function makeModelFolder(folder: string): void {
  writing(folder, () => mkdirSync(folder, { recursive: true }));
}

function writing(folder: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new Refusal(`${folder}: the model cannot be written (${(error as NodeJS.ErrnoException).code})`);
  }
}

function hashOf(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("hex");
}
