import type { Candidate } from "../phrases/candidates";
import { CLASSES } from "../phrases/units";
import { type Matrix, meanOfRows, row } from "./matrix";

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

/** Room for candidates' inputs, to be used again and again: a passage's take a megabyte. */
export class InputRoom {
  private buffer = new Float32Array();

  /** The inputs of the passages' candidates, in order. They hold until the next call. */
  inputsOf(passages: readonly EncodedPhrases[]): PhraseInputs {
    const width = passages[0].states.columns;
    const rows = passages.reduce((sum, { candidates }) => sum + candidates.length, 0);
    const [vectorsEnd, end] = [rows * (width + 1), rows * (width + 1 + featureCount(width))];
    if (this.buffer.length < end) this.buffer = new Float32Array(2 * end);
    const inputs = {
      vectors: { rows, columns: width + 1, values: this.buffer.subarray(0, vectorsEnd) },
      features: { rows, columns: featureCount(width), values: this.buffer.subarray(vectorsEnd, end) },
      centrality: new Float32Array(rows),
    };
    let at = 0;
    for (const { states, firstToken, candidates } of passages) {
      const mean = meanOfRows(states, 0, states.rows);
      for (const candidate of candidates) {
        const tokens = [firstToken[candidate.firstWord], firstToken[candidate.lastWord + 1]] as const;
        const [v, x] = [row(inputs.vectors, at), row(inputs.features, at)];
        const centrality = (inputs.centrality[at++] = writeStates(x, states, tokens, mean));
        writeShape(x.subarray(4 * width), candidate, centrality, tokens[1] - tokens[0]);
        v.set(x.subarray(0, width));
        v[width] = 1;
      }
    }
    return inputs;
  }
}

/** Writes `v`, `v` times the passage's mean state, and the first and last states. Gives the cosine of `v` and that mean. */
function writeStates(
  x: Float32Array,
  states: Matrix,
  [from, to]: readonly [number, number],
  mean: Float32Array,
): number {
  const { columns: width, values } = states;
  if (to === from) {
    x.fill(0);
    return 0;
  }
  x.set(row(states, from));
  x.set(row(states, from), 2 * width);
  x.set(row(states, to - 1), 3 * width);
  for (let at = (from + 1) * width; at < to * width; at += width)
    for (let c = 0; c < width; c++) x[c] += values[at + c];
  const share = 1 / (to - from);
  let along = 0;
  let squares = 0;
  let meanSquares = 0;
  for (let c = 0; c < width; c++) {
    const value = x[c] * share;
    x[c] = value;
    x[width + c] = PRODUCT_SCALE * value * mean[c];
    along += value * mean[c];
    squares += value * value;
    meanSquares += mean[c] * mean[c];
  }
  return along / (Math.sqrt(squares * meanSquares) || 1);
}

function writeShape(shape: Float32Array, candidate: Candidate, centrality: number, tokens: number): void {
  const { length, startsChunk, endsChunk, linked, classes } = candidate;
  shape.fill(0);
  shape.set([
    1,
    4 * centrality,
    Number(startsChunk),
    Number(endsChunk),
    Number(linked),
    Math.log((tokens || 1) / length),
  ]);
  shape[5 + Math.min(length, LENGTHS)] = 1;
  classes.forEach((wordClass, i) => (shape[6 + LENGTHS + i * CLASSES.length + CLASSES.indexOf(wordClass)] = 1));
}
