import pluralize from "pluralize";
import { singular } from "../phrases/singular";

/** The word that takes the plural: the last, or the one before "of", as in "degrees of freedom". */
const HEAD = /[\p{L}\p{N}]+(?= of |$)/u;

export function isPlural(phrase: string): boolean {
  return inSingular(phrase) !== phrase;
}

export function inSingular(phrase: string): string {
  // Unless a whole phrase is set in capitals, a word in capitals is an acronym, and the S of GISAXS is no plural.
  const isAllCapitals = phrase.includes(" ") && !/\p{Ll}/u.test(phrase);
  return phrase.replace(HEAD, (head) => (isAllCapitals || /\p{Ll}/u.test(head) ? singular(head) : head));
}

export function inPlural(phrase: string): string {
  if (isPlural(phrase)) return phrase;
  return phrase.replace(HEAD, (head) => (/[\p{Lu}\p{N}]$/u.test(head) ? `${head}s` : pluralize.plural(head)));
}
