import type { Matrix } from "../../model/matrix";
import { Adam } from "../adam";
import { batchesOf } from "../head/network";
import type { Random } from "../random";
import type { Fitting } from "../tools";
import { type BlockExample, jointGradient, type JointLoss } from "./gradient";
import type { PublishedHead } from "./network";

const UNITS = 64;
const BATCH = 8;
const EPOCHS = 10;
/** The paper's 2e-5 is for fine-tuning an encoder. This one was chosen on SciERC's development set. */
const RATE = 0.01;
const LAYERS = ["projection", "classifier", "phraseClassifier"] as const;

export async function fitPublishedHead(
  examples: readonly BlockExample[],
  { topicCount, ...loss }: JointLoss & { readonly topicCount: number },
  { product, random, progress }: Fitting,
): Promise<PublishedHead> {
  const head = randomHead(examples[0].states.columns, topicCount, random);
  const optimizers = LAYERS.map((layer) => new Adam(head[layer].values));
  for (const [batch, done] of batchesOf(examples, BATCH, EPOCHS, random)) {
    progress("Learning the published head", done);
    const sums = LAYERS.map((layer) => new Float32Array(head[layer].values.length));
    for (const example of batch) {
      const gradient = await jointGradient(head, example, loss, product);
      LAYERS.forEach((layer, i) => addTo(sums[i], gradient[layer].values));
    }
    optimizers.forEach((optimizer, i) => optimizer.step(sums[i], RATE * (1 - done)));
  }
  return head;
}

export function randomHead(width: number, topicCount: number, random: Random): PublishedHead {
  const layer = (rows: number, columns: number): Matrix => ({
    rows,
    columns,
    values: Float32Array.from({ length: rows * columns }, () => (2 * random() - 1) / Math.sqrt(rows)),
  });
  return {
    projection: layer(width, UNITS),
    classifier: layer(UNITS + 1, topicCount),
    phraseClassifier: layer(UNITS + 1, topicCount),
  };
}

function addTo(sum: Float32Array, values: Float32Array): void {
  for (let i = 0; i < sum.length; i++) sum[i] += values[i];
}
