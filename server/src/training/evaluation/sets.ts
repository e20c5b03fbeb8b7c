import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { z } from "zod";
import type { Span } from "../../markup/block";
import { Refusal } from "../../markup/refusal";
import type { Shown } from "./system";

export const SET_NAMES = ["inspec", "semeval2010", "kpcrowd", "scierc", "scirex", "semeval2017"] as const;
export type SetName = (typeof SET_NAMES)[number];

export const SPLITS = ["train", "dev", "test"] as const;
export type Split = (typeof SPLITS)[number];

export interface GoldSpan extends Span {
  readonly type?: string;
}

export interface LabelledDocument extends Shown {
  readonly id: string;
  /** Where the set marks spans, their texts. A listed phrase need not occur in the text. */
  readonly keyphrases: string[];
  /** Only where the set marks spans. They may nest. */
  readonly spans?: readonly GoldSpan[];
  readonly topics?: readonly string[];
}

const RECORD = z.object({
  id: z.string(),
  text: z.string(),
  keyphrases: z.array(z.string()).optional(),
  spans: z.array(z.object({ start: z.int(), end: z.int(), type: z.string() })).optional(),
  topic: z.string().optional(),
});

/** SciREX's test split is not among the data. */
export function reportedSplit(set: SetName): Split {
  return set === "scirex" ? "dev" : "test";
}

export function readSet(dataFolder: string, set: SetName, split: Split): LabelledDocument[] {
  const file = join(dataFolder, "keyphrases", set, `${split}.jsonl.gz`);
  let lines: string[];
  try {
    lines = gunzipSync(readFileSync(file)).toString().trimEnd().split("\n");
  } catch (error) {
    throw new Refusal(`${file}: cannot be read (${(error as NodeJS.ErrnoException).code})`);
  }
  return lines.map((line, i) => documentOf(line, `${file}:${i + 1}`));
}

function documentOf(line: string, place: string): LabelledDocument {
  try {
    const { keyphrases, topic, ...document } = RECORD.parse(JSON.parse(line));
    const marked = document.spans?.map(({ start, end }) => document.text.slice(start, end));
    return { ...document, keyphrases: keyphrases ?? [...new Set(marked)], topics: topic ? [topic] : undefined };
  } catch {
    throw new Refusal(`${place}: this line is not a labelled document`);
  }
}
