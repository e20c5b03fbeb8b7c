import type { Span } from "../../markup/block";
import { type Candidate, findCandidates } from "../../phrases/candidates";

/** The candidates that are whole noun phrases, in order: the units of the INSPECT paper, and of the baselines. */
export function nounChunks(text: string): Candidate[] {
  const whole = findCandidates(text).filter(
    ({ startsChunk, endsChunk, linked }) => startsChunk && endsChunk && !linked,
  );
  return withoutOverlaps(whole.sort((a, b) => b.length - a.length));
}

/** Keeps each span that touches none kept before it, and puts them in the order of the text. */
export function withoutOverlaps<T extends Span>(bestFirst: readonly T[]): T[] {
  const taken = new Uint8Array(bestFirst.reduce((most, { end }) => Math.max(most, end), 0));
  const kept: T[] = [];
  for (const span of bestFirst) {
    if (taken.subarray(span.start, span.end).includes(1)) continue;
    taken.fill(1, span.start, span.end);
    kept.push(span);
  }
  return kept.sort((a, b) => a.start - b.start);
}
