import type { Span } from "../../markup/block";
import { B, type Chain, E, I, latticeOf, mayFollow, O, S, TAGS } from "../../model/tagger/crf";

/** Where the derivatives are added up; laid out as the chain's scores and transitions are. */
export interface ChainGradient {
  readonly scores: Float32Array;
  readonly transitions: Float32Array;
}

/** The tag of each of `length` words. Tags cannot nest, so of two spans that overlap the shorter is kept. */
export function tagsOf(spans: readonly Span[], length: number): Uint8Array {
  const tags = new Uint8Array(length).fill(O);
  for (const { start, end } of spans.toSorted((a, b) => a.end - a.start - (b.end - b.start))) {
    if (tags.subarray(start, end).some((tag) => tag !== O)) continue;
    tags.fill(I, start, end);
    tags[end - 1] = E;
    tags[start] = end - start === 1 ? S : B;
  }
  return tags;
}

/** The negative log-likelihood of the tags, which are indexed as the rows of the scores are. Adds to `gradient`. */
export function chainLoss(chain: Chain, tags: Uint8Array, gradient: ChainGradient): number {
  const { scores, column, transitions, start, end } = chain;
  const { steps, factors, forward, backward, logPartition } = latticeOf(chain);
  const expected = new Float64Array(TAGS * TAGS);
  let score = 0;
  for (let word = start; word <= end; word++) {
    const step = (word === start ? O : tags[word - 1]) * TAGS + (word === end ? O : tags[word]);
    score += transitions[step];
    gradient.transitions[step] -= 1;
  }
  for (let word = start, at = 0; word < end; word++, at += TAGS) {
    const cell = word * scores.columns + column;
    score += scores.values[cell + tags[word]];
    for (let y = 0; y < TAGS; y++) {
      const marginal = forward[at + y] * backward[at + y];
      gradient.scores[cell + y] += y === tags[word] ? marginal - 1 : marginal;
      if (word === start) gradient.transitions[O * TAGS + y] += marginal;
      if (word === end - 1) gradient.transitions[y * TAGS + O] += marginal;
      const onward = factors[at + y] * backward[at + y];
      for (let x = 0; at > 0 && x < TAGS; x++) expected[x * TAGS + y] += forward[at - TAGS + x] * onward;
    }
  }
  for (let i = 0; i < expected.length; i++) gradient.transitions[i] += expected[i] * steps[i];
  return logPartition - score;
}

/** The spans of the likeliest tagging, by Viterbi's algorithm. */
export function bestSpans({ scores, column, transitions, start, end }: Chain): Span[] {
  interface Path {
    readonly tag: number;
    readonly score: number;
    readonly before?: Path;
  }
  const extend = (paths: readonly Path[], tag: number, gain: number): Path =>
    paths
      .map((before) => {
        const step = mayFollow(before.tag, tag) ? transitions[before.tag * TAGS + tag] : -Infinity;
        return { tag, score: before.score + step + gain, before };
      })
      .reduce((best, path) => (path.score > best.score ? path : best));
  let paths: Path[] = [{ tag: O, score: 0 }];
  for (let word = start; word < end; word++) {
    paths = [O, B, I, E, S].map((tag) => extend(paths, tag, scores.values[word * scores.columns + column + tag]));
  }
  const spans: Span[] = [];
  for (let path = extend(paths, O, 0).before, word = end - 1, close = end; path; path = path.before, word--) {
    if (path.tag === E || path.tag === S) close = word + 1;
    if (path.tag === B || path.tag === S) spans.unshift({ start: word, end: close });
  }
  return spans;
}
