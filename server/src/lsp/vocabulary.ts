import type { Analysis } from "../analysis/analysis";
import type { Scope } from "../analysis/scope";
import type { Block } from "../markup/block";
import type { Paper } from "../markup/paper";
import type { KeyTerms, Term } from "../terms/term";

/** The key terms of a work or a chapter: the little of an analysis that is kept between requests. */
export interface Vocabulary extends KeyTerms {
  /** The paper as it stood then. The occurrences of `terms` lie in its blocks. */
  readonly paper: Paper;
  /** The blocks in which `terms` have all their occurrences. None while it is `provisional`. */
  readonly read: readonly Block[];
  readonly part: "paper" | "chapter" | "selection";
  /** The chapter's title, where it is a chapter's. */
  readonly chapter?: string;
  /** Whether it comes from only the first passages to be read. */
  readonly provisional: boolean;
}

/** A term with the paper in whose blocks its occurrences lie. */
export interface TermInPaper extends Pick<Vocabulary, "paper" | "read"> {
  readonly term: Term;
}

const FEWEST_KEY_TERMS = 30;
const WORDS_PER_MARKED_TERM = 15;
const MARKED_IN_A_DRAFT = 3;

export function vocabularyOf(
  { paper, blocks, terms, topics, words, established, english }: Analysis,
  wantedMarks: number,
  { scope, chapter }: { readonly scope: Scope; readonly chapter?: string },
  provisional: boolean,
): Vocabulary {
  const marked = markedCount({ words, established }, wantedMarks);
  const count = established ? Math.max(FEWEST_KEY_TERMS, 2 * marked) : marked;
  return {
    part: scope.kind === "selection" ? "selection" : chapter === undefined ? "paper" : "chapter",
    chapter,
    provisional,
    paper,
    read: provisional ? [] : blocks,
    terms: terms.filter((term, rank) => rank < count || term.pinned),
    topics: established ? topics : [],
    words,
    established,
    english,
  };
}

/** By each of their keys. A term that is used once has no use outside the chapter that ranks it. */
export function recurringTerms({ terms }: Analysis): Map<string, Term> {
  const byKey = new Map<string, Term>();
  for (const term of terms) if (term.occurrences.length > 1) for (const key of term.keys) byKey.set(key, term);
  return byKey;
}

/** A short text cannot support many terms, however many are asked for. */
export function markedCount({ words, established }: Pick<KeyTerms, "words" | "established">, wanted: number): number {
  return Math.min(wanted, Math.floor(words / WORDS_PER_MARKED_TERM), established ? Infinity : MARKED_IN_A_DRAFT);
}
