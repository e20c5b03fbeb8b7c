import { expect, test } from "vitest";
import { sigmoid } from "../../../server/src/model/matrix";
import { forestLogit } from "../../../server/src/model/ranker";
import { seededRandom } from "../../../server/src/training/random";
import { fitForest } from "../../../server/src/training/ranker/boosting";
import { logisticLoss, rankingLoss } from "../../../server/src/training/ranker/losses";

const OPTIONS = { trees: 120, depth: 2, rate: 0.2, loss: logisticLoss };

/** The first feature decides the label, and the other two are noise. */
function planted() {
  const random = seededRandom(1);
  return Array.from({ length: 2000 }, () => {
    const values = [random(), random(), random()];
    return { values, label: values[0] > 0.7, weight: 1 };
  });
}

test("trees find a threshold", () => {
  const forest = fitForest(planted(), { ...OPTIONS, usable: [0, 1, 2] }, seededRandom(1));
  expect(sigmoid(forestLogit(forest, [0.9, 0.5, 0.5]))).toBeGreaterThan(0.9);
  expect(sigmoid(forestLogit(forest, [0.3, 0.5, 0.5]))).toBeLessThan(0.1);
});

test("trees ask only about the usable features", () => {
  const forest = fitForest(planted(), { ...OPTIONS, usable: [1, 2] }, seededRandom(1));
  expect(forestLogit(forest, [0.9, 0.5, 0.5])).toBe(forestLogit(forest, [0.3, 0.5, 0.5]));
});

test("rows that nothing tells apart get their weighted share", () => {
  const rows = Array.from({ length: 400 }, (_, i) => ({ values: [0], label: i % 2 === 0, weight: i % 2 ? 1 : 3 }));
  const forest = fitForest(rows, { ...OPTIONS, usable: [0] }, seededRandom(1));
  expect(sigmoid(forestLogit(forest, [0]))).toBeCloseTo(0.75, 2);
});

test("the ranking loss pulls a key term above the others of its own list only", () => {
  const rows = [false, true, false, false].map((label) => ({ values: [], label, weight: 1 }));
  const logits = Float32Array.of(1, 0, 1, 0);
  const plain = logisticLoss(rows, logits).gradient;
  const added = rankingLoss([2, 2])(rows, logits).gradient.map((slope, i) => slope - plain[i]);
  expect(added[0]).toBeGreaterThan(0);
  expect(added[1]).toBeCloseTo(-added[0]);
  expect([added[2], added[3]]).toEqual([0, 0]);
});
