import { wordKey } from "../../phrases/key";
import { PhraseMatcher } from "../../phrases/matcher";
import { singular } from "../../phrases/singular";
import { splitWords } from "../../phrases/words";
import { isRhetoric } from "./rhetoric";

export interface TopicDocument {
  readonly text: string;
  /** The document's coarse field, where the corpus has one. */
  readonly field?: string;
}

/** The words that CorEx sees of a document, and how often each occurs. */
export interface Bag {
  readonly words: Int32Array;
  readonly counts: Int32Array;
}

export interface Vocabulary {
  /** A spelling of each word, to show. The anchors come first, in their given order. */
  readonly spellings: readonly string[];
  /** A bag for each document. */
  readonly bags: readonly Bag[];
}

const MOST_WORDS = 8000;
/** A long paper holds most words once, which says little: it is known by its most distinctive ones. */
const MOST_WORDS_OF_A_DOCUMENT = 100;
const COMMONEST = 0.5;
/** In nats: how far the fields of a word's documents must depart from those of the corpus. */
const LEAST_DIVERGENCE = 0.35;
const CONTENT_WORD = /^\p{L}[\p{L}\p{N}]{2,}$/u;

/** Keeps the anchors, given by their keys, and the words that can tell one subject from another. */
export function vocabularyOf(documents: readonly TopicDocument[], anchors: readonly string[]): Vocabulary {
  const { spellings, bags } = countWords(documents, anchors);
  const holders = spellings.map((): number[] => []);
  bags.forEach(({ words }, d) => words.forEach((word) => holders[word].push(d)));
  const fewest = Math.max(2, Math.round(Math.log10(documents.length) ** 2 / 2));
  const tellsField = fieldTest(documents);
  const telling = [...spellings.keys()]
    .slice(anchors.length)
    .filter((word) => holders[word].length >= fewest && holders[word].length <= COMMONEST * documents.length)
    .filter((word) => tellsField(holders[word]))
    .sort((a, b) => holders[b].length - holders[a].length);
  const kept = [...anchors.keys(), ...telling.slice(0, MOST_WORDS)];
  const indexOf = new Map(kept.map((word, index) => [word, index]));
  const rarity = (word: number): number => Math.log(documents.length / holders[word].length);
  return {
    spellings: kept.map((word) => spellings[word]),
    bags: bags.map(({ words, counts }) => {
      const chosen = [...words.keys()]
        .filter((i) => indexOf.has(words[i]))
        .sort((a, b) => counts[b] * rarity(words[b]) - counts[a] * rarity(words[a]))
        .slice(0, MOST_WORDS_OF_A_DOCUMENT);
      return bagOf(new Map(chosen.map((i) => [indexOf.get(words[i]) ?? 0, counts[i]])));
    }),
  };
}

function countWords(documents: readonly TopicDocument[], anchors: readonly string[]): Vocabulary {
  const spellings = [...anchors];
  const indexOf = new Map(anchors.map((key, index) => [key, index]));
  const matcher = new PhraseMatcher(anchors);
  const bags = documents.map(({ text }) => {
    const counts = new Map<number, number>();
    const count = (word: number): unknown => counts.set(word, (counts.get(word) ?? 0) + 1);
    for (const { key } of matcher.find(text)) count(indexOf.get(key) ?? 0);
    for (const word of splitWords(text)) {
      if (text[word.start - 1] === "\\" || !CONTENT_WORD.test(word.text)) continue;
      const key = wordKey(word.text);
      if (isRhetoric(key)) continue;
      let index = indexOf.get(key);
      if (index === undefined) indexOf.set(key, (index = spellings.push(singular(word.text)) - 1));
      if (index < anchors.length) continue;
      // A name keeps its capitals only if it never goes without them.
      if (word.text === key) spellings[index] = key;
      count(index);
    }
    return bagOf(counts);
  });
  return { spellings, bags };
}

function bagOf(counts: ReadonlyMap<number, number>): Bag {
  return { words: Int32Array.from([...counts.keys()]), counts: Int32Array.from([...counts.values()]) };
}

/** Rhetoric is spread over the fields as the documents are. With no fields to compare, every word passes. */
function fieldTest(documents: readonly TopicDocument[]): (holders: readonly number[]) => boolean {
  const shares = (indices: readonly number[]): Map<string | undefined, number> => {
    const share = new Map<string | undefined, number>();
    for (const d of indices) share.set(documents[d].field, (share.get(documents[d].field) ?? 0) + 1 / indices.length);
    return share;
  };
  const overall = shares([...documents.keys()]);
  if (Math.max(...overall.values()) > 0.5) return () => true;
  return (holders) => {
    let divergence = 0;
    for (const [field, share] of shares(holders)) divergence += share * Math.log(share / (overall.get(field) ?? 1));
    return divergence >= LEAST_DIVERGENCE;
  };
}
