import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { z } from "zod";
import { Refusal } from "../markup/refusal";

const RECORD = z.object({
  id: z.string().default(""),
  title: z.string().default(""),
  text: z.string(),
  field: z.string().optional(),
  /** A given category, which `train` can learn in place of CorEx's topics. */
  topic: z.string().optional(),
  keywords: z.array(z.string()).default([]),
  source: z.string().optional(),
});

/** One line of a JSON Lines corpus. Its `place` is for messages. */
export type CorpusRecord = z.infer<typeof RECORD> & { readonly place?: string };

export const CORPUS_FILE = /\.jsonl(?:\.gz)?$/i;

/** The sources of the science corpus whose abstracts are under CC0 or CC BY. */
export function isOpen({ source }: CorpusRecord): boolean {
  return source === "arxiv" || source === "acl" || source === "pmc";
}

/** A JSON Lines file, gzipped or not, or a folder of them in the order of their names. */
export function readCorpus(path: string): CorpusRecord[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return readRecords(path);
  const files = readdirSync(path).filter((name) => CORPUS_FILE.test(name));
  return files.sort().flatMap((name) => readRecords(join(path, name)));
}

function readRecords(file: string): CorpusRecord[] {
  return textOf(file)
    .split("\n")
    .flatMap((line, i) => (line.trim() ? [parseRecord(line, `${file}:${i + 1}`)] : []));
}

function textOf(file: string): string {
  try {
    const bytes = readFileSync(file);
    return new TextDecoder().decode(/\.gz$/i.test(file) ? gunzipSync(bytes) : bytes);
  } catch (error) {
    throw new Refusal(`${file}: cannot be read (${(error as Error).message})`);
  }
}

function parseRecord(line: string, place: string): CorpusRecord {
  try {
    return { ...RECORD.parse(JSON.parse(line)), place };
  } catch (error) {
    if (!(error instanceof z.ZodError)) throw new Refusal(`${place}: this line is not JSON`);
    const [field] = error.issues[0].path;
    throw new Refusal(
      `${place}: ${field ? `"${String(field)}" is missing or of the wrong kind` : "this line is not a JSON object"}`,
    );
  }
}
