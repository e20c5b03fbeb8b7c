import { type Counts, f1, sumOf } from "./scores";

export interface TopicScores {
  readonly micro: number;
  /** The mean over the topics that are predicted or true of some document. */
  readonly macro: number;
  /** The same mean, weighted by how many documents each topic is true of. */
  readonly weighted: number;
}

type Labels = readonly (readonly string[])[];

export function topicF1(predicted: Labels, gold: Labels): TopicScores {
  const counts = [...new Set([...predicted.flat(), ...gold.flat()])].map((topic) => countsFor(topic, predicted, gold));
  const meanBy = (weight: (counts: Counts) => number): number =>
    counts.reduce((sum, each) => sum + weight(each) * f1(each), 0) /
    (counts.reduce((sum, each) => sum + weight(each), 0) || 1);
  return { micro: f1(sumOf(counts)), macro: meanBy(() => 1), weighted: meanBy((each) => each.gold) };
}

function countsFor(topic: string, predicted: Labels, gold: Labels): Counts {
  const holds = (topics: readonly string[]): boolean => topics.includes(topic);
  return {
    right: gold.filter((topics, i) => holds(topics) && holds(predicted[i])).length,
    predicted: predicted.filter(holds).length,
    gold: gold.filter(holds).length,
  };
}

/** What every classifier is taken to predict: the topics likelier than one half, and at least the likeliest. */
export function predictedTopics(probabilities: ArrayLike<number>): number[] {
  const all = Array.from(probabilities);
  const likeliest = all.indexOf(Math.max(...all));
  return [...all.keys()].filter((topic) => topic === likeliest || all[topic] > 0.5);
}
