import type { Clusters } from "../../model/tagger/features";
import { type Bigrams, countBigrams, type Neighbours, RARE } from "./bigrams";
import { ClassBigrams, pooled, type Profile } from "./class-bigrams";

const MOST_WORDS = 25_000;
const MOST_SWEEPS = 6;
/** Gains closer than this are equal but for rounding. */
const TIE = 1e-6;

/**
 * Brown et al.'s (1992) hierarchy of word classes. Their merging takes the square of the number of classes for each word,
 * so the flat classes come from the exchange algorithm, which climbs the same likelihood; merging then builds the tree.
 */
export function brownClusters(texts: readonly string[], classCount = 1024): Clusters {
  const bigrams = countBigrams(texts, MOST_WORDS);
  const { classes, counts } = exchange(bigrams, Math.min(classCount, bigrams.vocabulary.length - 1));
  const paths = pathsOf(merges(counts), counts.size);
  return new Map(bigrams.vocabulary.flatMap((word, i) => (word === RARE ? [] : [[word, paths[classes[i]]]])));
}

/** Moves each word in turn to the class that suits it best. */
export function exchange(bigrams: Bigrams, size: number): { classes: Int32Array; counts: ClassBigrams } {
  const classes = Int32Array.from(bigrams.vocabulary, (_, word) => word % size);
  const counts = new ClassBigrams(size);
  classes.forEach((own, word) => {
    const { after, inner, total } = profileOf(word, bigrams, classes, size);
    counts.add({ after, before: new Int32Array(size), inner, total }, own);
  });
  for (let sweep = 0, moved = true; sweep < MOST_SWEEPS && moved; sweep++) {
    moved = false;
    for (let word = 0; word < classes.length; word++) {
      const profile = profileOf(word, bigrams, classes, size);
      counts.add(profile, classes[word], -1);
      const gains = counts.gains(profile);
      let best = classes[word];
      for (let c = 0; c < size; c++) if (gains[c] > gains[best] + TIE) best = c;
      moved ||= best !== classes[word];
      counts.add(profile, (classes[word] = best));
    }
  }
  return { classes, counts };
}

function profileOf(word: number, bigrams: Bigrams, classes: Int32Array, size: number): Profile {
  const side = ({ first, words, counts }: Neighbours): { byClass: Int32Array; inner: number; total: number } => {
    const byClass = new Int32Array(size);
    let [inner, total] = [0, 0];
    for (let i = first[word]; i < first[word + 1]; i++) {
      total += counts[i];
      if (words[i] === word) inner = counts[i];
      else byClass[classes[words[i]]] += counts[i];
    }
    return { byClass, inner, total };
  };
  const { byClass: after, inner, total } = side(bigrams.after);
  return { after, before: side(bigrams.before).byClass, inner, total };
}

type Merge = readonly [kept: number, absorbed: number];

/** Merges the two classes whose union loses the least likelihood, until one is left. This uses up the counts. */
export function merges(counts: ClassBigrams): Merge[] {
  const gainsOf = (c: number): Float64Array => {
    const profile = counts.take(c);
    const gains = counts.gains(profile);
    counts.add(profile, c);
    return gains;
  };
  // Only gains[c][d] with c < d is kept up to date.
  const gains = Array.from({ length: counts.size }, (_, c) => gainsOf(c));
  let left = gains.map((_, c) => c);
  const found: Merge[] = [];
  while (left.length > 1) {
    const [kept, absorbed] = bestPair(gains, left);
    found.push([kept, absorbed]);
    left = left.filter((c) => c !== absorbed);
    for (const side of [counts.after, counts.before]) repool(gains, left, side[kept], side[absorbed]);
    counts.add(counts.take(absorbed), kept);
    gains[kept] = gainsOf(kept);
    for (const c of left) gains[c][kept] = gains[kept][c];
  }
  return found;
}

function bestPair(gains: readonly Float64Array[], classes: readonly number[]): Merge {
  let [best, most]: [Merge, number] = [[classes[0], classes[1]], -Infinity];
  classes.forEach((c, i) => {
    for (let j = i + 1; j < classes.length; j++) {
      if (gains[c][classes[j]] > most) [best, most] = [[c, classes[j]], gains[c][classes[j]]];
    }
  });
  return best;
}

/** Every pair's gain has a term for each neighbouring class; those of two neighbours that merge become one. */
function repool(gains: readonly Float64Array[], classes: readonly number[], a: Int32Array, b: Int32Array): void {
  const touched = classes.filter((c) => a[c] + b[c] > 0);
  touched.forEach((c, i) => {
    for (let j = i + 1; j < touched.length; j++) {
      const d = touched[j];
      gains[c][d] += pooled(a[c] + b[c], a[d] + b[d]) - pooled(a[c], a[d]) - pooled(b[c], b[d]);
    }
  });
}

function pathsOf(history: readonly Merge[], size: number): string[] {
  const paths = new Array<string>(size).fill("");
  for (const [kept, absorbed] of history.toReversed()) {
    paths[absorbed] = `${paths[kept]}1`;
    paths[kept] += "0";
  }
  return paths;
}
