import { type Matrix, type Product, row, sigmoid, zeros } from "../../model/matrix";

/** The head of the INSPECT paper, over a frozen encoder. */
export interface PublishedHead {
  /** To the paper's 64 dimensions. Both losses train it, as they train the encoder in the paper. */
  readonly projection: Matrix;
  /** Gives `l_CLS`. This and the next have their bias as the last row. */
  readonly classifier: Matrix;
  /** `W` and `b` of equation 1. */
  readonly phraseClassifier: Matrix;
}

/** One block's way through the head. The inputs end in a one, for the bias. */
export interface Pass {
  /** `g(h_CLS)`, and then `g(h_i)` for each phrase. */
  readonly active: Matrix;
  readonly blockInput: Matrix;
  /** `z_i = g(h_i) - g(h_CLS)`. */
  readonly phraseInputs: Matrix;
  /** `l_CLS`. */
  readonly block: Float32Array;
  /** `l_i = f(W z_i + b)`. */
  readonly phrases: Matrix;
}

/** `states` are those of a `TokenBlock`. `f` is a softmax for `exclusive` topics, and else a sigmoid. */
export async function runHead(
  head: PublishedHead,
  states: Matrix,
  exclusive: boolean,
  product: Product,
): Promise<Pass> {
  const active = await product(states, head.projection);
  const { rows, columns: units, values } = active;
  for (let i = 0; i < values.length; i++) if (values[i] < 0) values[i] = 0;
  const blockInput = { rows: 1, columns: units + 1, values: Float32Array.of(...row(active, 0), 1) };
  const phraseInputs = zeros(rows - 1, units + 1);
  for (let i = 1; i < rows; i++) {
    const z = row(phraseInputs, i - 1);
    for (let u = 0; u < units; u++) z[u] = values[i * units + u] - values[u];
    z[units] = 1;
  }
  const block = distributions(await product(blockInput, head.classifier), exclusive).values;
  const phrases = distributions(await product(phraseInputs, head.phraseClassifier), exclusive);
  return { active, blockInput, phraseInputs, block, phrases };
}

function distributions(logits: Matrix, exclusive: boolean): Matrix {
  if (!exclusive) return { ...logits, values: logits.values.map(sigmoid) };
  const result = zeros(logits.rows, logits.columns);
  for (let i = 0; i < logits.rows; i++) {
    const most = Math.max(...row(logits, i));
    const powers = row(logits, i).map((logit) => Math.exp(logit - most));
    const total = powers.reduce((sum, power) => sum + power);
    row(result, i).set(powers.map((power) => power / total));
  }
  return result;
}
