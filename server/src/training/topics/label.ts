import { Refusal } from "../../markup/refusal";
import { phraseKey } from "../../phrases/key";
import { seededRandom } from "../random";
import { fitCorex, logWeights } from "./corex";
import { fitFreeTopics, freeLogOdds } from "./free-topics";
import { topicStrengths } from "./strength";
import { type TopicDocument, vocabularyOf } from "./vocabulary";

export interface AnchoredTopic {
  readonly name: string;
  readonly anchors: readonly string[];
}

export interface TopicLabels {
  readonly names: string[];
  /** For each document, its topics as indices into `names`, the strongest first. Some documents have none. */
  readonly labels: number[][];
}

export interface LabelOptions {
  /** Topics to anchor, or the most topics to find freely. */
  readonly topics: number | readonly AnchoredTopic[];
  readonly seed: number;
}

const MOST_LABELS = 3;
/** A further label needs this share of the first one's strength. */
const LEAST_SHARE = 0.45;
const LEAST_FIRST_STRENGTH = 0.16;
const LEAST_STRENGTH = 0.25;
/** Anchored topics start near their end, and drift towards whole fields if left to run. */
const ANCHORED_ROUNDS = 4;
const DOCUMENTS_PER_FREE_TOPIC = 8;
const FEWEST_DOCUMENTS = 3;
const ALWAYS_ON = 0.7;

/** Finds a corpus's topics with CorEx. Topics that label next to nothing, or nearly everything, are left out. */
export function labelTopics(documents: readonly TopicDocument[], { topics, seed }: LabelOptions): TopicLabels {
  const found =
    typeof topics === "number" ? freeLabels(documents, topics, seed) : anchoredLabels(documents, topics, seed);
  const sizes = found.names.map(() => 0);
  for (const topic of found.labels.flat()) sizes[topic]++;
  const kept = [...sizes.keys()].filter(
    (topic) => sizes[topic] >= FEWEST_DOCUMENTS && sizes[topic] <= ALWAYS_ON * documents.length,
  );
  if (kept.length < 2) {
    throw new Refusal(
      `these ${documents.length} documents do not fall into two or more topics: add more, on more subjects`,
    );
  }
  return {
    names: kept.map((topic) => found.names[topic]),
    labels: found.labels.map((labels) => labels.map((topic) => kept.indexOf(topic)).filter((topic) => topic >= 0)),
  };
}

function freeLabels(documents: readonly TopicDocument[], most: number, seed: number): TopicLabels {
  const count = Math.min(most, Math.max(2, Math.round(documents.length / DOCUMENTS_PER_FREE_TOPIC)));
  const topics = fitFreeTopics(documents, count, seed);
  return { names: [...topics.names], labels: freeLogOdds(topics, documents).map(strongest) };
}

function anchoredLabels(
  documents: readonly TopicDocument[],
  topics: readonly AnchoredTopic[],
  seed: number,
): TopicLabels {
  const keys = topics.map((topic) => topic.anchors.map(phraseKey));
  const all = [...new Set(keys.flat())];
  const anchors = keys.map((own) => [...new Set(own)].map((key) => all.indexOf(key)));
  const { spellings, bags } = vocabularyOf(documents, all);
  const incidence = { words: spellings.length, documents: bags.map((bag) => bag.words) };
  const { odds } = fitCorex(incidence, { anchors, mostRounds: ANCHORED_ROUNDS, random: seededRandom(seed) });
  const evidence = bags.map((bag, d) => ({ bag, field: documents[d].field, logOdds: logWeights(odds, bag.words) }));
  const strengths = topicStrengths(evidence, anchors, spellings.length);
  return {
    names: topics.map(({ name }) => name),
    labels: strengths.map((own) =>
      strongest(own).filter((topic, rank) => own[topic] >= (rank === 0 ? LEAST_FIRST_STRENGTH : LEAST_STRENGTH)),
    ),
  };
}

function strongest(strengths: Float64Array): number[] {
  const least = LEAST_SHARE * Math.max(...strengths);
  return [...strengths.keys()]
    .filter((topic) => strengths[topic] > 0 && strengths[topic] >= least)
    .sort((a, b) => strengths[b] - strengths[a])
    .slice(0, MOST_LABELS);
}
