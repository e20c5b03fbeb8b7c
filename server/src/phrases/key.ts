import { FUNCTION_WORDS } from "./function-words";
import { americanSpelling } from "./spelling";
import { singular } from "./singular";
import { splitWords } from "./words";

/**
 * What all the variants of a phrase share. Case, accents, plurals, hyphens, spaces and British spellings are folded,
 * so "Data-sets" and "dataset" have one key. It is the keys of its words, joined.
 */
export function phraseKey(text: string): string {
  return wordKeys(text).join("");
}

export function wordKeys(text: string): string[] {
  return splitWords(text)
    .map((word) => wordKey(word.text))
    .filter((key) => key !== "");
}

const MOST_REMEMBERED = 50_000;
const remembered = new Map<string, string>();

/** Empty for a hyphen, a dash or an apostrophe. */
export function wordKey(word: string): string {
  let key = remembered.get(word);
  if (key === undefined) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(word, (key = fold(word)));
  }
  return key;
}

/** These stand inside terms, in headings set in capitals too. */
const SMALL_WORDS = /^(?:OF|AND|THE|TO|IN|FOR|ON)$/;

function fold(word: string): string {
  if (/^[-‐‑–'’]$/.test(word)) return "";
  // The acronyms CAN and WHO must not match every "can" and "who".
  if (
    word.length > 1 &&
    word === word.toUpperCase() &&
    FUNCTION_WORDS.has(word.toLowerCase()) &&
    !SMALL_WORDS.test(word)
  )
    return word;
  const plain = singular(word).normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return americanSpelling(plain);
}
