import { sigmoid } from "../../model/matrix";

export interface Row {
  readonly values: readonly number[];
  readonly label: boolean;
  readonly weight: number;
}

/** A loss's first and second derivative at each row's logit. */
export interface Slopes {
  readonly gradient: Float32Array;
  readonly curvature: Float32Array;
}

export type Loss = (rows: readonly Row[], logits: Float32Array) => Slopes;

/** How much the order within a list counts, against the logistic loss that keeps the scores near probabilities. */
const ORDER_WEIGHT = 10;

export function logisticLoss(rows: readonly Row[], logits: Float32Array): Slopes {
  const slopes = { gradient: new Float32Array(rows.length), curvature: new Float32Array(rows.length) };
  rows.forEach(({ label, weight }, i) => {
    const probability = sigmoid(logits[i]);
    slopes.gradient[i] = weight * (probability - Number(label));
    slopes.curvature[i] = weight * probability * (1 - probability);
  });
  return slopes;
}

/** The logistic loss and LambdaRank's (Burges et al. 2006), for rows that stand in lists of these lengths. */
export function rankingLoss(lengths: readonly number[]): Loss {
  return (rows, logits) => {
    const slopes = logisticLoss(rows, logits);
    let first = 0;
    for (const length of lengths) {
      const list = Array.from({ length }, (_, i) => first + i).sort((a, b) => logits[b] - logits[a]);
      addPairs(slopes, list, rows, logits);
      first += length;
    }
    return slopes;
  };
}

/** Each pair of a key term and another counts by what swapping the two would do to the list's NDCG. */
function addPairs(slopes: Slopes, bestFirst: readonly number[], rows: readonly Row[], logits: Float32Array): void {
  const discounts = bestFirst.map((_, rank) => 1 / Math.log2(rank + 2));
  const keyCount = bestFirst.filter((at) => rows[at].label).length;
  const ideal = discounts.slice(0, keyCount).reduce((sum, discount) => sum + discount, 0);
  bestFirst.forEach((key, keyRank) => {
    if (!rows[key].label) return;
    bestFirst.forEach((other, otherRank) => {
      if (rows[other].label) return;
      const stake = (ORDER_WEIGHT * rows[key].weight * Math.abs(discounts[keyRank] - discounts[otherRank])) / ideal;
      const wrong = sigmoid(logits[other] - logits[key]);
      slopes.gradient[key] -= stake * wrong;
      slopes.gradient[other] += stake * wrong;
      slopes.curvature[key] += stake * wrong * (1 - wrong);
      slopes.curvature[other] += stake * wrong * (1 - wrong);
    });
  });
}
