const TABULATED = 1 << 16;
const TABLE = Float64Array.from({ length: TABULATED }, (_, n) => (n === 0 ? 0 : n * Math.log(n)));

function nLogN(n: number): number {
  return n < TABULATED ? TABLE[n] : n * Math.log(n);
}

/** What the sum of n log n gains when two counts become one. */
export function pooled(a: number, b: number): number {
  return a === 0 || b === 0 ? 0 : nLogN(a + b) - nLogN(a) - nLogN(b);
}

/** The bigrams of a word or of a whole class, counted by the class of the other word. */
export interface Profile {
  readonly after: Int32Array;
  readonly before: Int32Array;
  /** The bigrams within it, which `after` and `before` leave out. */
  readonly inner: number;
  /** How often its words occur. */
  readonly total: number;
}

/**
 * The bigram counts of a partition of the words. Up to a constant, the log-likelihood of Brown's class model is
 * the sum of n log n over these counts, less twice that sum over the classes' totals.
 */
export class ClassBigrams {
  /** `after[c][d]` and `before[d][c]` both count class `c` followed by `d`, so that either is read along a row. */
  readonly after: Int32Array[];
  readonly before: Int32Array[];
  readonly totals: Int32Array;

  constructor(readonly size: number) {
    this.after = Array.from({ length: size }, () => new Int32Array(size));
    this.before = Array.from({ length: size }, () => new Int32Array(size));
    this.totals = new Int32Array(size);
  }

  count(first: number, second: number, times: number): void {
    this.after[first][second] += times;
    this.before[second][first] += times;
  }

  /** Puts words into a class, or with a sign of -1 takes them out of it. */
  add({ after, before, inner, total }: Profile, to: number, sign = 1): void {
    for (let c = 0; c < this.size; c++) {
      if (after[c] > 0) this.count(to, c, sign * after[c]);
      if (before[c] > 0) this.count(c, to, sign * before[c]);
    }
    this.count(to, to, sign * inner);
    this.totals[to] += sign * total;
  }

  /** Empties a class, and returns what it held. */
  take(c: number): Profile {
    const [after, before] = [this.after[c].with(c, 0), this.before[c].with(c, 0)];
    const profile = { after, before, inner: this.after[c][c], total: this.totals[c] };
    this.add(profile, c, -1);
    return profile;
  }

  /** For words that were taken out: the log-likelihood if they join each class, less that if they stay on their own. */
  gains({ after, before, inner, total }: Profile): Float64Array {
    const gains = new Float64Array(this.size);
    for (let c = 0; c < this.size; c++) {
      if (after[c] > 0) addPooled(gains, this.before[c], after[c]);
      if (before[c] > 0) addPooled(gains, this.after[c], before[c]);
    }
    for (let c = 0; c < this.size; c++) {
      // Four counts meet in the class's own cell, and the loop above pooled only two pairs of them.
      const own = this.after[c][c];
      const corner = pooled(own + after[c], before[c] + inner) + pooled(before[c], inner) - pooled(own, before[c]);
      gains[c] += corner - 2 * pooled(this.totals[c], total);
    }
    return gains;
  }
}

function addPooled(gains: Float64Array, counts: Int32Array, count: number): void {
  const alone = nLogN(count);
  for (let c = 0; c < gains.length; c++) gains[c] += nLogN(counts[c] + count) - nLogN(counts[c]) - alone;
}
