import { NO_MODEL, TF_IDF } from "./baselines";
import { stemKey } from "./scores";
import type { Answer, Shown, System } from "./system";
import { predictedTopics } from "./topic-scores";

export interface TopicalText {
  readonly text: string;
  readonly topics: readonly string[];
}

type Vector = ReadonlyMap<string, number>;

const NEIGHBOURS = 5;

/** With no model, all the known texts vote on a document's topics. With TF-IDF, the five nearest to it do. */
export function topicBaselines(known: readonly TopicalText[]): System[] {
  const commonest = vote(known);
  const nearest = neighboursAmong(known);
  return [
    { name: NO_MODEL, answer: async (): Promise<Answer> => ({ topics: commonest }) },
    { name: TF_IDF, answer: async ({ text }: Shown): Promise<Answer> => ({ topics: vote(nearest(text)) }) },
  ];
}

function vote(voters: readonly TopicalText[]): string[] {
  const votes = [...tally(voters.flatMap(({ topics }) => topics))];
  return predictedTopics(votes.map(([, count]) => count / voters.length)).map((topic) => votes[topic][0]);
}

/** A text is never its own neighbour. */
function neighboursAmong(known: readonly TopicalText[]): (text: string) => TopicalText[] {
  const bags = known.map(({ text }) => bagOf(text));
  const holders = tally(bags.flatMap((bag) => [...bag.keys()]));
  const weigh = (bag: Vector): [stem: string, weight: number][] => {
    const weights = [...bag].map(
      ([stem, count]) => (1 + Math.log(count)) * Math.log(known.length / (holders.get(stem) ?? known.length)),
    );
    const length = Math.hypot(...weights) || 1;
    return [...bag.keys()].map((stem, i) => [stem, weights[i] / length]);
  };
  const postings = new Map([...holders.keys()].map((stem) => [stem, [] as [text: number, weight: number][]]));
  bags.forEach((bag, i) => weigh(bag).forEach(([stem, weight]) => postings.get(stem)?.push([i, weight])));
  return (text) => {
    const cosines = new Float64Array(known.length);
    for (const [stem, weight] of weigh(bagOf(text))) {
      for (const [i, other] of postings.get(stem) ?? []) cosines[i] += weight * other;
    }
    const others = [...known.keys()].filter((i) => known[i].text !== text);
    return others
      .sort((a, b) => cosines[b] - cosines[a])
      .slice(0, NEIGHBOURS)
      .map((i) => known[i]);
  };
}

function bagOf(text: string): Vector {
  return tally(stemKey(text).split(" "));
}

function tally(items: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}
