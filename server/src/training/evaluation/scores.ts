import { stemmer } from "stemmer";

/** What precision and recall are made of. Micro scores come from the sum of every document's counts. */
export interface Counts {
  readonly right: number;
  readonly predicted: number;
  readonly gold: number;
}

export const STEM_WORD = /[\p{L}\p{N}]+/gu;

/** The Porter stems of a phrase's words. Case and punctuation, hyphens included, make no difference. */
export function stemKey(phrase: string): string {
  return (phrase.toLowerCase().match(STEM_WORD) ?? []).map((word) => stemmer(word)).join(" ");
}

export function stemKeys(phrases: readonly string[]): Set<string> {
  return new Set(phrases.map(stemKey).filter((key) => key !== ""));
}

export function countsOf<T>(predicted: ReadonlySet<T>, gold: ReadonlySet<T>): Counts {
  return { right: [...predicted].filter((item) => gold.has(item)).length, predicted: predicted.size, gold: gold.size };
}

export function sumOf(counts: readonly Counts[]): Counts {
  const sum = (part: keyof Counts): number => counts.reduce((total, each) => total + each[part], 0);
  return { right: sum("right"), predicted: sum("predicted"), gold: sum("gold") };
}

export function f1({ right, predicted, gold }: Counts): number {
  return right === 0 ? 0 : (2 * right) / (predicted + gold);
}

export function recall({ right, gold }: Counts): number {
  return right === 0 ? 0 : right / gold;
}

/**
 * Micro F1, from 0 to 1, of each document's first `k` phrases against all its gold phrases, those that the text lacks
 * too. A phrase with the stems of an earlier one takes up a place and earns nothing.
 */
export function f1AtK(
  rankings: readonly (readonly string[])[],
  gold: readonly (readonly string[])[],
  k: number,
): number {
  const counts = rankings.map((ranking, i) => {
    const top = ranking.slice(0, k);
    return { ...countsOf(stemKeys(top), stemKeys(gold[i])), predicted: top.length };
  });
  return f1(sumOf(counts));
}
