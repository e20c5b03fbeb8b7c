import { hashOf } from "../phrases/hash";

/** How the corpus uses each phrase that it holds a few times. It keeps hashes of keys, and so none of the corpus's text. */
export interface Lexicon {
  /** Ascending. */
  readonly hashes: Uint32Array;
  /** Three bytes for each hash: the counts of `Usage`, as `countToByte` gives them. */
  readonly counts: Uint8Array;
}

/** How many of the corpus's documents hold a phrase: at all, in the title, and as a whole noun chunk. */
export interface Usage {
  readonly documents: number;
  readonly titles: number;
  readonly alone: number;
}

const UNKNOWN: Usage = { documents: 0, titles: 0, alone: 0 };
const STEPS_PER_E = 20;
const COUNTS = Array.from({ length: 256 }, (_, byte) => Math.expm1(byte / STEPS_PER_E));

export function countToByte(count: number): number {
  return Math.min(255, Math.round(STEPS_PER_E * Math.log1p(count)));
}

export function usageOf({ hashes, counts }: Lexicon, key: string): Usage {
  const hash = hashOf(key);
  let [low, high] = [0, hashes.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (hashes[middle] < hash) low = middle + 1;
    else high = middle;
  }
  if (hashes[low] !== hash) return UNKNOWN;
  return {
    documents: COUNTS[counts[3 * low]],
    titles: COUNTS[counts[3 * low + 1]],
    alone: COUNTS[counts[3 * low + 2]],
  };
}
