import { splitWords } from "../../phrases/words";

/** For each word, its neighbours on one side: those of word `w` are from `first[w]` up to `first[w + 1]`. */
export interface Neighbours {
  readonly first: Int32Array;
  readonly words: Int32Array;
  readonly counts: Int32Array;
}

export interface Bigrams {
  /** In lower case, the commonest first. The rarer words count as one more, `RARE`, which is last. */
  readonly vocabulary: readonly string[];
  readonly after: Neighbours;
  readonly before: Neighbours;
}

/** No text yields this word, as words hold no spaces. */
export const RARE = " ";

/**
 * Counts the pairs of neighbouring words. Each text is read as a ring, so that a word opens as many pairs as it closes.
 * A pair is packed into 32 bits, so `mostWords` is below 65,536.
 */
export function countBigrams(texts: readonly string[], mostWords: number): Bigrams {
  const ids = new Map<string, number>();
  const counts: number[] = [];
  const idOf = (word: string): number => {
    let id = ids.get(word);
    if (id === undefined) ids.set(word, (id = counts.push(0) - 1));
    counts[id]++;
    return id;
  };
  const sequences = texts.map((text) => new Int32Array(splitWords(text.toLowerCase()).map((word) => idOf(word.text))));
  const kept = [...ids].sort(([, a], [, b]) => counts[b] - counts[a]).slice(0, mostWords);
  const ranks = new Uint16Array(ids.size).fill(kept.length);
  kept.forEach(([, id], rank) => (ranks[id] = rank));

  const forwards = new Uint32Array(sequences.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const words of sequences) {
    for (let i = 0; i < words.length; i++) {
      forwards[at++] = (ranks[words[i]] << 16) | ranks[words[(i + 1) % words.length]];
    }
  }
  const backwards = forwards.map((pair) => (pair << 16) | (pair >>> 16));
  const vocabulary = [...kept.map(([word]) => word), RARE];
  return {
    vocabulary,
    after: neighboursOf(forwards.sort(), vocabulary.length),
    before: neighboursOf(backwards.sort(), vocabulary.length),
  };
}

function neighboursOf(sortedPairs: Uint32Array, size: number): Neighbours {
  const first = new Int32Array(size + 1);
  const words: number[] = [];
  const counts: number[] = [];
  sortedPairs.forEach((pair, i) => {
    if (i === 0 || pair !== sortedPairs[i - 1]) {
      first[(pair >>> 16) + 1]++;
      words.push(pair & 0xffff);
      counts.push(0);
    }
    counts[counts.length - 1]++;
  });
  for (let word = 0; word < size; word++) first[word + 1] += first[word];
  return { first, words: Int32Array.from(words), counts: Int32Array.from(counts) };
}
