import type { Span } from "../../markup/block";
import { STEM_WORD, stemKey, stemKeys } from "./scores";

export interface StemMatch extends Span {
  readonly key: string;
}

/** Every place where the text has the stems of one of the phrases, nested places too. */
export function findByStems(text: string, phrases: readonly string[]): StemMatch[] {
  const keys = stemKeys(phrases);
  const longest = Math.max(0, ...[...keys].map((key) => key.split(" ").length));
  const words = [...text.matchAll(STEM_WORD)].map(({ 0: word, index }) => ({
    stem: stemKey(word),
    start: index,
    end: index + word.length,
  }));
  const matches: StemMatch[] = [];
  words.forEach(({ start }, first) => {
    let key = "";
    for (const { stem, end } of words.slice(first, first + longest)) {
      key = key ? `${key} ${stem}` : stem;
      if (keys.has(key)) matches.push({ key, start, end });
    }
  });
  return matches;
}
