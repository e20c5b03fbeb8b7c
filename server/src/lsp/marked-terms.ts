import type { Term } from "../terms/term";
import { strongestTopic } from "../terms/topics";
import { markedCount, type Vocabulary } from "./vocabulary";

/** In a list of these, the earlier ones win where marks must give way. */
export interface MarkedTerm {
  readonly term: Term;
  readonly top: boolean;
}

export interface MarkChoice {
  /** How many terms the writer wants marked. */
  readonly count: number;
  /** The name of the only topic whose terms are marked. */
  readonly topic?: string;
}

const MOST_TOP_TERMS = 5;

/** The best terms and the pinned ones. It depends on the text alone. */
export function chooseMarkedTerms(vocabulary: Vocabulary, { count, topic }: MarkChoice): MarkedTerm[] {
  const marked = markedCount(vocabulary, count);
  const top = vocabulary.established ? Math.min(MOST_TOP_TERMS, Math.ceil(marked / 3)) : 0;
  const chosenTopic = vocabulary.topics.findIndex(({ name }) => name === topic);
  return vocabulary.terms
    .map((term, rank) => ({ term, top: rank < top }))
    .filter(({ term }) => topic === undefined || strongestTopic(term, vocabulary.topics, chosenTopic) === chosenTopic)
    .filter(({ term }, rank) => rank < marked || (term.pinned && count > 0));
}

/**
 * Moves from the `earlier` choice towards the `best` one only as far as the text demands. Terms of nearly equal score
 * change places with every sentence, so a marked term keeps its mark, its precedence and its weight until it has
 * fallen to twice the rank that would earn them, and only a top or a pinned term displaces one.
 */
export function keepMarkedTerms(
  earlier: readonly MarkedTerm[],
  best: readonly MarkedTerm[],
  { terms }: Vocabulary,
): MarkedTerm[] {
  const tops = best.filter(({ top }) => top);
  const rankOf = ({ term }: MarkedTerm): number => terms.indexOf(term);
  const kept = new Map<Term, MarkedTerm>();
  for (const { term: old, top } of earlier) {
    const rank = terms.findIndex(({ keys }) => keys.includes(old.key));
    if (rank < 0 || rank >= 2 * best.length || kept.has(terms[rank])) continue;
    kept.set(terms[rank], { term: terms[rank], top: top && rank < 2 * tops.length });
  }
  const isOwed = ({ term }: MarkedTerm): boolean => term.pinned || tops.some((top) => top.term === term);
  const newcomers = best.filter(({ term }) => !kept.has(term)).map(({ term }) => ({ term, top: false }));
  const standing = (marked: MarkedTerm): number => (isOwed(marked) ? 0 : kept.has(marked.term) ? 1 : 2);
  const all = [...kept.values(), ...newcomers];
  const chosen = all.toSorted((a, b) => standing(a) - standing(b) || rankOf(a) - rankOf(b)).slice(0, best.length);
  const strong = new Set(chosen.filter(({ top }) => top).map(({ term }) => term));
  for (const { term } of tops) if (strong.size < tops.length) strong.add(term);
  return all.filter((marked) => chosen.includes(marked)).map(({ term }) => ({ term, top: strong.has(term) }));
}
