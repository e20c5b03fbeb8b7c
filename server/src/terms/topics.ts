import { sigmoid } from "../model/matrix";
import type { ModelInfo } from "../model/model";
import { pullOf, type Reading } from "../model/reading";
import { isOpening, type Mention, type ReadPassage } from "./mentions";
import type { Term, Topic } from "./term";

type TopicInfo = Pick<ModelInfo, "topics" | "neutral" | "exclusive">;

/** A paper's topics, and what is needed to share their logits out among its phrases. */
export interface PaperTopics {
  readonly topics: readonly Topic[];
  /** Their places in the model's order. */
  readonly indices: readonly number[];
  /** `1 / sum(w)` for a phrase of the body, and the larger factor for one of the title or abstract. */
  readonly bodyShare: number;
  readonly openingShare: number;
  readonly gain: number;
}

/** However long the body grows, the title and abstract keep this much of the say. */
const OPENING_SAY = 0.4;
const FEWEST_TOPICS = 3;
/** Fitted so that SemEval-2010's training papers, cut at any length, are as sure of a topic as their abstracts are. */
const GAIN = { fromWords: 130, slope: 0.09, most: 1.35 };

/** Every topic's probability for a stretch of text, in the model's order. */
export function topicProbabilities(readings: readonly Reading[], info: TopicInfo): Topic[] {
  const share = gainOf(readings) / (weightOf(readings) || 1);
  return probabilities(readings, () => share, info);
}

export function paperTopics(passages: readonly ReadPassage[], info: TopicInfo): PaperTopics {
  const readings = passages.map(({ reading }) => reading);
  const opens = passages.map(({ passage }) => isOpening(passage));
  const [opening, all] = [weightOf(readings.filter((_, i) => opens[i])), weightOf(readings)];
  if (all === 0) return { topics: [], indices: [], bodyShare: 0, openingShare: 0, gain: 1 };
  const raised = opening > 0 && opening / all < OPENING_SAY;
  const openingShare = raised ? OPENING_SAY / opening : 1 / all;
  const bodyShare = raised ? (1 - OPENING_SAY) / (all - opening) : 1 / all;
  const gain = gainOf(readings);
  const every = probabilities(readings, (i) => gain * (opens[i] ? openingShare : bodyShare), info);
  const indices = [...every.keys()]
    .sort((a, b) => every[b].probability - every[a].probability)
    .filter((topic, rank) => rank < FEWEST_TOPICS || every[topic].probability > 0.5);
  return { topics: indices.map((topic) => every[topic]), indices, bodyShare, openingShare, gain };
}

/** For each of the paper's topics, what its logit would lose if these phrases were neutral. */
export function relevanceOf(mentions: readonly Mention[], topics: PaperTopics): number[] {
  const { indices, bodyShare, openingShare, gain } = topics;
  return indices.map((topic) => {
    let sum = 0;
    for (const { reading, candidate, opens } of mentions)
      sum += pullOf(reading, candidate, topic) * (opens ? openingShare : bodyShare);
    return gain * sum;
  });
}

/**
 * The index of the topic that a term signals most, if it signals any. A topic that is a tenth as likely as the first is
 * listed only to fill the list, and is passed over unless it is the `chosen` one.
 */
export function strongestTopic(
  term: Pick<Term, "relevance">,
  topics: readonly Topic[],
  chosen?: number,
): number | undefined {
  const relevance = topics.map(({ probability }, i) =>
    i === chosen || 10 * probability > topics[0].probability ? term.relevance[i] : 0,
  );
  const highest = Math.max(...relevance);
  return highest > 0 ? relevance.indexOf(highest) : undefined;
}

/** The head learns from abstracts. The mean over a longer text lies nearer to neutral, and this factor makes up for it. */
function gainOf(readings: readonly Reading[]): number {
  const words = readings.reduce((sum, reading) => sum + reading.words, 0);
  return Math.min(GAIN.most, 1 + GAIN.slope * Math.log(Math.max(1, words / GAIN.fromWords)));
}

function weightOf(readings: readonly Reading[]): number {
  return readings.reduce((sum, { weight }) => sum + weight, 0);
}

function probabilities(readings: readonly Reading[], shareOf: (reading: number) => number, info: TopicInfo): Topic[] {
  const logits = [...info.neutral];
  readings.forEach(({ totalPull }, i) => totalPull.forEach((pull, topic) => (logits[topic] += pull * shareOf(i))));
  const total = logits.reduce((sum, logit) => sum + Math.exp(logit), 0);
  return info.topics.map((name, i) => ({
    name,
    probability: info.exclusive ? Math.exp(logits[i]) / total : sigmoid(logits[i]),
  }));
}
