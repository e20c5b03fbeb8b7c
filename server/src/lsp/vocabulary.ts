import type { Analysis } from "../analysis/analysis";
import type { Paper } from "../markup/paper";
import type { KeyTerms, Term } from "../terms/term";

/** The key terms of a work or a chapter: the little of an analysis that is kept between requests. */
export interface Vocabulary extends KeyTerms {
  /** The paper as it stood then. The occurrences of `terms` lie in its blocks. */
  readonly paper: Paper;
  /** The chapter's title, where it is a chapter's. */
  readonly chapter?: string;
  /** Whether it comes from only the first passages to be read. */
  readonly provisional: boolean;
}

const FEWEST_KEY_TERMS = 30;
const WORDS_PER_MARKED_TERM = 15;
const MARKED_IN_A_DRAFT = 3;

export function vocabularyOf(
  { paper, terms, topics, words, established, english }: Analysis,
  wantedMarks: number,
  origin: Pick<Vocabulary, "chapter" | "provisional">,
): Vocabulary {
  const marked = markedCount({ words, established }, wantedMarks);
  const count = established ? Math.max(FEWEST_KEY_TERMS, 2 * marked) : marked;
  return {
    ...origin,
    paper,
    terms: terms.filter((term, rank) => rank < count || term.pinned),
    topics: established ? topics : [],
    words,
    established,
    english,
  };
}

/** A short text cannot support many terms, however many are asked for. */
export function markedCount({ words, established }: Pick<KeyTerms, "words" | "established">, wanted: number): number {
  return Math.min(wanted, Math.floor(words / WORDS_PER_MARKED_TERM), established ? Infinity : MARKED_IN_A_DRAFT);
}

/** The index of the topic that a term signals most, if it signals any. */
export function topicOf(term: Term, { topics }: Vocabulary): number | undefined {
  const highest = Math.max(...term.relevance);
  return topics.length > 0 && highest > 0 ? term.relevance.indexOf(highest) : undefined;
}
