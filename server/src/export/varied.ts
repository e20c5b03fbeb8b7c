import { stemmer } from "stemmer";
import { wordKey } from "../phrases/key";
import { splitWords } from "../phrases/words";
import type { Term } from "../terms/term";

export const KEYWORD_COUNT = 6;

const FUNCTION_WORDS = new Set(["", "a", "an", "and", "for", "in", "of", "on", "the", "to"]);
/** How far down the ranking variety is looked for, for each term that is asked for. */
const DEPTH = 25;

/** The best terms, passing over each that says the same as a better one or as one of `taken`. */
export function variedTerms(terms: readonly Term[], count: number, taken: readonly string[] = []): Term[] {
  const acronyms = acronymStems(terms);
  const said = taken.map((text) => meaningOf(text, acronyms));
  const chosen: Term[] = [];
  for (const term of terms.slice(0, count * DEPTH)) {
    if (chosen.length >= count) break;
    const meaning = meaningOf(term.text, acronyms);
    if (said.some((other) => saysTheSame(meaning, other))) continue;
    said.push(meaning);
    chosen.push(term);
  }
  return chosen;
}

interface Meaning {
  /** With each known acronym spelled out. */
  readonly stems: readonly string[];
  readonly initials: string;
  readonly capitals?: string;
}

export function stemsOf(text: string): string[] {
  return splitWords(text)
    .map((word) => wordKey(word.text))
    .filter((key) => !FUNCTION_WORDS.has(key))
    .map((key) => stemmer(key));
}

function acronymStems(terms: readonly Term[]): Map<string, string[]> {
  return new Map(terms.flatMap(({ acronym, text }) => (acronym ? [[stemsOf(acronym).join(""), stemsOf(text)]] : [])));
}

function meaningOf(text: string, acronyms: ReadonlyMap<string, string[]>): Meaning {
  const stems = stemsOf(text).flatMap((stem) => acronyms.get(stem) ?? stem);
  const capitals = /^(\p{Lu}{2,})s?$/u.exec(text)?.[1].toLowerCase();
  return { stems, initials: stems.map((stem) => stem[0]).join(""), capitals };
}

/** One holds the other, they share most of their words, or one is the other's initials. */
function saysTheSame(a: Meaning, b: Meaning): boolean {
  if (a.capitals === b.initials || b.capitals === a.initials || a.stems.join("") === b.stems.join("")) return true;
  const shared = a.stems.filter((stem) => b.stems.includes(stem)).length;
  const shorter = Math.min(a.stems.length, b.stems.length);
  return shared > 0 && (shared >= shorter || (shared >= 2 && shared / shorter > 0.6));
}
