import type { Analysis } from "../analysis/analysis";
import { linesOf } from "../analysis/lines";
import type { Paper, Place } from "../markup/paper";
import type { TermType } from "../model/model";
import type { Topic } from "../terms/term";
import { DEFAULT_TOP, type ExportOptions } from "./options";
import { placeOf } from "./source";
import { topicsOfTerm } from "./summary";

/** What `json` and `jsonl` print for a paper. Other programs rely on it: fields may be added, never changed. */
export interface PaperRecord {
  readonly file: string;
  readonly words: number;
  /** False where there is too little text for the ranks and topics to mean much. */
  readonly established: boolean;
  readonly english: boolean;
  readonly topics: readonly Topic[];
  readonly terms: readonly TermRecord[];
}

export interface TermRecord {
  readonly text: string;
  readonly acronym?: string;
  readonly score: number;
  readonly type?: TermType;
  readonly pinned?: true;
  readonly topics: readonly { readonly name: string; readonly relevance: number }[];
  readonly occurrences: readonly PlaceRecord[];
}

export interface PlaceRecord extends Place {
  /** Both count from 1. */
  readonly line: number;
  readonly column: number;
}

export function paperRecord(analysis: Analysis, options: ExportOptions): PaperRecord {
  const { paper, words, established, english, topics } = analysis;
  const names = new Map(paper.files.map(({ uri }) => [uri, options.fileName(uri)]));
  const terms = analysis.terms.slice(0, options.top ?? DEFAULT_TOP).map((term): TermRecord => ({
    text: term.text,
    acronym: term.acronym,
    score: rounded(term.score),
    type: term.type,
    pinned: term.pinned || undefined,
    topics: topicsOfTerm(term, topics).map(({ name, relevance }) => ({ name, relevance: rounded(relevance) })),
    occurrences: term.occurrences.map((use) => placeRecord(paper, placeOf(use), names.get(use.block.file) ?? "")),
  }));
  return {
    file: options.fileName(options.file ?? paper.root),
    words,
    established,
    english,
    topics: topics.map(({ name, probability }) => ({ name, probability: rounded(probability) })),
    terms,
  };
}

function placeRecord(paper: Paper, { file, start, end }: Place, name: string): PlaceRecord {
  const { line, character } = linesOf(paper, file).positionAt(start);
  return { file: name, start, end, line: line + 1, column: character + 1 };
}

/** By significant digits, since a rare term's relevance in a book is tiny and still has a sign. */
function rounded(value: number): number {
  return Number(value.toPrecision(6));
}
