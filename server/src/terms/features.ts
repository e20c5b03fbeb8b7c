import { type Lexicon, usageOf } from "../model/lexicon";
import { FACT, pullOf } from "../model/reading";
import { wordKeys } from "../phrases/key";
import { CLASSES, type WordClass } from "../phrases/units";
import { fact, keyOf, type Mention, textOf } from "./mentions";
import { opensSentence } from "./naming";
import type { Survey } from "./survey";
import type { Variants } from "./variants";

/** What the features of any one term are measured against. */
export interface Backdrop {
  readonly survey: Survey;
  readonly lexicon: Lexicon;
  /** By key, how often a word is a candidate on its own. */
  readonly wordCounts: ReadonlyMap<string, number>;
  readonly titleWords: ReadonlySet<string>;
  /** For a term, the count of the commonest longer term around it. */
  readonly outerCounts: ReadonlyMap<Variants, number>;
  readonly mostCount: number;
  readonly mostSalience: number;
  readonly mostKeyness: number;
}

export function backdropOf(survey: Survey, lexicon: Lexicon): Backdrop {
  const wordCounts = new Map<string, number>();
  const outerCounts = new Map<Variants, number>();
  let [mostCount, mostSalience, mostKeyness] = [1, Number.EPSILON, Number.EPSILON];
  for (const term of survey.terms) {
    const { mentions } = term;
    if (fact(mentions[0], FACT.length) === 1) wordCounts.set(term.key, mentions.length);
    else mostCount = Math.max(mostCount, mentions.length);
    for (const part of survey.parts.get(term) ?? [])
      outerCounts.set(part, Math.max(outerCounts.get(part) ?? 0, mentions.length));
    mostSalience = Math.max(mostSalience, total(mentions, FACT.salience));
    mostKeyness = Math.max(mostKeyness, total(mentions, FACT.keyness));
  }
  const title = survey.blocks.find((block) => block.role === "title")?.text ?? "";
  return {
    survey,
    lexicon,
    wordCounts,
    titleWords: new Set(wordKeys(title)),
    outerCounts,
    mostCount,
    mostSalience,
    mostKeyness,
  };
}

/** How many of a term's features, at their head, come from the model. */
export const MODEL_FEATURES = 13;

/** The ranker's view of a term. Stored rankers know features by their place, so new ones go at the end. */
export function featuresOf(term: Variants, backdrop: Backdrop): number[] {
  const spelledOut = term.mentions.find((mention) => keyOf(mention) === term.key);
  const text = spelledOut ? textOf(spelledOut) : (term.name ?? "");
  return [
    ...modelFeatures(term.mentions, backdrop),
    ...countFeatures(term, backdrop),
    ...placeFeatures(term.mentions, backdrop.survey.words),
    ...formFeatures(term, text),
    ...wordFeatures(term, wordKeys(text), backdrop),
  ];
}

function modelFeatures(mentions: readonly Mention[], { survey, mostSalience, mostKeyness }: Backdrop): number[] {
  const count = mentions.length;
  const [salience, keyness] = [total(mentions, FACT.salience), total(mentions, FACT.keyness)];
  const pulls = survey.topics.indices.map((topic) => sum(mentions, (m) => pullOf(m.reading, m.candidate, topic)));
  const pull = Math.max(...pulls);
  return [
    salience / count,
    largest(mentions, FACT.salience),
    fact(mentions[0], FACT.salience),
    salience / mostSalience,
    keyness / count,
    largest(mentions, FACT.keyness),
    fact(mentions[0], FACT.keyness),
    keyness / mostKeyness,
    pull / count,
    pull / (salience || 1),
    pull * survey.topics.bodyShare,
    total(mentions, FACT.centrality) / count,
    largest(mentions, FACT.centrality),
  ];
}

function countFeatures(term: Variants, { survey, outerCounts, mostCount }: Backdrop): number[] {
  const { mentions } = term;
  const count = mentions.length;
  const alone = sum(mentions, standsAlone);
  const partCounts = (survey.parts.get(term) ?? []).map((part) => part.mentions.length);
  return [
    survey.words,
    count,
    count / mostCount,
    count / (survey.words || 1),
    alone / mostCount,
    alone / count,
    total(mentions, FACT.startsChunk) / count,
    total(mentions, FACT.endsChunk) / count,
    (outerCounts.get(term) ?? 0) / count,
    count / Math.max(count, ...partCounts),
    partCounts.length > 0 ? count / Math.min(...partCounts) : 0,
  ];
}

