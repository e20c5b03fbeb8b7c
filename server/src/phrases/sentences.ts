import type { Span } from "../markup/block";

const SENTENCE_END = /[.?!]["'”’)\]]* (?=["'“‘(]?[\p{Lu}\uFFFC])|\n/gu;
const ABBREVIATION = /(?:^|[ (])(?:\p{Lu}|e\.g|i\.e|al|cf|vs|Figs?|Eqs?|Sect?|Refs?|Dr|Prof|St)$/u;

/** Where each sentence but the first begins. A newline, which parts blocks in a passage, ends one too. */
export function sentenceStarts(text: string): number[] {
  return [...text.matchAll(SENTENCE_END)]
    .filter((end) => end[0] === "\n" || !ABBREVIATION.test(text.slice(Math.max(0, end.index - 6), end.index)))
    .map((end) => end.index + end[0].length);
}

export function sentenceAround(text: string, offset: number): Span {
  const starts = sentenceStarts(text);
  const next = starts.find((start) => start > offset);
  return { start: starts.findLast((start) => start <= offset) ?? 0, end: next === undefined ? text.length : next - 1 };
}
