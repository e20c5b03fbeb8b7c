import { wordKeys } from "../phrases/key";

/** How many terms a writer reads as "the" key terms. */
const TOP = 10;

/** Keeps a phrase and a part of it from both being in the top ten: the weaker one waits until after it. */
export function withoutFragments<T extends { readonly name: string }>(ranked: readonly T[]): T[] {
  const top: { entry: T; words: readonly string[] }[] = [];
  const waiting: T[] = [];
  let next = 0;
  for (; next < ranked.length && top.length < TOP; next++) {
    const words = wordKeys(ranked[next].name);
    if (top.some((other) => holds(other.words, words) || holds(words, other.words))) waiting.push(ranked[next]);
    else top.push({ entry: ranked[next], words });
  }
  return top.map(({ entry }) => entry).concat(waiting, ranked.slice(next));
}

function holds(phrase: readonly string[], part: readonly string[]): boolean {
  return phrase.some((_, start) => part.every((word, i) => phrase[start + i] === word));
}