const STRETCHES = 12;

function placeFeatures(mentions: readonly Mention[], words: number): number[] {
  const inRole = (role: string): Mention[] => mentions.filter(({ block }) => block.role === role);
  const [title, abstract] = [inRole("title"), inRole("abstract")];
  const share = ({ position }: Mention): number => position / (words + 1);
  return [
    mentions[0].position,
    share(mentions[0]),
    share(mentions[mentions.length - 1]),
    mentions.find(standsAlone)?.position ?? 1e6,
    new Set(mentions.map((mention) => Math.floor(share(mention) * STRETCHES))).size,
    sum(mentions, (mention) => Number(mention.position < 1000)),
    sum(mentions, (mention) => Number(share(mention) > 0.92)),
    title.length + sum(title, standsAlone),
    abstract.length,
    sum(abstract, standsAlone),
    inRole("heading").length,
  ];
}

function formFeatures({ mentions, acronym }: Variants, text: string): number[] {
  const share = (test: (mention: Mention) => boolean): number =>
    sum(mentions, (m) => Number(test(m))) / mentions.length;
  const hasClass = (column: number, wordClass: WordClass): number =>
    share((m) => CLASSES[fact(m, column)] === wordClass);
  const running = (mention: Mention): boolean => mention.block.role !== "title" && mention.block.role !== "heading";
  return [
    text.split(" ").length,
    text.length,
    Number(text.includes("-")),
    Number(/\d/.test(text)),
    Number(acronym !== undefined),
    fact(mentions[0], FACT.linked),
    share((m) => running(m) && /^\S+\p{Lu}/u.test(textOf(m))),
    share((m) => running(m) && !opensSentence(m) && /^\p{Lu}/u.test(textOf(m))),
    share((m) => /[^su]s$/.test(textOf(m))),
    hasClass(FACT.firstClass, "adjective"),
    hasClass(FACT.firstClass, "gerund") + hasClass(FACT.firstClass, "participle") + hasClass(FACT.firstClass, "verb"),
    hasClass(FACT.lastClass, "noun") + hasClass(FACT.lastClass, "name"),
    hasClass(FACT.lastClass, "gerund"),
  ];
}

/** About the logarithm of the corpus's size; only its order of magnitude matters to the trees. */
const GREATEST_RARITY = 11;

function wordFeatures(term: Variants, words: readonly string[], backdrop: Backdrop): number[] {
  const { lexicon, wordCounts, titleWords, mostCount } = backdrop;
  const { documents, titles, alone } = usageOf(lexicon, term.key);
  const usages = words.map((word) => usageOf(lexicon, word));
  const rarities = usages.map((usage) => GREATEST_RARITY - Math.log1p(usage.documents));
  const titleRates = usages.map((usage) => (usage.titles + 0.3) / (usage.documents + 3));
  const counts = words.map((word) => (wordCounts.get(word) ?? 0) / mostCount);
  return [
    documents,
    (titles + 0.3) / (documents + 3),
    (alone + 1) / (documents + 2),
    ((GREATEST_RARITY - Math.log1p(documents)) * term.mentions.length) / mostCount,
    Math.max(0, ...rarities),
    rarities[0],
    rarities[words.length - 1],
    titleRates[0],
    titleRates[words.length - 1],
    sum(titleRates, (rate) => rate) / words.length,
    sum(counts, (count, i) => count * rarities[i]) / words.length,
    Math.min(...counts),
    sum(words, (word) => Number(titleWords.has(word))) / words.length,
  ];
}

function standsAlone(mention: Mention): number {
  return fact(mention, FACT.startsChunk) * fact(mention, FACT.endsChunk);
}

function sum<T>(items: readonly T[], valueOf: (item: T, index: number) => number): number {
  return items.reduce((sofar, item, i) => sofar + valueOf(item, i), 0);
}

function total(mentions: readonly Mention[], column: number): number {
  return sum(mentions, (mention) => fact(mention, column));
}

function largest(mentions: readonly Mention[], column: number): number {
  return mentions.reduce((most, mention) => Math.max(most, fact(mention, column)), -Infinity);
}
