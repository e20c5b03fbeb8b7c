import { type Matrix, meanOfRows, type Product, row, zeros } from "../../model/matrix";
import { type Pass, type PublishedHead, runHead } from "./network";

export interface BlockExample {
  readonly states: Matrix;
  readonly topics: readonly number[];
}

export interface JointLoss {
  readonly exclusive: boolean;
  /** α in `(1 - α) L_y + α L_e`. At 0 the head is a plain classifier. */
  readonly alpha: number;
}

const LEAST_VARIANCE = 1e-9;

/**
 * The gradient of equation 2's joint loss for one block. With a sigmoid, a topic that is off counts too: the printed
 * sum over true topics alone is least when every topic is predicted.
 */
export async function jointGradient(
  head: PublishedHead,
  { states, topics }: BlockExample,
  loss: JointLoss,
  product: Product,
): Promise<PublishedHead> {
  const pass = await runHead(head, states, loss.exclusive, product);
  const truth = pass.block.map((_, topic) => Number(topics.includes(topic)));
  const blockSlopes = {
    rows: 1,
    columns: truth.length,
    values: pass.block.map((p, topic) => (1 - loss.alpha) * (p - truth[topic])),
  };
  const phraseSlopes = explanationSlopes(pass.phrases, truth, loss);
  const toBlock = await product(blockSlopes, head.classifier, "b");
  const toPhrases = await product(phraseSlopes, head.phraseClassifier, "b");
  return {
    projection: await product(states, projectedSlopes(pass, toBlock, toPhrases), "a"),
    classifier: await product(pass.blockInput, blockSlopes, "a"),
    phraseClassifier: await product(pass.phraseInputs, phraseSlopes, "a"),
  };
}

/** The slope of `α L_e` at each phrase's logits, where `L_e` is the cross-entropy of the mean of the `l_i`. */
function explanationSlopes(phrases: Matrix, truth: Float32Array, { exclusive, alpha }: JointLoss): Matrix {
  const { rows, columns } = phrases;
  const mean = meanOfRows(phrases, 0, rows);
  const slopes = zeros(rows, columns);
  const category = truth.indexOf(1);
  for (let i = 0; i < rows; i++) {
    const [own, slope] = [row(phrases, i), row(slopes, i)];
    for (let t = 0; t < columns; t++) {
      const change = exclusive
        ? (own[category] * (own[t] - truth[t])) / (mean[category] + LEAST_VARIANCE)
        : (own[t] * (1 - own[t]) * (mean[t] - truth[t])) / (mean[t] * (1 - mean[t]) + LEAST_VARIANCE);
      slope[t] = (alpha * change) / rows;
    }
  }
  return slopes;
}

/** Back through `z_i = g(h_i) - g(h_CLS)` and the ReLU. */
function projectedSlopes({ active }: Pass, toBlock: Matrix, toPhrases: Matrix): Matrix {
  const { rows, columns: units } = active;
  const slopes = zeros(rows, units);
  const { values } = slopes;
  values.set(toBlock.values.subarray(0, units));
  for (let i = 1; i < rows; i++) {
    const slope = row(toPhrases, i - 1);
    for (let u = 0; u < units; u++) {
      values[i * units + u] = slope[u];
      values[u] -= slope[u];
    }
  }
  for (let i = 0; i < values.length; i++) if (active.values[i] === 0) values[i] = 0;
  return slopes;
}
