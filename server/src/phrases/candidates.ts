import type { Span } from "../markup/block";
import { wordKey } from "./key";
import { foreignSentences } from "./language";
import { PhraseMatcher } from "./matcher";
import { isRhetoric, VAGUE_OPENERS } from "./rhetoric";
import { type Unit, unitsOf, type WordClass } from "./units";
import { splitWords, type Word } from "./words";

/** A phrase that may be a term: a noun chunk or a part of one. */
export interface Candidate extends Span {
  readonly key: string;
  /** Its first and last word, as indices of `splitWords(text)`. */
  readonly firstWord: number;
  readonly lastWord: number;
  /** In words as a writer counts them: "k-means" is one. */
  readonly length: number;
  /** Whether no noun or adjective of its chunk stands before it, or after it. */
  readonly startsChunk: boolean;
  readonly endsChunk: boolean;
  /** The classes of the word before it, its first and last words, and the word after it. */
  readonly classes: readonly [WordClass, WordClass, WordClass, WordClass];
  /** Whether it is two chunks and a word between them, as "degrees of freedom" is. */
  readonly linked: boolean;
}

type Range = readonly [first: number, last: number];

const LONGEST = 6;
const LONGEST_TEXT = 120;
const NOMINAL = new Set<WordClass>(["noun", "name", "gerund"]);
const CHUNKED = new Set<WordClass>([...NOMINAL, "adjective"]);
const CONTENT = new Set<WordClass>([...CHUNKED, "participle", "verb", "adverb", "number"]);
const LINKS = /^(?:of|de|von|van|der)$/i;
/** What turns a term into an adjective: "Markdown-based" is a use of "Markdown". */
const SUFFIXED = /.-(?:based|like|driven|specific|aware|related|induced|dependent|oriented|enabled|free)$|['’]s$/;

/** The candidates of a passage, by start and then by end. `pins` are keys that are candidates wherever they occur. */
export function findCandidates(
  text: string,
  pins: readonly string[] = [],
  words: readonly Word[] = splitWords(text),
  foreign: readonly Span[] = foreignSentences(text),
): Candidate[] {
  const units = unitsOf(text, words);
  const found = new Map<number, Candidate>();
  const add = (candidate: Candidate): unknown => found.set(candidate.start * text.length + candidate.end, candidate);
  for (const range of phraseRanges(units)) {
    const candidate = describe(units, words, range);
    if (
      isUsable(text, candidate) &&
      !foreign.some(({ start, end }) => start <= candidate.start && candidate.start < end)
    ) {
      add(candidate);
    }
  }
  for (const match of new PhraseMatcher(pins).find(text)) add(describeSpan(units, words, match));
  return [...found.values()].sort((a, b) => a.start - b.start || a.end - b.end);
}

function isUsable(text: string, { start, end, key }: Candidate): boolean {
  const written = text.slice(start, end);
  return (written.length > 1 || written === "R") && written.length <= LONGEST_TEXT && !isRhetoric(written, key);
}

/** Ranges of units; a third number cuts that many words off the end. */
function* phraseRanges(units: readonly Unit[]): Generator<readonly [...Range, number?]> {
  for (let first = 0; first < units.length; first++) {
    if (!opens(units, first)) continue;
    for (let last = first, verbs = 0; last < first + LONGEST && CONTENT.has(classAt(units, last)); last++) {
      if (units[last].class === "verb" && ++verbs > 1) break;
      if (last > first && !continues(units, last)) break;
      if (SUFFIXED.test(units[last].text)) yield [first, last, 2];
      if (!closes(units, first, last)) continue;
      yield [first, last];
      if (last - first < 2 && LINKS.test(units[last + 1]?.text ?? "")) yield* linkedRanges(units, first, last + 2);
    }
  }
}

function* linkedRanges(units: readonly Unit[], first: number, second: number): Generator<Range> {
  for (let last = second; last < second + 2 && CHUNKED.has(classAt(units, last)); last++) {
    if (opens(units, second) && NOMINAL.has(units[last].class)) yield [first, last];
  }
}

function classAt(units: readonly Unit[], index: number): WordClass {
  return units[index]?.class ?? "break";
}

function opens(units: readonly Unit[], at: number): boolean {
  const unit = units[at];
  if (VAGUE_OPENERS.has(unit.text.toLowerCase())) return false;
  if (unit.class === "adverb") return /^(?:adjective|participle)$/.test(classAt(units, at + 1));
  if (unit.class === "number")
    return /^(?:zero|one|two|three)$/i.test(unit.text) && units[at - 1]?.class === "determiner";
  if (unit.class === "verb") return mayBeNoun(units, at);
  return CHUNKED.has(unit.class) || unit.class === "participle";
}

function continues(units: readonly Unit[], at: number): boolean {
  const unit = units[at];
  if (/^(?:using|including|used|called)$/i.test(unit.text)) return false;
  if (unit.class === "adverb")
    return /^(?:adjective|participle)$/.test(classAt(units, at + 1)) && units[at - 1].class === "adjective";
  if (unit.class === "number") return /^\p{N}{1,4}$/u.test(unit.text) && /^(?:\p{Lu}|type$)/u.test(units[at - 1].text);
  if (units[at - 1].class === "verb" && /[^s]s$/.test(units[at - 1].text)) return false;
  return unit.class !== "verb" || mayBeNoun(units, at);
}

/** The tagger takes many nouns for verbs. A true verb mostly follows a pronoun, an auxiliary or "to", or has an object. */
function mayBeNoun(units: readonly Unit[], at: number): boolean {
  const before = units[at - 1];
  if (
    before &&
    (before.class === "adverb" || (before.class === "function" && !/^(?:and|or|its|their|our)$/i.test(before.text)))
  ) {
    return false;
  }
  return (
    classAt(units, at + 1) !== "determiner" && !/^(?:that|us|it|them|how|whether)$/.test(units[at + 1]?.text ?? "")
  );
}

function closes(units: readonly Unit[], first: number, last: number): boolean {
  const { class: lastClass, text } = units[last];
  if (NOMINAL.has(lastClass) || lastClass === "verb") return true;
  if (lastClass === "number") return last > first;
  // An adjective that ends its chunk is often a noun: "the Hamiltonian", "a Gaussian prior".
  if (lastClass !== "adjective" || /['’]s$/.test(text)) return false;
  const afterArticle = /^(?:determiner|preposition|adjective)$/.test(classAt(units, first - 1)) || last > first;
  return afterArticle && !CHUNKED.has(classAt(units, last + 1));
}

function describe(
  units: readonly Unit[],
  words: readonly Word[],
  [first, last, cut = 0]: readonly [...Range, number?],
): Candidate {
  return describeWords(units, words, [first, last], [units[first].first, units[last].last - cut]);
}

function describeSpan(units: readonly Unit[], words: readonly Word[], { start, end }: Span): Candidate {
  const firstWord = words.findIndex((word) => word.start === start);
  const lastWord = words.findIndex((word) => word.end === end);
  const unitOf = (word: number): number => units.findIndex((unit) => unit.last >= word);
  return describeWords(units, words, [unitOf(firstWord), unitOf(lastWord)], [firstWord, lastWord]);
}

function describeWords(
  units: readonly Unit[],
  words: readonly Word[],
  [first, last]: Range,
  [firstWord, lastWord]: Range,
): Candidate {
  let key = "";
  for (let i = firstWord; i <= lastWord; i++) key += wordKey(words[i].text);
  const before = classAt(units, first - 1);
  const after = lastWord < units[last].last ? "adjective" : classAt(units, last + 1);
  return {
    start: words[firstWord].start,
    end: words[lastWord].end,
    key,
    firstWord,
    lastWord,
    length: last - first + 1,
    startsChunk: !CHUNKED.has(before) || VAGUE_OPENERS.has(units[first - 1].text.toLowerCase()),
    endsChunk: after !== "noun" && after !== "name" && lastWord === units[last].last,
    classes: [before, units[first].class, units[last].class, after],
    linked: units.slice(first + 1, last).some((unit) => LINKS.test(unit.text)),
  };
}
