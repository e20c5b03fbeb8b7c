import { inSingular } from "../export/number";
import type { Block } from "../markup/block";
import { FUNCTION_WORDS } from "../phrases/function-words";
import { sentenceAround } from "../phrases/sentences";
import { textOf } from "../terms/mentions";
import type { Occurrence } from "../terms/term";

/** Gives a phrase the capitals that a use has from where it stands. `usual` is how that use reads inside a sentence. */
export function withCapitalsOf(use: Occurrence, usual: string, phrase: string): string {
  const written = textOf(use);
  if (!/\p{Ll}/u.test(written) && /\p{Ll}/u.test(inSingular(usual))) return phrase.toUpperCase();
  const isTitled = isHeading(use.block) ? isTitleCase(use.block.text) : isTitleCase(written) && !isCapitalised(usual);
  if (isTitled) return phrase.replace(/[^ ]+/g, (word) => (FUNCTION_WORDS.has(word) ? word : capitalised(word)));
  const hasOwnCapital = /^\p{Lu}/u.test(written) && (opensSentence(use) || /^\p{Ll}/u.test(usual));
  return hasOwnCapital ? phrase.replace(/^[^ ]+/, capitalised) : phrase;
}

export function opensSentence({ block, start }: Occurrence): boolean {
  return /^\P{L}*$/u.test(block.text.slice(sentenceAround(block.text, start).start, start).replace("\uFFFC", "x"));
}

export function isHeading({ role }: Block): boolean {
  return role === "title" || role === "heading";
}

/** One capitalised word alone may only be opening its sentence. */
function isTitleCase(text: string): boolean {
  return contentWords(text).length > 1 && isCapitalised(text);
}

function isCapitalised(text: string): boolean {
  return contentWords(text).every((word) => /\p{Lu}/u.test(word));
}

function contentWords(text: string): string[] {
  return text.split(" ").filter((word) => /\p{L}/u.test(word) && !FUNCTION_WORDS.has(word));
}

/** "mRNA" and "k-means" stay as they are. */
function capitalised(word: string): string {
  return /\p{Lu}|^.-/u.test(word) ? word : word.replace(/^./u, (letter) => letter.toUpperCase());
}
