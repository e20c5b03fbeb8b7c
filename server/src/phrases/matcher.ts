import type { Span } from "../markup/block";
import { wordKey } from "./key";
import { splitWords, type Word } from "./words";

export interface Match extends Span {
  readonly key: string;
}

/** Finds known phrases by their words alone, with no tagging and no encoder. */
export class PhraseMatcher {
  private readonly keys: ReadonlySet<string>;
  private readonly prefixes = new Set<string>();

  constructor(keys: Iterable<string>) {
    this.keys = new Set(keys);
    for (const key of this.keys) for (let i = 1; i <= key.length; i++) this.prefixes.add(key.slice(0, i));
  }

  /** Every match, nested ones too, by start and then by end. */
  find(text: string): Match[] {
    if (this.keys.size === 0) return [];
    const words = splitWords(text);
    const matches: Match[] = [];
    for (let first = 0; first < words.length; first++) {
      if (!this.prefixes.has(wordKey(words[first].text)) || continuesCompound(text, words[first])) continue;
      for (let last = first, key = ""; last < words.length; last++) {
        if (last > first && isBreak(text, words[last - 1], words[last])) break;
        const next = wordKey(words[last].text);
        if (!this.prefixes.has((key += next))) break;
        if (next && this.keys.has(key)) matches.push({ key, start: words[first].start, end: words[last].end });
      }
    }
    return matches;
  }
}

/** A new block, or a dash with a space on both sides. */
function isBreak(text: string, previous: Word, word: Word): boolean {
  return text[previous.end] === "\n" || (word.text === "–" && previous.end < word.start);
}

/** A "non-linear model" is no use of "linear model". */
function continuesCompound(text: string, { start }: Word): boolean {
  return start > 1 && /^[\p{L}\p{N}][-‐‑_]$/u.test(text.slice(start - 2, start));
}
