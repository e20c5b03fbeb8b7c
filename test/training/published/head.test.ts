import { beforeAll, describe, expect, test } from "vitest";
import { meanOfRows, type Product } from "../../../server/src/model/matrix";
import { openProduct } from "../../../server/src/runtime/onnx-product";
import { blockStarts, tokenBlocks } from "../../../server/src/training/published/blocks";
import { randomHead } from "../../../server/src/training/published/fit";
import { jointGradient } from "../../../server/src/training/published/gradient";
import { runHead } from "../../../server/src/training/published/network";
import { relevances } from "../../../server/src/training/published/systems";
import { seededRandom } from "../../../server/src/training/random";

const matrix = (...rows: number[][]) => ({
  rows: rows.length,
  columns: rows[0].length,
  values: Float32Array.from(rows.flat()),
});

let product: Product;
beforeAll(async () => {
  product = await openProduct();
});

test("equation 1, worked by hand", async () => {
  const head = {
    projection: matrix([1, 0], [0, 1]),
    classifier: matrix([Math.log(3), 0], [0, 0], [0, 0]),
    phraseClassifier: matrix([Math.log(2), 0], [0, Math.log(3)], [0, -Math.log(3)]),
  };
  // g(h_CLS) = (1, 0) and g(h_1) = (3, 2), so z = (2, 2), and its logits are log 4 and log 3.
  const states = matrix([1, -5], [3, 2]);
  const sigmoids = await runHead(head, states, false, product);
  expect([...sigmoids.block, ...sigmoids.phrases.values]).toEqual(
    [3 / 4, 1 / 2, 4 / 5, 3 / 4].map((p) => expect.closeTo(p)),
  );
  const softmax = await runHead(head, states, true, product);
  expect([...softmax.block, ...softmax.phrases.values]).toEqual(
    [3 / 4, 1 / 4, 4 / 7, 3 / 7].map((p) => expect.closeTo(p)),
  );
});

test("relevance is the highest over the predicted topics alone, with either sign", () => {
  const pass = { block: Float32Array.of(0.75, 0.625, 0.25), phrases: matrix([0.5, 0.75, 0], [1, 0.75, 0]) };
  expect(relevances(pass, 1)).toEqual([0.25, -0.125]);
  expect(relevances(pass, -1)).toEqual([0.125, 0.25]);
});

describe.each([
  { exclusive: false, topics: [0, 2] },
  { exclusive: true, topics: [1] },
])("the joint loss, exclusive: $exclusive", ({ exclusive, topics }) => {
  const alpha = 0.3;
  const crossEntropy = (probabilities: Float32Array) =>
    -[...probabilities].reduce(
      (sum, p, t) => sum + (topics.includes(t) ? Math.log(p) : exclusive ? 0 : Math.log(1 - p)),
      0,
    );

  test.each(["projection", "classifier", "phraseClassifier"] as const)(
    "has the finite differences of the %s",
    async (layer) => {
      const random = seededRandom(5);
      const head = randomHead(4, 3, random);
      const states = matrix(...Array.from({ length: 4 }, () => Array.from({ length: 4 }, () => 4 * random() - 2)));
      const loss = async () => {
        const { block, phrases } = await runHead(head, states, exclusive, product);
        return (1 - alpha) * crossEntropy(block) + alpha * crossEntropy(meanOfRows(phrases, 0, phrases.rows));
      };
      const gradient = (await jointGradient(head, { states, topics }, { exclusive, alpha }, product))[layer].values;
      const weights = head[layer].values;
      for (let i = weights.length - 1; i >= 0; i -= 7) {
        const [weight, step] = [weights[i], 0.001];
        weights[i] = weight + step;
        const above = await loss();
        weights[i] = weight - step;
        const below = await loss();
        weights[i] = weight;
        expect(gradient[i]).toBeCloseTo((above - below) / (2 * step), 3);
      }
    },
  );
});

describe("blocks", () => {
  test("hold 512 tokens with the two special ones, and overlap by 128", () => {
    expect([0, 510, 511, 892, 893].map(blockStarts)).toEqual([[0], [0], [0, 382], [0, 382], [0, 382, 764]]);
  });

  test("give each phrase the sum of its own tokens, in every block that holds it whole", async () => {
    const ids: Record<string, number> = { steam: 100, turbine: 20 };
    const text = `${". ".repeat(400)}The steam turbine ${". ".repeat(105)}The steam turbine.`;
    const blocks = await tokenBlocks(text, {
      name: "ids as states",
      width: 1,
      window: 256,
      tokenizer: { opening: 7, closing: 8, ids: (word) => [ids[word] ?? 1] },
      encoder: { encode: async (windows) => windows.map((window) => matrix(...[...window].map((id) => [id]))) },
    });
    expect(blocks.map(({ states }) => [...states.values])).toEqual([
      [7, 120],
      [7, 120, 120],
    ]);
  });
});
