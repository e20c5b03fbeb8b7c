import type { Span } from "../../markup/block";
import { type Matrix, row } from "../matrix";
import { TERM_TYPES, type TypedSpan } from "../model";
import { likelySpans, TAGS } from "./crf";

/** A CRF for each type, then one that tags spans of any type: the extent of a span is often clearer than its type. */
export const CHAINS = TERM_TYPES.length + 1;
const UNTYPED = TERM_TYPES.length;

/** Below this, a chain's probability for a span is not worth adding up. */
const NEGLIGIBLE = 0.02;
/** The best threshold for F1 is about half of the F1 itself, well below the one half that the best tagging implies. */
const LEAST_PROBABILITY = 0.25;

interface Votes extends Span {
  /** Each chain's probability for the span. */
  readonly byChain: number[];
}

/** The typed spans of a run of words, in order, counted in words. Two may nest, but only if their types differ. */
export function typedSpans(scores: Matrix, transitions: Matrix, run: Span, least = LEAST_PROBABILITY): TypedSpan[] {
  const likely = votesOf(scores, transitions, run)
    .filter((votes) => probabilityOf(votes) >= least)
    .sort((a, b) => probabilityOf(b) - probabilityOf(a));
  const chosen: TypedSpan[] = [];
  for (const { start, end, byChain } of likely) {
    const confidence = Math.max(...byChain.slice(0, UNTYPED));
    const span = { start, end, type: TERM_TYPES[byChain.indexOf(confidence)], confidence };
    if (confidence > 0 && !chosen.some((other) => clash(span, other))) chosen.push(span);
  }
  return chosen.sort((a, b) => a.start - b.start || b.end - a.end);
}

function votesOf(scores: Matrix, transitions: Matrix, run: Span): Votes[] {
  const found = new Map<number, Votes>();
  for (let i = 0; i < CHAINS; i++) {
    const chain = { start: run.start, end: run.end, scores, column: i * TAGS, transitions: row(transitions, i) };
    for (const { start, end, probability } of likelySpans(chain, NEGLIGIBLE)) {
      const key = start * scores.rows + end;
      const votes = found.get(key) ?? { start, end, byChain: new Array<number>(CHAINS).fill(0) };
      votes.byChain[i] = probability;
      found.set(key, votes);
    }
  }
  return [...found.values()];
}

/** The typed chains together and the untyped one alone each estimate that the words are a span: this is their mean. */
function probabilityOf({ byChain }: Votes): number {
  return byChain.reduce((sum, probability) => sum + probability) / 2;
}

function clash(a: TypedSpan, b: TypedSpan): boolean {
  const nested = (a.start - b.start) * (a.end - b.end) <= 0;
  return a.start < b.end && b.start < a.end && (a.type === b.type || !nested);
}
