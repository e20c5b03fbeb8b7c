import { describe, expect, test } from "vitest";
import { runNetwork } from "../../../server/src/model/head";
import { type Matrix, row, sigmoid } from "../../../server/src/model/matrix";
import { openProduct } from "../../../server/src/runtime/onnx-product";
import { networkGradient, randomNetwork } from "../../../server/src/training/head/network";
import { topicGradient } from "../../../server/src/training/head/topic-loss";
import { seededRandom } from "../../../server/src/training/random";

const product = await openProduct();
const random = seededRandom(3);
const noise = (rows: number, columns: number): Matrix => ({
  rows,
  columns,
  values: Float32Array.from({ length: rows * columns }, () => 2 * random() - 1),
});

async function expectSlopes(weights: Float32Array, slopes: Float32Array, loss: () => number | Promise<number>) {
  for (const [i, weight] of [...weights].entries()) {
    weights[i] = weight + 1e-3;
    const above = await loss();
    weights[i] = weight - 1e-3;
    const below = await loss();
    weights[i] = weight;
    expect(slopes[i]).toBeCloseTo((above - below) / 2e-3, 2);
  }
}

describe("the gradient agrees with finite differences", () => {
  test.each([false, true])("for the topic loss (exclusive: %s)", async (exclusive) => {
    const [vectors, topics, salienceLogits] = [noise(5, 4), noise(4, 3), noise(5, 1).values];
    const texts = [
      [0, 1],
      [2, 3, 4],
    ];
    const labels = [[1], [2]];
    const loss = () =>
      texts.reduce((sum, phrases, text) => {
        const weight = phrases.reduce((total, i) => total + sigmoid(salienceLogits[i]), 0);
        const logits = [0, 1, 2].map((t) =>
          phrases.reduce(
            (l, i) =>
              l +
              (sigmoid(salienceLogits[i]) / weight) *
                row(vectors, i).reduce((d, v, c) => d + v * topics.values[3 * c + t], 0),
            0,
          ),
        );
        if (exclusive) return sum + Math.log(logits.reduce((z, l) => z + Math.exp(l), 0)) - logits[labels[text][0]];
        return logits.reduce((total, l, t) => total - Math.log(sigmoid(labels[text].includes(t) ? l : -l)), sum);
      }, 0);
    const phrases = { vectors, salience: salienceLogits.map(sigmoid), counts: [2, 3] };
    const { gradient, slopes } = await topicGradient(phrases, topics, { labels, exclusive }, product);
    await expectSlopes(topics.values, gradient.values, loss);
    await expectSlopes(salienceLogits, slopes, loss);
  });

  test("for a network", async () => {
    const [network, features] = [randomNetwork(4, random, 3), noise(6, 4)];
    const loss = async () =>
      (await runNetwork(network, features, product)).scores.reduce((sum, p) => sum - Math.log(p), 0);
    const { activations, scores } = await runNetwork(network, features, product);
    const gradient = await networkGradient(
      network,
      { features, activations },
      scores.map((p) => p - 1),
      product,
    );
    await expectSlopes(network.hidden.values, gradient.hidden.values, loss);
    await expectSlopes(network.output, gradient.output, loss);
  });
});

test("the runtime's product is a loop's, with either operand transposed", async () => {
  const transpose = ({ rows, columns, values }: Matrix): Matrix => ({
    rows: columns,
    columns: rows,
    values: values.map((_, i) => values[(i % rows) * columns + Math.floor(i / rows)]),
  });
  const [a, b] = [noise(2, 3), noise(3, 4)];
  const expected = Array.from({ length: 8 }, (_, i) =>
    expect.closeTo(
      row(a, i >> 2).reduce((sum, value, k) => sum + value * b.values[4 * k + (i % 4)], 0),
      5,
    ),
  );
  expect([...(await product(a, b)).values]).toEqual(expected);
  expect([...(await product(transpose(a), b, "a")).values]).toEqual(expected);
  expect([...(await product(a, transpose(b), "b")).values]).toEqual(expected);
});
