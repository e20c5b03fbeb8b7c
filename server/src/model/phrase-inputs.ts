import type { Candidate } from "../phrases/candidates";
import { CLASSES } from "../phrases/units";
import { type Matrix, meanOfRows, zeros } from "./matrix";

/** A passage's token states, and its candidates as ranges of them. */
export interface EncodedPhrases {
  readonly states: Matrix;
  readonly firstToken: Int32Array;
  readonly candidates: readonly Candidate[];
}

/** A row for each candidate. */
export interface PhraseInputs {
  /** `v`, the mean of its token states, and then a one for the bias. */
  readonly vectors: Matrix;
  /** What a salience network sees. */
  readonly features: Matrix;
  /** The cosine of `v` and the passage's mean state. */
  readonly centrality: Float32Array;
}

const LENGTHS = 6;
const SHAPE = 6 + LENGTHS + 4 * CLASSES.length;
/** Brings the product of two states to about the size of one. */
const PRODUCT_SCALE = 4;

export function featureCount(width: number): number {
  return 4 * width + SHAPE;
}

export function phraseInputs({ states, firstToken, candidates }: EncodedPhrases): PhraseInputs {
  const { columns: width, values: state } = states;
  const vectors = zeros(candidates.length, width + 1);
  const features = zeros(candidates.length, featureCount(width));
  const centrality = new Float32Array(candidates.length);
  const mean = meanOfRows(states, 0, states.rows);
  const meanNorm = Math.hypot(...mean);
  candidates.forEach((candidate, i) => {
    const [from, to] = [firstToken[candidate.firstWord], firstToken[candidate.lastWord + 1]];
    const v = vectors.values.subarray(i * vectors.columns, (i + 1) * vectors.columns);
    const x = features.values.subarray(i * features.columns, (i + 1) * features.columns);
    v[width] = 1;
    if (to === from) return;
    for (let token = from; token < to; token++) for (let c = 0; c < width; c++) v[c] += state[token * width + c];
    let along = 0;
    let squares = 0;
    for (let c = 0; c < width; c++) {
      const value = (x[c] = v[c] /= to - from);
      x[width + c] = PRODUCT_SCALE * value * mean[c];
      along += value * mean[c];
      squares += value * value;
    }
    x.set(state.subarray(from * width, (from + 1) * width), 2 * width);
    x.set(state.subarray((to - 1) * width, to * width), 3 * width);
    centrality[i] = along / (Math.sqrt(squares) * meanNorm || 1);
    writeShape(x.subarray(4 * width), candidate, centrality[i], to - from);
  });
  return { vectors, features, centrality };
}

function writeShape(shape: Float32Array, candidate: Candidate, centrality: number, tokens: number): void {
  const { length, startsChunk, endsChunk, linked, classes } = candidate;
  shape.set([1, 4 * centrality, Number(startsChunk), Number(endsChunk), Number(linked), Math.log(tokens / length)]);
  shape[5 + Math.min(length, LENGTHS)] = 1;
  classes.forEach((wordClass, i) => (shape[6 + LENGTHS + i * CLASSES.length + CLASSES.indexOf(wordClass)] = 1));
}
