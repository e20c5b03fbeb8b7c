import type { Block } from "../markup/block";
import { sentenceAround } from "../phrases/sentences";
import type { AcronymDefinition } from "../terms/acronyms";
import { inSingular } from "./number";

/** A long form as a list would give it: in the singular, and without a capital that only opened its sentence. */
export function expansionOf({ short, long, block, start }: AcronymDefinition, blocks: readonly Block[]): string {
  const opensSentence = sentenceAround(block.text, start).start === start && /^\p{Lu}\p{Ll}\P{Lu}*$/u.test(long);
  // The "Markov" of "Markov chain" is never written without its capital.
  const lower = long.split(/[ -]/)[0].toLowerCase();
  const cased = opensSentence && blocks.some(({ text }) => text.includes(lower)) ? long.toLowerCase() : long;
  // "Ordinary least squares (OLS)" only looks plural: nobody writes OLSs.
  return blocks.some(({ text }) => text.includes(`${short}s`)) ? inSingular(cased) : cased;
}
