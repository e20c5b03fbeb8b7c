/**
 * Anchored CorEx (Gallagher, Reing, Kale and Ver Steeg, 2017). Each topic is a hidden yes or no, chosen so that the
 * words of a document are as independent as can be once the topics are known.
 */
import { sigmoid } from "../../model/matrix";
import type { Random } from "../random";

/** Which words each document holds, as indices below `words`. */
export interface Incidence {
  readonly words: number;
  readonly documents: readonly Int32Array[];
}

export interface CorexOptions {
  /** For each topic, its anchor words; none for a free topic. */
  readonly anchors: readonly (readonly number[])[];
  readonly mostRounds: number;
  readonly random: Random;
}

/** Tables over words and topics hold word `i` and topic `j` at `i * topics + j`. */
export interface Corex {
  readonly topics: number;
  /** For the log odds that a topic is on. */
  readonly odds: Evidence;
  /** The mutual information of word and topic, negative where the word speaks against the topic. */
  readonly information: Float64Array;
  /** What each topic explains of the total correlation, in nats. */
  readonly correlations: Float64Array;
}

/** For each topic, the log weight of a document with no words, and what each word adds to it. */
export interface Evidence {
  readonly base: Float32Array;
  readonly perWord: Float32Array;
}

/** p(topic), p(word | topic off) and p(word | topic on). */
interface Marginals {
  readonly prior: Float64Array;
  readonly off: Float64Array;
  readonly on: Float64Array;
}

/** How many times an anchor counts. */
const ANCHOR_STRENGTH = 2;
const LEAST_PROBABILITY = 1e-6;
const LEAST_COUNT = 0.01;
const FIRST_HARDNESS = 20;
const CONVERGED = 1e-5;

export function fitCorex(incidence: Incidence, options: CorexOptions): Corex {
  const topics = options.anchors.length;
  const rates = wordRates(incidence);
  const hardness = new Float64Array(incidence.words).fill(FIRST_HARDNESS);
  const posteriors = firstPosteriors(incidence, options);
  const history: number[] = [];
  let correlations: Float64Array = new Float64Array(topics);
  for (let round = 1; ; round++) {
    const marginals = marginalsOf(incidence, rates, posteriors, topics);
    const information = informationOf(marginals, rates, incidence.documents.length);
    const membership =
      round === 1
        ? Float64Array.from(information, options.random)
        : competeForWords(information, rates, correlations, hardness);
    anchor(membership, options.anchors);
    const off = evidenceOf(
      marginals.prior.map((p) => 1 - p),
      marginals.off,
      rates,
      membership,
    );
    const on = evidenceOf(marginals.prior, marginals.on, rates, membership);
    correlations = updatePosteriors(incidence, off, on, posteriors);
    history.push(correlations.reduce((sum, value) => sum + value));
    const settled = history.length > 10 && Math.abs(history[round - 1] - history[round - 6]) < CONVERGED;
    if (settled || round === options.mostRounds) {
      return facingUp({ topics, odds: difference(on, off), information, correlations });
    }
  }
}

/** For each topic, the log weight of a document with these words. */
export function logWeights({ base, perWord }: Evidence, words: Int32Array): Float64Array {
  const topics = base.length;
  const weights = Float64Array.from(base);
  for (const word of words) for (let j = 0, at = word * topics; j < topics; j++) weights[j] += perWord[at++];
  return weights;
}

/** The words that tell more of this topic than of any other, most telling first. */
export function topWords({ information, topics }: Corex, topic: number): number[] {
  const own: number[] = [];
  for (let at = 0; at < information.length; at += topics) {
    const value = information[at + topic];
    if (value > 0 && information.subarray(at, at + topics).every((other) => other <= value)) own.push(at / topics);
  }
  return own.sort((a, b) => information[b * topics + topic] - information[a * topics + topic]);
}

function wordRates({ words, documents }: Incidence): Float64Array {
  const counts = new Float64Array(words);
  for (const document of documents) for (const word of document) counts[word]++;
  return counts.map((count) => clamp(count, LEAST_COUNT, documents.length - LEAST_COUNT) / documents.length);
}

/** An anchored topic starts on where an anchor occurs; a free one starts at random. */
function firstPosteriors({ documents }: Incidence, { anchors, random }: CorexOptions): Float32Array[] {
  const topicOf = new Map(anchors.flatMap((words, topic) => words.map((word) => [word, topic])));
  return documents.map((document) => {
    const posterior = Float32Array.from(anchors, (words) => (words.length > 0 ? LEAST_PROBABILITY : random()));
    for (const word of document) {
      const topic = topicOf.get(word);
      if (topic !== undefined) posterior[topic] = 1 - LEAST_PROBABILITY;
    }
    return posterior;
  });
}

