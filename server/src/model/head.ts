import { dot, type Matrix, type Product, row, sigmoid } from "./matrix";
import { featureCount } from "./phrase-inputs";
import { matrixOf, packTensors, unpackTensors } from "./tensors";

/** One hidden layer, from a candidate's features to a number between 0 and 1. */
export interface Network {
  readonly hidden: Matrix;
  /** A weight for each hidden unit, then the bias. */
  readonly output: Float32Array;
}

/** The INSPECT head. A text's topic logits are `l = sum(w * (W v + b)) / sum(w)` over its phrases. */
export interface Head {
  /** `w` is its square root. It learns from topics and titles, and so from no keyphrase labels. */
  readonly salience: Network;
  /** Whether a phrase would be in a keyword list. Only the ranker uses it. */
  readonly keyness: Network;
  /** `W`, with `b` as its last row. */
  readonly topics: Matrix;
  /** `n`, the corpus's mean logits. */
  readonly neutral: Float32Array;
}

export async function runNetwork(
  { hidden, output }: Network,
  features: Matrix,
  product: Product,
): Promise<{ activations: Matrix; scores: Float32Array }> {
  const activations = await product(features, hidden);
  const { values } = activations;
  for (let i = 0; i < values.length; i++) if (values[i] < 0) values[i] = 0;
  const scores = new Float32Array(features.rows);
  for (let i = 0; i < scores.length; i++)
    scores[i] = sigmoid(dot(row(activations, i), output) + output[hidden.columns]);
  return { activations, scores };
}

export function packHead({ salience, keyness, topics, neutral }: Head): Uint8Array {
  const tensors = {
    salienceHidden: salience.hidden.values,
    salienceOutput: salience.output,
    keynessHidden: keyness.hidden.values,
    keynessOutput: keyness.output,
    topics: topics.values,
    neutral,
  };
  return packTensors({ data: null, tensors });
}

/** Throws unless the head has that many topics and is for states of that width. */
export function parseHead(bytes: Uint8Array, width: number, topicCount: number): Head {
  const { tensors } = unpackTensors(bytes);
  const shaped = (name: string, rows: number, columns: number): Matrix => {
    const matrix = matrixOf(tensors[name], columns);
    if (matrix.rows !== rows) throw new Error(`${name} has another shape.`);
    return matrix;
  };
  const network = (name: string): Network => {
    const output = matrixOf(tensors[`${name}Output`], 1).values;
    return { hidden: shaped(`${name}Hidden`, featureCount(width), output.length - 1), output };
  };
  return {
    salience: network("salience"),
    keyness: network("keyness"),
    topics: shaped("topics", width + 1, topicCount),
    neutral: shaped("neutral", 1, topicCount).values,
  };
}
