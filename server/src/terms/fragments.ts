import { stemmer } from "stemmer";
import { wordKeys } from "../phrases/key";

/** How many terms a writer reads as "the" key terms. */
const TOP = 10;

/**
 * Keeps a phrase and a part of it from both being in the top ten, and so too "egalitarian" and "egalitarianism": the
 * weaker one waits until after it.
 */
export function withoutFragments<T extends { readonly name: string }>(ranked: readonly T[]): T[] {
  const top: { entry: T; words: readonly string[] }[] = [];
  const waiting: T[] = [];
  let next = 0;
  for (; next < ranked.length && top.length < TOP; next++) {
    const words = wordKeys(ranked[next].name);
    if (top.some((other) => repeats(other.words, words))) waiting.push(ranked[next]);
    else top.push({ entry: ranked[next], words });
  }
  return top.map(({ entry }) => entry).concat(waiting, ranked.slice(next));
}

function repeats(a: readonly string[], b: readonly string[]): boolean {
  return holds(a, b) || holds(b, a) || (a.length === b.length && a.every((word, i) => stemmer(word) === stemmer(b[i])));
}

function holds(phrase: readonly string[], part: readonly string[]): boolean {
  return phrase.some((_, start) => part.every((word, i) => phrase[start + i] === word));
}
