import { stemmer } from "stemmer";
import { wordKeys } from "../phrases/key";
import type { Variants } from "./variants";

/** How many terms a writer reads as "the" key terms. */
const TOP = 10;
/** More than the pane lists or the editor marks by default. */
const LISTED = 60;

/** A term that is only ever a piece of a better one, as "clamp recordings" is, waits until after the listed ones. */
export function withoutMerePieces<T extends { readonly term: Variants }>(
  ranked: readonly T[],
  parts: ReadonlyMap<Variants, readonly Variants[]>,
): T[] {
  const listed = ranked.slice(0, LISTED);
  const isPiece = ({ term }: T, rank: number): boolean =>
    listed.slice(0, rank).some(({ term: whole }) => parts.get(whole)?.includes(term) && isAlwaysInside(term, whole));
  const pieces = listed.filter(isPiece);
  return listed.filter((entry) => !pieces.includes(entry)).concat(pieces, ranked.slice(LISTED));
}

function isAlwaysInside(part: Variants, whole: Variants): boolean {
  return part.mentions.every(({ block, start, end }) =>
    whole.mentions.some((outer) => outer.block === block && outer.start <= start && end <= outer.end),
  );
}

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
