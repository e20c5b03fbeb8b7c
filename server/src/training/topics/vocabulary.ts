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

/** The anchors come first, in their given order. */
export interface Vocabulary {
  readonly keys: readonly string[];
  /** Each word's inverse document frequency. */
  readonly rarities: Float32Array;
}

interface CountedWords {
  readonly keys: readonly string[];
  /** A spelling of each word, to show. */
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
export function vocabularyOf(
  documents: readonly TopicDocument[],
  anchors: readonly string[],
): Vocabulary & CountedWords {
  const counted = countWords(documents, anchors);
  const { keys, spellings, bags } = counted;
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
  const vocabulary = {
    keys: kept.map((word) => keys[word]),
    rarities: Float32Array.from(kept, (word) => Math.log(documents.length / (holders[word].length || 1))),
  };
  return { ...vocabulary, spellings: kept.map((word) => spellings[word]), bags: narrowed(counted, vocabulary) };
}

/** The bags of further documents, over a vocabulary that has no anchors. */
export function bagsOver(vocabulary: Vocabulary, documents: readonly TopicDocument[]): Bag[] {
  return narrowed(countWords(documents, []), vocabulary);
}

function narrowed(counted: CountedWords, { keys, rarities }: Vocabulary): Bag[] {
  const indexOf = new Map(keys.map((key, index) => [key, index]));
  const places = counted.keys.map((key) => indexOf.get(key) ?? -1);
  return counted.bags.map(({ words, counts }) => {
    const known = Array.from(words, (word, i) => [places[word], counts[i]] as const).filter(([word]) => word >= 0);
    known.sort(([a, countOfA], [b, countOfB]) => countOfB * rarities[b] - countOfA * rarities[a]);
    return bagOf(new Map(known.slice(0, MOST_WORDS_OF_A_DOCUMENT)));
  });
}

function countWords(documents: readonly TopicDocument[], anchors: readonly string[]): CountedWords {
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
  return { keys: [...indexOf.keys()], spellings, bags };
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
