import { stemmer } from "stemmer";
import { phraseKey, wordKey } from "../phrases/key";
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

/** The other top terms that are likeliest to be names of the same thing: by the words shared, then by rank. */
export function likeTerms(terms: readonly Term[], text: string, count: number): Term[] {
  const acronyms = acronymStems(terms);
  const meaning = meaningOf(text, acronyms);
  const likeness = (term: Term): number => {
    const other = meaningOf(term.text, acronyms);
    return Number(saysTheSame(meaning, other)) + sharedStems(meaning, other) / (other.stems.length + 1);
  };
  return terms
    .slice(0, count * DEPTH)
    .filter(({ keys }) => !keys.includes(phraseKey(text)))
    .sort((a, b) => likeness(b) - likeness(a))
    .slice(0, count);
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
  const shared = sharedStems(a, b);
  const shorter = Math.min(a.stems.length, b.stems.length);
  return shared > 0 && (shared >= shorter || (shared >= 2 && shared / shorter > 0.6));
}

function sharedStems(a: Meaning, b: Meaning): number {
  return a.stems.filter((stem) => b.stems.includes(stem)).length;
}