function marginalsOf(
  { words, documents }: Incidence,
  rates: Float64Array,
  posteriors: readonly Float32Array[],
  topics: number,
): Marginals {
  const size = documents.length;
  const mass = new Float64Array(topics);
  const together = new Float64Array(words * topics);
  documents.forEach((document, d) => {
    const posterior = posteriors[d];
    for (let j = 0; j < topics; j++) {
      const p = posterior[j];
      mass[j] += p;
      // Most topics are off in most documents, and add nothing worth a pass over the words.
      if (p > 2 * LEAST_PROBABILITY) for (const word of document) together[word * topics + j] += p;
    }
  });
  const [off, on] = [new Float64Array(together.length), new Float64Array(together.length)];
  const probability = (value: number): number => clamp(value, LEAST_COUNT / size, 1 - LEAST_COUNT / size);
  for (let i = 0, at = 0; i < words; i++) {
    for (let j = 0; j < topics; j++, at++) {
      on[at] = probability(together[at] / mass[j]);
      off[at] = probability((rates[i] * size - together[at]) / (size - mass[j]));
    }
  }
  return { prior: mass.map((value) => value / size), off, on };
}

function informationOf({ prior, off, on }: Marginals, rates: Float64Array, size: number): Float64Array {
  const information = new Float64Array(on.length);
  // What a sample of this size shows between two independent variables.
  const bias = 1 / (2 * size);
  for (let i = 0, at = 0; i < rates.length; i++) {
    const whole = entropy(rates[i]);
    for (let j = 0; j < prior.length; j++, at++) {
      const explained = whole - prior[j] * entropy(on[at]) - (1 - prior[j]) * entropy(off[at]);
      information[at] = Math.max(0, explained - bias) * Math.sign(on[at] - off[at]);
    }
  }
  return information;
}

/** A soft maximum gives each word to the topic that it tells most of, and hardens while a word is shared. */
function competeForWords(
  information: Float64Array,
  rates: Float64Array,
  correlations: Float64Array,
  hardness: Float64Array,
): Float64Array {
  const topics = correlations.length;
  const membership = new Float64Array(information.length);
  rates.forEach((rate, i) => {
    const whole = entropy(rate);
    let [best, shared] = [0, 0];
    for (let j = 0; j < topics; j++) best = Math.max(best, Math.abs(information[i * topics + j]));
    for (let j = 0, at = i * topics; j < topics; j++, at++) {
      const shortfall = (best - Math.abs(information[at])) / whole;
      shared += membership[at] = Math.exp(-(1 + hardness[i] * Math.abs(correlations[j])) * shortfall);
    }
    if (shared > 1.1) hardness[i] *= 1.3;
  });
  return membership;
}

function anchor(membership: Float64Array, anchors: CorexOptions["anchors"]): void {
  const topics = anchors.length;
  for (const word of anchors.flat()) membership.fill(0, word * topics, (word + 1) * topics);
  anchors.forEach((words, j) => words.forEach((word) => (membership[word * topics + j] = ANCHOR_STRENGTH)));
}

/** log p(y) + Σ α log(p(x | y) / p(x)), split so that only the words that occur need be visited. */
function evidenceOf(prior: Float64Array, given: Float64Array, rates: Float64Array, membership: Float64Array): Evidence {
  const base = prior.map(Math.log);
  const perWord = new Float32Array(given.length);
  for (let i = 0, at = 0; i < rates.length; i++) {
    for (let j = 0; j < prior.length; j++, at++) {
      const absent = Math.log((1 - given[at]) / (1 - rates[i]));
      base[j] += membership[at] * absent;
      perWord[at] = membership[at] * (Math.log(given[at] / rates[i]) - absent);
    }
  }
  return { base: Float32Array.from(base), perWord };
}

/** Returns each topic's mean log normaliser, which is the total correlation that it explains. */
function updatePosteriors(
  { documents }: Incidence,
  off: Evidence,
  on: Evidence,
  posteriors: Float32Array[],
): Float64Array {
  const correlations = new Float64Array(on.base.length);
  documents.forEach((document, d) => {
    const [against, towards] = [logWeights(off, document), logWeights(on, document)];
    for (let j = 0; j < correlations.length; j++) {
      const p = sigmoid(towards[j] - against[j]);
      posteriors[d][j] = clamp(p, LEAST_PROBABILITY, 1 - LEAST_PROBABILITY);
      correlations[j] += p > 0.5 ? towards[j] - Math.log(p) : against[j] - Math.log(1 - p);
    }
  });
  return correlations.map((sum) => sum / documents.length);
}

function difference(on: Evidence, off: Evidence): Evidence {
  return {
    base: on.base.map((weight, j) => weight - off.base[j]),
    perWord: on.perWord.map((weight, at) => weight - off.perWord[at]),
  };
}

/** Off and on are alike to the objective. Swaps them where needed, so that "on" goes with a topic's top word. */
function facingUp(corex: Corex): Corex {
  const { topics, odds, information } = corex;
  for (let j = 0; j < topics; j++) {
    let top = 0;
    for (let at = j; at < information.length; at += topics) {
      if (Math.abs(information[at]) > Math.abs(top)) top = information[at];
    }
    if (top >= 0) continue;
    odds.base[j] *= -1;
    for (let at = j; at < information.length; at += topics) {
      odds.perWord[at] *= -1;
      information[at] *= -1;
    }
  }
  return corex;
}

function entropy(p: number): number {
  return -p * Math.log(p) - (1 - p) * Math.log(1 - p);
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
