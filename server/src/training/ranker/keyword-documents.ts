import type { Block } from "../../markup/block";
import { plainBlocks } from "../../markup/plain";
import { countWords } from "../../phrases/words";
import { abstractBlocks } from "../abstract-blocks";
import type { CorpusRecord } from "../corpus";
import { stemKeys } from "../evaluation/scores";
import { readSet } from "../evaluation/sets";

/** A text with a list of its keyphrases. */
export interface KeywordDocument {
  readonly blocks: readonly Block[];
  /** The `stemKey` of each keyphrase. */
  readonly gold: ReadonlySet<string>;
  /** How much it counts in the ranker's loss. */
  readonly weight: number;
}

/** Full papers are what the product is for, and the fewest of the labelled documents. */
const PAPER_WEIGHT = 2;

/** The training splits of Inspec and SemEval-2010, and the corpus's abstracts that have their authors' keywords. */
export function keywordDocuments(dataFolder: string, records: readonly CorpusRecord[]): KeywordDocument[] {
  const ofSet = (set: "inspec" | "semeval2010", weight: number): KeywordDocument[] =>
    readSet(dataFolder, set, "train").map(({ text, keyphrases }) => ({
      blocks: plainBlocks(text, ""),
      gold: stemKeys(keyphrases),
      weight,
    }));
  const abstracts = records.filter(hasKeywords).map(({ title, text, keywords }) => ({
    blocks: [...abstractBlocks(title, "title"), ...abstractBlocks(text)],
    gold: stemKeys(keywords),
    weight: 1,
  }));
  return [...ofSet("inspec", 1), ...ofSet("semeval2010", PAPER_WEIGHT), ...abstracts];
}

export function hasKeywords({ keywords }: CorpusRecord): boolean {
  return keywords.length > 0;
}

/** The first blocks, up to the one that passes so many words. */
export function openingBlocks(blocks: readonly Block[], words: number): Block[] {
  let before = 0;
  return blocks.filter(({ text }) => before < words && (before += countWords(text)) >= 0);
}
