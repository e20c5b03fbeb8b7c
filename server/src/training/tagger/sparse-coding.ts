import { dot, type Matrix, type Product, row, zeros } from "../../model/matrix";
import { type Random, shuffled } from "../random";

export interface Coding {
  /** K, the size of the dictionary. */
  readonly atoms: number;
  readonly lambda: number;
}

const ROUNDS = 15;
const MOST_SWEEPS = 100;
const SETTLED = 1e-4;

/** The dictionary D, a row for each atom, that with the codes α minimises ‖W − αD‖² + λ‖α‖₁. No atom is longer than 1. */
export async function learnDictionary(
  vectors: Matrix,
  { atoms, lambda }: Coding,
  product: Product,
  random: Random,
): Promise<Matrix> {
  const dictionary = zeros(atoms, vectors.columns);
  const order = shuffled([...Array(vectors.rows).keys()], random);
  for (let k = 0; k < atoms; k++) setAtom(row(dictionary, k), row(vectors, order[k % order.length]));
  for (let round = 0; round < ROUNDS; round++) {
    const codes = await sparseCodes(vectors, dictionary, lambda, product);
    improveAtoms(dictionary, await product(codes, codes, "a"), await product(codes, vectors, "a"));
  }
  return dictionary;
}

/** For each vector, the lasso's solution, by coordinate descent. */
export async function sparseCodes(
  vectors: Matrix,
  dictionary: Matrix,
  lambda: number,
  product: Product,
): Promise<Matrix> {
  const gram = await product(dictionary, dictionary, "b");
  const correlations = await product(vectors, dictionary, "b");
  const codes = zeros(vectors.rows, dictionary.rows);
  for (let i = 0; i < vectors.rows; i++) descend(row(codes, i), row(correlations, i), gram.values, lambda / 2);
  return codes;
}

/** `residual` holds each atom's product with what the code leaves unexplained. */
function descend(code: Float32Array, residual: Float32Array, gram: Float32Array, threshold: number): void {
  const size = code.length;
  for (let sweep = 0, largest = Infinity; sweep < MOST_SWEEPS && largest > SETTLED; sweep++) {
    largest = 0;
    for (let k = 0; k < size; k++) {
      const square = gram[k * size + k];
      const pull = residual[k] + square * code[k];
      const change = (Math.abs(pull) > threshold ? (pull - Math.sign(pull) * threshold) / square : 0) - code[k];
      if (change === 0) continue;
      code[k] += change;
      for (let j = 0; j < size; j++) residual[j] -= change * gram[k * size + j];
      largest = Math.max(largest, Math.abs(change));
    }
  }
}

/** One sweep of block coordinate descent over the atoms, given αᵀα and αᵀW. */
function improveAtoms(dictionary: Matrix, codeGram: Matrix, targets: Matrix): void {
  for (let k = 0; k < dictionary.rows; k++) {
    const shares = row(codeGram, k);
    if (shares[k] === 0) continue;
    const best = row(targets, k).slice();
    shares.forEach((share, j) => {
      const atom = row(dictionary, j);
      for (let c = 0; j !== k && c < best.length; c++) best[c] -= share * atom[c];
    });
    const unbounded = best.map((value) => value / shares[k]);
    setAtom(row(dictionary, k), unbounded);
  }
}

function setAtom(atom: Float32Array, direction: Float32Array): void {
  const length = Math.max(1, Math.sqrt(dot(direction, direction)));
  atom.set(direction.map((value) => value / length));
}
