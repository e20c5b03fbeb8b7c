import type { Span } from "../../markup/block";
import type { Matrix } from "../matrix";

/** BIOES: outside any span; the beginning, inside or end of one; or a span of a single word. */
export const [O, B, I, E, S] = [0, 1, 2, 3, 4];
export const TAGS = 5;

/** Whether `next` may follow `tag`. A chain stands between two unseen words tagged O, so no span is left open. */
export function mayFollow(tag: number, next: number): boolean {
  return (tag === B || tag === I) === (next === I || next === E);
}

/** A linear-chain CRF over the words `start..end`. */
export interface Chain extends Span {
  /** A row for each word. The scores of its tags stand from `column` on, so that several CRFs can share the matrix. */
  readonly scores: Matrix;
  readonly column: number;
  /** The score of tag `y` after tag `x`, at `x * TAGS + y`. */
  readonly transitions: Float32Array;
}

/** The tables of the forward-backward algorithm, `TAGS` numbers a word, scaled so that `forward * backward` is a probability. */
export interface Lattice {
  /** The exponentials of the transitions; 0 where one is forbidden. */
  readonly steps: Float64Array;
  /** The exponentials of the scores, each word's divided by its share of the partition function. */
  readonly factors: Float64Array;
  readonly forward: Float64Array;
  readonly backward: Float64Array;
  readonly logPartition: number;
}

export interface LikelySpan extends Span {
  readonly probability: number;
}

export function latticeOf({ scores, column, transitions, start, end }: Chain): Lattice {
  const size = (end - start) * TAGS;
  const memory = new Float64Array(3 * size + TAGS * TAGS);
  const [factors, forward, backward] = [0, 1, 2].map((i) => memory.subarray(i * size, (i + 1) * size));
  const steps = memory.subarray(3 * size);
  for (let i = 0; i < steps.length; i++) {
    if (mayFollow(Math.floor(i / TAGS), i % TAGS)) steps[i] = Math.exp(transitions[i]);
  }
  let logPartition = 0;
  for (let at = 0, from = start * scores.columns + column; at < size; at += TAGS, from += scores.columns) {
    const outside = scores.values[from + O];
    let total = 0;
    for (let y = 0; y < TAGS; y++) {
      let arriving = at === 0 ? steps[O * TAGS + y] : 0;
      for (let x = 0; at > 0 && x < TAGS; x++) arriving += forward[at - TAGS + x] * steps[x * TAGS + y];
      factors[at + y] = y === O ? 1 : Math.exp(scores.values[from + y] - outside);
      total += forward[at + y] = arriving * factors[at + y];
    }
    for (let y = 0; y < TAGS; y++) {
      forward[at + y] /= total;
      factors[at + y] /= total;
    }
    logPartition += outside + Math.log(total);
  }
  let closing = 0;
  for (let x = 0; x < TAGS; x++) closing += forward[size - TAGS + x] * steps[x * TAGS + O];
  for (let x = 0; x < TAGS; x++) backward[size - TAGS + x] = steps[x * TAGS + O] / closing;
  for (let at = size - TAGS; at > 0; at -= TAGS) {
    for (let y = 0; y < TAGS; y++) {
      const onward = factors[at + y] * backward[at + y];
      for (let x = 0; x < TAGS; x++) backward[at - TAGS + x] += steps[x * TAGS + y] * onward;
    }
  }
  return { steps, factors, forward, backward, logPartition: logPartition + Math.log(closing) };
}

/** Every span of words whose probability, summed over all taggings that hold it, is at least `least`. */
export function likelySpans(chain: Chain, least: number): LikelySpan[] {
  const { steps, factors, forward, backward } = latticeOf(chain);
  const spans: LikelySpan[] = [];
  const offer = (start: number, end: number, probability: number): void => {
    if (probability >= least) spans.push({ start, end, probability });
  };
  for (let start = chain.start; start < chain.end; start++) {
    let at = (start - chain.start) * TAGS;
    offer(start, start + 1, forward[at + S] * backward[at + S]);
    let open = forward[at + B];
    for (let tag = B, end = start + 2; end <= chain.end && open * backward[at + tag] >= least; tag = I, end++) {
      at += TAGS;
      offer(start, end, open * steps[tag * TAGS + E] * factors[at + E] * backward[at + E]);
      open *= steps[tag * TAGS + I] * factors[at + I];
    }
  }
  return spans;
}
