import { seededRandom } from "../random";
import { type Evidence, fitCorex, logWeights, topWords } from "./corex";
import { bagsOver, type TopicDocument, type Vocabulary, vocabularyOf } from "./vocabulary";

/** Topics that CorEx found with no anchors, and all that it takes to label further documents with them. */
export interface FreeTopics extends Vocabulary, Evidence {
  /** Each topic's most telling words. */
  readonly names: readonly string[];
}

const ROUNDS = 100;
const NAMING_WORDS = 3;

/** A topic that wins no word of its own is left out. */
export function fitFreeTopics(documents: readonly TopicDocument[], count: number, seed: number): FreeTopics {
  const { keys, rarities, spellings, bags } = vocabularyOf(documents, []);
  const anchors = Array.from({ length: count }, () => []);
  const incidence = { words: keys.length, documents: bags.map((bag) => bag.words) };
  const corex = fitCorex(incidence, { anchors, mostRounds: ROUNDS, random: seededRandom(seed) });
  const words = anchors.map((_, topic) => topWords(corex, topic).slice(0, NAMING_WORDS));
  const isKept = (_: unknown, at: number): boolean => words[at % count].length > 0;
  return {
    keys,
    rarities,
    names: words.filter(isKept).map((own) => own.map((word) => spellings[word]).join(", ")),
    base: corex.odds.base.filter(isKept),
    perWord: corex.odds.perWord.filter(isKept),
  };
}

/** For each document and topic, the log odds that the topic is on. */
export function freeLogOdds(topics: FreeTopics, documents: readonly TopicDocument[]): Float64Array[] {
  return bagsOver(topics, documents).map(({ words }) => logWeights(topics, words));
}

/** For each document, every topic that is likelier on than off, as CorEx itself labels. */
export function corexLabels(topics: FreeTopics, documents: readonly TopicDocument[]): number[][] {
  return freeLogOdds(topics, documents).map((odds) => [...odds.keys()].filter((topic) => odds[topic] > 0));
}
