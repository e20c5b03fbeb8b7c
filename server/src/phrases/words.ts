import { GAP, type Span } from "../markup/block";

/** A run of letters and digits, or one other character: "k-means" is three words. A gap is a word too. */
export interface Word extends Span {
  readonly text: string;
}

const WORD = /[\p{L}\p{N}\p{M}]+|\S/gu;

export function splitWords(text: string): Word[] {
  const words: Word[] = [];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    words.push({ text: word, start: index, end: index + word.length });
  }
  return words;
}

export function isGap(word: Word): boolean {
  return word.text === GAP;
}

/** Words as a writer counts them: what stands between spaces and holds a letter. */
export function countWords(text: string): number {
  return text.match(/\p{L}\S*/gu)?.length ?? 0;
}
