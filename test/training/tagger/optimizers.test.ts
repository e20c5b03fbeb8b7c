import { expect, test } from "vitest";
import { cosine, dot, row, zeros } from "../../../server/src/model/matrix";
import { openProduct } from "../../../server/src/runtime/onnx-product";
import { seededRandom } from "../../../server/src/training/random";
import { minimize } from "../../../server/src/training/tagger/owlqn";
import { learnDictionary, sparseCodes } from "../../../server/src/training/tagger/sparse-coding";
import { randomMatrix } from "../../model/tagger/taggings";

const product = await openProduct();

test("OWL-QN finds the elastic net's closed form, with exact zeros", () => {
  const [targets, curvatures] = [
    [3, -2, 0.2, -0.01, 0.5],
    [1, 10, 1, 20, 4],
  ];
  const objective = (point: Float32Array, gradient: Float32Array) =>
    targets.reduce((sum, target, i) => {
      gradient[i] += 2 * curvatures[i] * (point[i] - target);
      return sum + curvatures[i] * (point[i] - target) ** 2;
    }, 0);
  const found = minimize(objective, 5, { l1: 1, l2: 0.5 });
  // (2 c t - sign(t)) / (2 c + 1), or zero where |2 c t| < 1.
  const near = (value: number) => expect.closeTo(value, 2);
  expect([...found]).toEqual([near(5 / 3), near(-39 / 21), 0, 0, near(3 / 9)]);
});

test("a sparse code meets the lasso's conditions for a minimum", async () => {
  const random = seededRandom(1);
  const [vectors, dictionary, lambda] = [randomMatrix(5, 8, random, 2), randomMatrix(6, 8, random, 0.5), 0.9];
  const codes = await sparseCodes(vectors, dictionary, lambda, product);
  const rebuilt = await product(codes, dictionary);
  expect(new Set(codes.values.map(Math.sign))).toEqual(new Set([-1, 0, 1]));
  for (let i = 0; i < vectors.rows; i++) {
    const residual = row(vectors, i).map((value, c) => value - row(rebuilt, i)[c]);
    row(codes, i).forEach((coefficient, k) => {
      const pull = 2 * dot(residual, row(dictionary, k));
      if (coefficient === 0) expect(Math.abs(pull)).toBeLessThan(lambda + 1e-3);
      else expect(pull).toBeCloseTo(lambda * Math.sign(coefficient), 2);
    });
  }
});

test("the dictionary finds the atoms that the vectors were made of", async () => {
  const random = seededRandom(1);
  const atoms = randomMatrix(4, 30, random);
  const codes = zeros(300, 4);
  codes.values.set(codes.values.map(() => (random() < 0.3 ? 2 * random() - 1 : 0)));
  const dictionary = await learnDictionary(await product(codes, atoms), { atoms: 6, lambda: 0.9 }, product, random);
  const learned = Array.from({ length: 6 }, (_, k) => row(dictionary, k));
  for (const atom of learned) expect(dot(atom, atom)).toBeLessThan(1.001);
  for (let k = 0; k < 4; k++) {
    expect(Math.max(...learned.map((atom) => Math.abs(cosine(atom, row(atoms, k)))))).toBeGreaterThan(0.98);
  }
});
