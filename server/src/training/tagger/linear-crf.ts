import type { Span } from "../../markup/block";
import { type Matrix, zeros } from "../../model/matrix";
import { type Chain, TAGS } from "../../model/tagger/crf";
import { chainLoss } from "./crf-loss";
import { minimize, type Objective } from "./owlqn";

/** CRFsuite's settings in the SZTE-NLP paper. */
const PENALTY = { l1: 1, l2: 0.001 };

/** A feature has weights for the tags of the word before its own, of its own, and of the word after. */
const WEIGHTS = 3 * TAGS;
const TRANSITIONS = TAGS * TAGS;

/** Words in one long row, cut into chains. */
export interface Sequences {
  readonly words: readonly string[];
  readonly chains: readonly Span[];
}

/**
 * Sequences with their features as numbers. Features depend on a word's spelling alone, so the sums over them
 * are taken once for each distinct word, which is eight times less work than once for each use.
 */
export interface Indexed {
  readonly chains: readonly Span[];
  /** For each word, its row of `features`. */
  readonly kinds: Int32Array;
  readonly features: readonly (readonly number[])[];
  /** The number of parameters: the transitions, then `WEIGHTS` for each feature. */
  readonly size: number;
}

/** Numbers the features of the training words. One that occurs once can never overcome an L1 penalty of 1, and is left out. */
export function indexer(
  training: Sequences,
  featuresOf: (word: string) => string[],
): (sequences: Sequences) => Indexed {
  const uses = new Map<string, number>();
  for (const word of training.words) uses.set(word, (uses.get(word) ?? 0) + 1);
  const counts = new Map<string, number>();
  for (const [word, times] of uses) {
    for (const feature of featuresOf(word)) counts.set(feature, (counts.get(feature) ?? 0) + times);
  }
  const numbers = new Map([...counts].filter(([, count]) => count > 1).map(([feature], i) => [feature, i]));
  return ({ words, chains }) => {
    const kinds = new Map([...new Set(words)].map((word, i) => [word, i]));
    return {
      chains,
      kinds: Int32Array.from(words, (word) => kinds.get(word) ?? 0),
      features: [...kinds.keys()].map((word) => featuresOf(word).flatMap((feature) => numbers.get(feature) ?? [])),
      size: TRANSITIONS + WEIGHTS * numbers.size,
    };
  };
}

export function fitLinearCrf(indexed: Indexed, tags: Uint8Array): Float32Array {
  return minimize(linearLoss(indexed, tags), indexed.size, PENALTY);
}

/** Chooses the spans of a chain. */
export type Decoder = (chain: Chain) => Span[];

export function linearSpans(indexed: Indexed, parameters: Float32Array, decode: Decoder): Span[] {
  const scores = scoresOf(indexed, parameters);
  return indexed.chains.flatMap((chain) => decode({ ...chain, scores, column: 0, transitions: parameters }));
}

export function linearLoss(indexed: Indexed, tags: Uint8Array): Objective {
  return (parameters, gradient) => {
    const scores = scoresOf(indexed, parameters);
    const sums = { scores: new Float32Array(scores.values.length), transitions: gradient };
    let loss = 0;
    for (const { start, end } of indexed.chains) {
      loss += chainLoss({ start, end, scores, column: 0, transitions: parameters }, tags, sums);
    }
    const byKind = new Float32Array(indexed.features.length * WEIGHTS);
    eachNeighbour(indexed, (ofWord, ofKind) => addRange(byKind, ofKind, sums.scores, ofWord, TAGS));
    eachFeature(indexed, (ofKind, ofFeature) => addRange(gradient, ofFeature, byKind, ofKind, WEIGHTS));
    return loss;
  };
}

function scoresOf(indexed: Indexed, parameters: Float32Array): Matrix {
  const byKind = new Float32Array(indexed.features.length * WEIGHTS);
  const scores = zeros(indexed.kinds.length, TAGS);
  eachFeature(indexed, (ofKind, ofFeature) => addRange(byKind, ofKind, parameters, ofFeature, WEIGHTS));
  eachNeighbour(indexed, (ofWord, ofKind) => addRange(scores.values, ofWord, byKind, ofKind, TAGS));
  return scores;
}

/** Visits where each distinct word's sums start, with where the weights of each of its features start. */
function eachFeature({ features }: Indexed, visit: (ofKind: number, ofFeature: number) => void): void {
  for (let kind = 0; kind < features.length; kind++) {
    for (const feature of features[kind]) visit(kind * WEIGHTS, TRANSITIONS + feature * WEIGHTS);
  }
}

/** Visits where each word's scores start, with where the sums that it and its two neighbours add to them start. */
function eachNeighbour({ chains, kinds }: Indexed, visit: (ofWord: number, ofKind: number) => void): void {
  for (const { start, end } of chains) {
    for (let word = start; word < end; word++) {
      for (let other = Math.max(start, word - 1); other <= word + 1 && other < end; other++) {
        visit(word * TAGS, kinds[other] * WEIGHTS + (word - other + 1) * TAGS);
      }
    }
  }
}

function addRange(sum: Float32Array, to: number, more: Float32Array, from: number, length: number): void {
  for (let i = 0; i < length; i++) sum[to + i] += more[from + i];
}
