import { embedTexts } from "../../model/encoded-text";
import { dot, type Matrix, meanOfRows, row, zeros } from "../../model/matrix";
import { seededRandom } from "../random";
import type { TrainingTools } from "../tools";
import { type Coding, learnDictionary, sparseCodes } from "./sparse-coding";

/** The settings of SZTE-NLP's submission. */
const CODING: Coding = { atoms: 128, lambda: 0.9 };

/** How sparse a given λ makes the codes depends on how long the vectors are. Chosen on the development set. */
const VECTOR_LENGTH = 5;

/**
 * Section 2.1.1 of SZTE-NLP: the sign and index of each coefficient in the sparse code of a word's vector, which is the
 * encoder's for the word alone. The dictionary is learned from the `known` words; the `others` are only coded.
 */
export async function codeFeatures(
  words: { readonly known: readonly string[]; readonly others: readonly string[] },
  { encoder, product }: TrainingTools,
): Promise<(word: string) => string[]> {
  const known = new Set(words.known.map((word) => word.toLowerCase()));
  const all = [...new Set([...known, ...words.others.map((word) => word.toLowerCase())])];
  const vectors = zeros(all.length, encoder.width);
  (await embedTexts(all, encoder)).forEach((vector, i) => row(vectors, i).set(vector));
  standardize(vectors, meanOfRows(vectors, 0, known.size));

  const ofKnown = { ...vectors, rows: known.size, values: vectors.values.subarray(0, known.size * vectors.columns) };
  const dictionary = await learnDictionary(ofKnown, CODING, product, seededRandom(1));
  const codes = await sparseCodes(vectors, dictionary, CODING.lambda, product);
  const features = new Map(all.map((word, i) => [word, signedIndices(row(codes, i))]));
  return (word) => features.get(word.toLowerCase()) ?? [];
}

/** All of an encoder's vectors share one large component, which would take up every code. */
function standardize(vectors: Matrix, mean: Float32Array): void {
  for (let i = 0; i < vectors.rows; i++) {
    const centred = row(vectors, i).map((value, c) => value - mean[c]);
    const scale = VECTOR_LENGTH / (Math.sqrt(dot(centred, centred)) || 1);
    row(vectors, i).set(centred.map((value) => value * scale));
  }
}

function signedIndices(code: Float32Array): string[] {
  return [...code].flatMap((value, j) => (value === 0 ? [] : [`code=${value > 0 ? "+" : "-"}${j}`]));
}
