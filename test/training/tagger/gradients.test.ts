import { expect, test } from "vitest";
import { GAP } from "../../../server/src/markup/block";
import { type Matrix } from "../../../server/src/model/matrix";
import { splitWords } from "../../../server/src/phrases/words";
import { openProduct } from "../../../server/src/runtime/onnx-product";
import { seededRandom } from "../../../server/src/training/random";
import { bestSpans, chainLoss, tagsOf } from "../../../server/src/training/tagger/crf-loss";
import { addGradient, arraysOf, zeroWeights } from "../../../server/src/training/tagger/fit-tagger";
import { indexer, linearLoss } from "../../../server/src/training/tagger/linear-crf";
import { allTaggings, randomChain, randomMatrix } from "../../model/tagger/taggings";

/** Each derivative must lie between the loss's two one-sided differences, which part only at a rectifier's kink. */
async function expectGradient(gradient: Float32Array, values: Float32Array, loss: () => number | Promise<number>) {
  const step = 2 ** -9;
  const here = await loss();
  expect(gradient.some((value) => Math.abs(value) > 0.05)).toBe(true);
  for (const [i, value] of values.entries()) {
    values[i] = value + step;
    const above = await loss();
    values[i] = value - step;
    const below = await loss();
    values[i] = value;
    const slopes = [(above - here) / step, (here - below) / step];
    expect(gradient[i]).toBeGreaterThan(Math.min(...slopes) - 0.002);
    expect(gradient[i]).toBeLessThan(Math.max(...slopes) + 0.002);
  }
}

const sumsFor = ({ scores, transitions }: { scores: Matrix; transitions: Float32Array }) => ({
  scores: new Float32Array(scores.values.length),
  transitions: new Float32Array(transitions.length),
});

test("spans become BIOES tags, and of two that overlap the shorter is kept", () => {
  const spans = [0, 0, 4].map((start, i) => ({ start, end: [4, 3, 5][i] }));
  expect([...tagsOf(spans, 6)].map((tag) => "OBIES"[tag]).join("")).toBe("BIEOSO");
});

test.each([1, 2, 5])("over %i words, the loss and Viterbi's tagging agree with trying every tagging", (length) => {
  for (let seed = 0; seed < 10; seed++) {
    const chain = randomChain(length, seededRandom(seed));
    const taggings = allTaggings(chain).sort((a, b) => b.probability - a.probability);
    expect(bestSpans(chain)).toEqual(taggings[0].spans);
    for (const { spans, probability } of taggings) {
      expect(chainLoss(chain, tagsOf(spans, chain.end), sumsFor(chain))).toBeCloseTo(-Math.log(probability), 6);
    }
  }
});

test("a chain's gradient", async () => {
  const chain = randomChain(5, seededRandom(1));
  const tags = tagsOf([{ start: 2, end: 5 }], chain.end);
  const gradient = sumsFor(chain);
  chainLoss(chain, tags, gradient);
  const loss = () => chainLoss(chain, tags, sumsFor(chain));
  await expectGradient(gradient.scores, chain.scores.values, loss);
  await expectGradient(gradient.transitions, chain.transitions, loss);
});

test("the linear CRF's gradient", async () => {
  const chains = [0, 4].map((start) => ({ start, end: start + 4 }));
  const sequences = { words: "the zinc oxide film the tin film grows".split(" "), chains };
  const indexed = indexer(sequences, (word) => [word, `length=${word.length}`])(sequences);
  const loss = linearLoss(indexed, tagsOf([{ start: 1, end: 4 }], 8));
  const point = randomMatrix(1, indexed.size, seededRandom(1)).values;
  const gradient = new Float32Array(indexed.size);
  loss(point, gradient);
  await expectGradient(gradient, point, () => loss(point, new Float32Array(indexed.size)));
});

test("the network's gradient, through dropout and all four CRFs", async () => {
  const [random, product] = [seededRandom(1), await openProduct()];
  const sizes = { width: 3, features: 2, hidden: 4, layers: 2 };
  const [weights, gradient] = [zeroWeights(sizes), zeroWeights(sizes)];
  for (const values of arraysOf(weights)) values.set(randomMatrix(1, values.length, random, 0.4).values);
  const text = `we anneal zinc oxide ${GAP} films`;
  const spans = [
    { start: 1, end: 4, type: "Process" },
    { start: 2, end: 4, type: "Material" },
  ];
  const example = { encoded: { text, words: splitWords(text) }, spans };
  const input = { states: randomMatrix(6, 3, random, 2), features: [[0], [], [0, 1], [1], [], [1]] };
  const hidden = ({ values }: Matrix) => values.set(values.map((value, i) => (i % 5 === 0 ? 0 : 1.25 * value)));
  const loss = (sums = zeroWeights(sizes)) =>
    addGradient({ weights, gradient: sums }, example as never, input, product, { hidden, boost: 1.25 });
  await loss(gradient);
  for (const [i, values] of arraysOf(weights).entries()) await expectGradient(arraysOf(gradient)[i], values, loss);
});
