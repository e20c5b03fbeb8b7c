import { FUNCTION_WORDS } from "./function-words";
import { partsOfSpeech } from "./tags";
import { isGap, type Word } from "./words";

/** The parts of speech that matter to a noun phrase. Heads store weights by their order here. */
export const CLASSES = [
  "noun",
  "name",
  "adjective",
  "gerund",
  "participle",
  "verb",
  "adverb",
  "number",
  "determiner",
  "preposition",
  "function",
  "break",
] as const;
export type WordClass = (typeof CLASSES)[number];

/** Words written as one, from `first` to `last`: "k-means", "Kummer's", "impedance.py", "C++". */
export interface Unit {
  readonly first: number;
  readonly last: number;
  readonly text: string;
  readonly class: WordClass;
}

const WORDLIKE = /^[\p{L}\p{N}∞]/u;
const JOINER = /^[-‐‑–_'’.&]$/;

/** A new line, and so a new block, is a unit of the class "break" with no words. */
export function unitsOf(text: string, words: readonly Word[]): Unit[] {
  const tags = partsOfSpeech(text, words);
  const units: Unit[] = [];
  for (let first = 0; first < words.length;) {
    if (text[words[first].start - 1] === "\n") units.push({ first, last: first - 1, text: "\n", class: "break" });
    const last = unitEnd(words, first);
    const written = text.slice(words[first].start, words[last].end);
    const wordClass = touchesGap(words, first, last)
      ? "number"
      : first === last
        ? classOfWord(written, tags[first])
        : classOfCompound(written, words[last].text, tags[last]);
    units.push({ first, last, text: written, class: wordClass });
    first = last + 1;
  }
  return units;
}

function unitEnd(words: readonly Word[], first: number): number {
  if (!WORDLIKE.test(words[first].text)) return first;
  const follows = (i: number): boolean => i < words.length && words[i - 1].end === words[i].start;
  let last = first;
  while (follows(last + 1) && follows(last + 2) && joins(words[last + 1].text, words[last + 2].text)) last += 2;
  while (
    follows(last + 1) &&
    /^[+#*]$/.test(words[last + 1].text) &&
    !follows(last + 2 + Number(words[last + 2]?.text === "+"))
  )
    last++;
  return last;
}

/** A full stop joins "Node.js" and "2.0", but not two sentences that lack a space. */
function joins(joiner: string, next: string): boolean {
  return JOINER.test(joiner) && WORDLIKE.test(next) && (joiner !== "." || !/^\p{Lu}\p{Ll}/u.test(next));
}

/** The tail of a word that began as math, such as the "th" of an ordinal, means nothing alone. */
function touchesGap(words: readonly Word[], first: number, last: number): boolean {
  const before = words[first - 1];
  if (!before || before.end < words[first].start || !WORDLIKE.test(words[last].text)) return false;
  return before.text === "-" ? first > 1 && isGap(words[first - 2]) : isGap(before) && words[first].text.length < 3;
}

function classOfWord(word: string, tag: string): WordClass {
  if (!/\p{L}/u.test(word)) return /^\p{N}/u.test(word) ? "number" : "break";
  const lower = word.toLowerCase();
  if (FUNCTION_WORDS.has(lower) && !(tag === "PROPN" && word.length > 1 && word === word.toUpperCase())) {
    return tag === "DET" ? "determiner" : tag === "ADP" ? "preposition" : "function";
  }
  if (tag === "PROPN" || /.\p{Lu}/u.test(word) || word === "I") return "name";
  if (tag === "VERB" || tag === "AUX") return classOfVerb(lower);
  if (tag === "NOUN") return lower.endsWith("ing") ? "gerund" : "noun";
  if (tag === "ADJ") return "adjective";
  if (tag === "ADV") return lower.endsWith("ly") ? "adverb" : "verb";
  if (tag === "NUM") return /^\p{N}+\p{L}+$/u.test(word) && !/(?:st|nd|rd|th)$/.test(word) ? "name" : "number";
  return /^(?:ADP|SCONJ|CCONJ|PRON|DET|PART)$/.test(tag) ? "function" : "noun";
}

function classOfVerb(verb: string): WordClass {
  if (verb.endsWith("ing")) return "gerund";
  return /(?:[^e]ed|dden|ozen|oken|iven|tten|own)$/.test(verb) ? "participle" : "verb";
}

function classOfCompound(compound: string, head: string, headTag: string): WordClass {
  if (!/\p{L}/u.test(compound)) return "number";
  if (
    /^(?:e\.g|i\.e|w\.r\.t|c\.f|a\.k\.a)$|['’](?:t|ll|ve|re|d|m)$|^(?:it|let|that|there|he|she)['’]s$/i.test(compound)
  ) {
    return "function";
  }
  if (/['’]s$/.test(compound)) return "adjective";
  const headClass = classOfWord(head, headTag);
  if (headClass === "participle" || headClass === "adverb") return "adjective";
  if (headClass === "adjective" || headClass === "gerund" || headClass === "name") return headClass;
  return /^\p{Lu}/u.test(compound) ? "name" : "noun";
}
