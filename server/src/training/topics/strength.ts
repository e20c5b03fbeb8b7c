/**
 * CorEx sees only whether a word occurs, so one anchor in passing turns a topic on, and so do the common words of its
 * field: an abstract gets six topics. Its author would accept those that the text comes back to, and that it resembles.
 */
import type { Bag } from "./vocabulary";

interface ScoredDocument {
  readonly bag: Bag;
  readonly field?: string;
  /** CorEx's log odds for each topic. */
  readonly logOdds: ArrayLike<number>;
}

/** A document shows what its likeliest topic looks like if it uses the anchors this often. */
const EXEMPLARY_USES = 2;
/** A topic this rare among a field's examples counts for three quarters there; one that never occurs, for half. */
const RARE_IN_FIELD = 0.005;

/** For each document and topic: the cosine to the topic's clearest documents, raised by each use of an anchor. */
export function topicStrengths(
  documents: readonly ScoredDocument[],
  anchors: readonly (readonly number[])[],
  words: number,
): Float64Array[] {
  const topics = anchors.length;
  const topicOf = new Map(anchors.flatMap((own, topic) => own.map((word) => [word, topic])));
  const uses = documents.map(({ bag }) => anchorUses(bag, topicOf, topics));
  const exemplified = documents.map(({ logOdds }, d) => clearestTopic(logOdds, uses[d]));
  const vectors = unitVectors(documents, words);
  const centroids = centroidsOf(documents, vectors, exemplified, words, topics);
  const fit = fieldFit(documents, exemplified, topics);
  return documents.map(({ bag, field, logOdds }, d) => {
    const cosines = new Float64Array(topics);
    bag.words.forEach((word, i) => {
      for (let j = 0; j < topics; j++) cosines[j] += vectors[d][i] * centroids[word * topics + j];
    });
    return cosines.map((cosine, j) => (logOdds[j] > 0 ? cosine * (1 + Math.log1p(uses[d][j])) * fit(field, j) : 0));
  });
}

function anchorUses({ words, counts }: Bag, topicOf: ReadonlyMap<number, number>, topics: number): Uint16Array {
  const uses = new Uint16Array(topics);
  words.forEach((word, i) => {
    const topic = topicOf.get(word);
    if (topic !== undefined) uses[topic] += counts[i];
  });
  return uses;
}

function clearestTopic(logOdds: ArrayLike<number>, uses: Uint16Array): number | undefined {
  let best: number | undefined;
  uses.forEach((count, j) => {
    if (count < EXEMPLARY_USES || logOdds[j] <= 0) return;
    if (best === undefined || count * logOdds[j] > uses[best] * logOdds[best]) best = j;
  });
  return best;
}

/** TF-IDF, a number for each word of the document's bag. */
function unitVectors(documents: readonly ScoredDocument[], words: number): Float32Array[] {
  const holders = new Int32Array(words);
  for (const { bag } of documents) for (const word of bag.words) holders[word]++;
  return documents.map(({ bag }) => {
    const weights = Float32Array.from(
      bag.words,
      (word, i) => (1 + Math.log(bag.counts[i])) * Math.log(documents.length / holders[word]),
    );
    const length = Math.hypot(...weights) || 1;
    return weights.map((weight) => weight / length);
  });
}

/** Square roots keep a topic's one commonest word from being all of it. */
function centroidsOf(
  documents: readonly ScoredDocument[],
  vectors: readonly Float32Array[],
  exemplified: readonly (number | undefined)[],
  words: number,
  topics: number,
): Float64Array {
  const sums = new Float64Array(words * topics);
  const totals = new Float64Array(topics);
  exemplified.forEach((topic, d) => {
    if (topic === undefined) return;
    documents[d].bag.words.forEach((word, i) => {
      sums[word * topics + topic] += vectors[d][i];
      totals[topic] += vectors[d][i];
    });
  });
  return sums.map((sum, at) => Math.sqrt(sum / (totals[at % topics] || 1)));
}

/** Between 0 and 1: how much at home a topic is in a field. The "portfolio" of a solver is not finance. */
function fieldFit(
  documents: readonly ScoredDocument[],
  exemplified: readonly (number | undefined)[],
  topics: number,
): (field: string | undefined, topic: number) => number {
  const fields = new Map(documents.map(({ field }) => [field, { size: 0, examples: new Float64Array(topics) }]));
  exemplified.forEach((topic, d) => {
    const field = fields.get(documents[d].field);
    if (topic === undefined || !field) return;
    field.size++;
    field.examples[topic]++;
  });
  return (name, topic) => {
    const field = fields.get(name);
    const share = field?.size ? field.examples[topic] / field.size : 0;
    return (share + RARE_IN_FIELD / 2) / (share + RARE_IN_FIELD);
  };
}
