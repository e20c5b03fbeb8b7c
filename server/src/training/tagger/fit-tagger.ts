import type { EncodedText } from "../../model/encoded-text";
import { type Matrix, type Product, row, zeros } from "../../model/matrix";
import { TERM_TYPES } from "../../model/model";
import { TAGS } from "../../model/tagger/crf";
import type { Clusters } from "../../model/tagger/features";
import { inputReader, placeFeatures, runsOf, wordFeatures } from "../../model/tagger/input";
import { type Network, type NetworkInput, runNetwork } from "../../model/tagger/network";
import { CHAINS } from "../../model/tagger/spans";
import type { TaggerWeights } from "../../model/tagger/tagger";
import { Adam } from "../adam";
import type { GoldSpan } from "../evaluation/sets";
import { type Random, seededRandom, shuffled } from "../random";
import { chainLoss, tagsOf } from "./crf-loss";
import { backpropagate } from "./network-gradient";

/** Chosen on SemEval-2017's development set. */
export const FITTING = {
  seed: 1,
  hidden: 64,
  layers: 2,
  epochs: 9,
  /** Passages in a step. */
  batch: 3,
  rate: 0.003,
  decay: 0.1,
  stateDropout: 0.3,
  featureDropout: 0.4,
  hiddenDropout: 0.25,
  /** A feature gets an embedding if this many passages have it. */
  leastPassages: 60,
};
export type Fitting = typeof FITTING;

export interface Example {
  readonly encoded: EncodedText;
  /** Counted in words. */
  readonly spans: readonly GoldSpan[];
}

/** The weights that are fitted, or the derivatives by them. */
export type Weights = Pick<TaggerWeights, "network" | "transitions">;

/** Fits the network and its CRFs together, by Adam with dropout and a rate that falls to zero. */
export async function fitTagger(
  examples: readonly Example[],
  clusters: Clusters,
  product: Product,
  report: (fraction: number) => void,
  fitting: Fitting = FITTING,
): Promise<TaggerWeights> {
  const random = seededRandom(fitting.seed);
  const features = commonFeatures(examples, clusters, fitting.leastPassages);
  const inputOf = inputReader(features, clusters);
  const lessons = examples.map((example) => ({ example, input: inputOf(example.encoded) }));
  const sizes = { ...fitting, width: examples[0].encoded.states.columns, features: features.length };
  const [weights, gradient] = [randomWeights(sizes, random), zeroWeights(sizes)];
  const optimizers = arraysOf(weights).map((values) => new Adam(values, fitting.decay));
  const dropout = dropoutOf(fitting, random);
  const steps = fitting.epochs * lessons.length;
  for (let step = 0; step < steps;) {
    report(step / steps);
    for (const { example, input } of shuffled(lessons, random)) {
      await addGradient({ weights, gradient }, example, dropout.input(input), product, dropout);
      if (++step % fitting.batch !== 0) continue;
      const rate = fitting.rate * Math.min(step / (0.05 * steps), 1 - step / steps);
      arraysOf(gradient).forEach((values, i) => {
        optimizers[i].step(values, rate);
        values.fill(0);
      });
    }
  }
  return { ...weights, features, clusters };
}

export interface Dropout {
  readonly input: (input: NetworkInput) => NetworkInput;
  readonly hidden: (activation: Matrix) => void;
  /** What `hidden` multiplies the surviving activations by. */
  readonly boost: number;
}

/** Returns the negative log-likelihood of an example's spans under all the CRFs, and adds its gradient. */
export async function addGradient(
  { weights, gradient }: { weights: Weights; gradient: Weights },
  { encoded, spans }: Example,
  input: NetworkInput,
  product: Product,
  dropout: Omit<Dropout, "input">,
): Promise<number> {
  const pass = await runNetwork(weights.network, input, product, dropout.hidden);
  const byScores = zeros(pass.scores.rows, pass.scores.columns);
  const runs = runsOf(encoded);
  let loss = 0;
  [...TERM_TYPES.map((type) => spans.filter((span) => span.type === type)), spans].forEach((gold, i) => {
    const tags = tagsOf(gold, encoded.words.length);
    const chain = { scores: pass.scores, column: i * TAGS, transitions: row(weights.transitions, i) };
    const sums = { scores: byScores.values, transitions: row(gradient.transitions, i) };
    for (const run of runs) loss += chainLoss({ ...chain, ...run }, tags, sums);
  });
  const networks = { network: weights.network, gradient: gradient.network };
  await backpropagate(networks, { ...input, ...pass }, byScores, dropout.boost, product);
  return loss;
}

function commonFeatures(examples: readonly Example[], clusters: Clusters, leastPassages: number): string[] {
  const passages = new Map<string, number>();
  for (const { encoded } of examples) {
    const words = [...new Set(encoded.words.map((word) => word.text))];
    const features = [...words.map((word) => wordFeatures(word, clusters)), ...placeFeatures(encoded)];
    for (const feature of new Set(features.flat())) passages.set(feature, (passages.get(feature) ?? 0) + 1);
  }
  return [...passages].filter(([, count]) => count >= leastPassages).map(([feature]) => feature);
}

interface Sizes {
  readonly width: number;
  readonly features: number;
  readonly hidden: number;
  readonly layers: number;
}

export function zeroWeights({ width, features, hidden, layers }: Sizes): Weights {
  const network: Network = {
    input: zeros(width, hidden),
    embeddings: zeros(features, hidden),
    convolutions: Array.from({ length: layers }, () => zeros(hidden, 3 * hidden)),
    output: zeros(hidden, CHAINS * TAGS),
  };
  return { network, transitions: zeros(CHAINS, TAGS * TAGS) };
}

function randomWeights(sizes: Sizes, random: Random): Weights {
  const weights = zeroWeights(sizes);
  const { input, convolutions, output } = weights.network;
  for (const { values, rows, columns } of [input, ...convolutions, output]) {
    const range = 1 / Math.sqrt(rows + columns);
    for (let i = 0; i < values.length; i++) values[i] = range * (2 * random() - 1);
  }
  return weights;
}

export function arraysOf({ network, transitions }: Weights): Float32Array[] {
  const { input, embeddings, convolutions, output } = network;
  return [input, embeddings, ...convolutions, output, transitions].map((matrix) => matrix.values);
}

const MASK_LENGTH = 1 << 16;

function dropoutOf({ stateDropout, featureDropout, hiddenDropout }: Fitting, random: Random): Dropout {
  // Drawing a number for each activation would take longer than the products do: each row takes a stretch of one long mask.
  const dropper = (rate: number): ((matrix: Matrix) => void) => {
    const mask = Float32Array.from({ length: 2 * MASK_LENGTH }, () => (random() < rate ? 0 : 1 / (1 - rate)));
    return ({ values, columns }) => {
      for (let at = 0; at < values.length; at += columns) {
        const from = Math.floor(random() * MASK_LENGTH);
        for (let c = 0; c < columns; c++) values[at + c] *= mask[from + c];
      }
    };
  };
  const dropStates = dropper(stateDropout);
  return {
    input({ states, features }) {
      const dropped = { ...states, values: states.values.slice() };
      dropStates(dropped);
      return { states: dropped, features: features.map((rows) => rows.filter(() => random() >= featureDropout)) };
    },
    hidden: dropper(hiddenDropout),
    boost: 1 / (1 - hiddenDropout),
  };
}
