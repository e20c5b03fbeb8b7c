import { type Head, type Network, runNetwork } from "../../model/head";
import { type Matrix, meanOfRows, row, stack, zeros } from "../../model/matrix";
import { featureCount, InputRoom } from "../../model/phrase-inputs";
import { Adam } from "../adam";
import type { Training } from "../tools";
import { candidateCount, type Example, inputsOf } from "./examples";
import { batchesOf, copyOf, networkGradient, optimizerOf, randomNetwork } from "./network";
import { pool, topicErrors, topicGradient } from "./topic-loss";

export interface TopicExample extends Example {
  readonly topics: readonly number[];
}

export interface TopicTask {
  readonly examples: readonly TopicExample[];
  readonly topicCount: number;
  readonly exclusive: boolean;
}

export type Fitting = Omit<Training, "encoder">;

const BATCH = 8;
const SALIENCE = { epochs: 3, rate: 0.001, topicRate: 0.02, decay: 0.1 };
const KEYNESS = { epochs: 2, rate: 0.0004, decay: 0.1 };
const TOPICS = { batch: 128, steps: 3000, rate: 0.03, decay: 0.01 };

/** Learns `w` from two losses of equal weight: the topics, and the examples' targets. */
export async function fitSalience(task: TopicTask, { product, random, progress }: Fitting): Promise<Network> {
  const { width } = task.examples[0];
  const network = randomNetwork(featureCount(width), random);
  const topics = priorTopics(task);
  const [improve, topicOptimizer] = [optimizerOf(network, SALIENCE.decay), new Adam(topics.values)];
  const room = new InputRoom();
  for (const [batch, done] of batchesOf(task.examples, BATCH, SALIENCE.epochs, random)) {
    progress("Learning which phrases matter", done);
    const { vectors, features } = inputsOf(batch, room);
    const { activations, scores: salience } = await runNetwork(network, features, product);
    const labelled = { labels: batch.map((example) => example.topics), exclusive: task.exclusive };
    const { gradient, slopes } = await topicGradient(
      { vectors, salience, counts: batch.map(candidateCount) },
      topics,
      labelled,
      product,
    );
    addTargetSlopes(slopes, salience, batch);
    improve(await networkGradient(network, { features, activations }, slopes, product), SALIENCE.rate * (1 - done));
    topicOptimizer.step(gradient.values, SALIENCE.topicRate * (1 - done));
  }
  return network;
}

/** Fits `W` and `b` to the end with `w` held still, which is a convex problem and a quick one. */
export async function fitTopics(
  task: TopicTask,
  salience: Network,
  fitting: Fitting,
): Promise<Pick<Head, "topics" | "neutral">> {
  const { product, random, progress } = fitting;
  const texts: { pooled: Matrix; labels: readonly number[] }[] = [];
  const room = new InputRoom();
  for (const example of task.examples) {
    progress("Learning the topics", texts.length / task.examples.length);
    const { vectors, features } = inputsOf([example], room);
    const { scores } = await runNetwork(salience, features, product);
    texts.push({ pooled: pool({ vectors, salience: scores, counts: [scores.length] }).pooled, labels: example.topics });
  }
  const topics = priorTopics(task);
  const pooledOf = (some: typeof texts): Matrix =>
    stack(
      some.map(({ pooled }) => pooled),
      topics.rows,
    );
  const optimizer = new Adam(topics.values, TOPICS.decay);
  const epochs = Math.ceil(TOPICS.steps / Math.ceil(texts.length / TOPICS.batch));
  for (const [batch, done] of batchesOf(texts, TOPICS.batch, Math.min(epochs, 200), random)) {
    const pooled = pooledOf(batch);
    const errors = topicErrors(
      await product(pooled, topics),
      batch.map(({ labels }) => labels),
      task.exclusive,
    );
    optimizer.step((await product(pooled, errors, "a")).values, TOPICS.rate * (1 - done));
  }
  return { topics, neutral: meanOfRows(await product(pooledOf(texts), topics), 0, texts.length) };
}

/** Carries on from the salience network, with keyword lists as the targets. */
export async function fitKeyness(
  examples: readonly Example[],
  salience: Network,
  { product, random }: Fitting,
): Promise<Network> {
  const network = copyOf(salience);
  const improve = optimizerOf(network, KEYNESS.decay);
  const room = new InputRoom();
  for (const [batch, done] of batchesOf(examples, BATCH, KEYNESS.epochs, random)) {
    const { features } = inputsOf(batch, room);
    const { activations, scores } = await runNetwork(network, features, product);
    const slopes = new Float32Array(scores.length);
    addTargetSlopes(slopes, scores, batch);
    improve(await networkGradient(network, { features, activations }, slopes, product), KEYNESS.rate * (1 - done));
  }
  return network;
}

function addTargetSlopes(slopes: Float32Array, scores: Float32Array, batch: readonly Example[]): void {
  let first = 0;
  for (const example of batch) {
    example.targets.forEach((target, i) => (slopes[first + i] += scores[first + i] - target));
    first += candidateCount(example);
  }
}

/** No weights yet, and biases that give each topic its share of the corpus. */
function priorTopics({ examples, topicCount }: TopicTask): Matrix {
  const topics = zeros(examples[0].width + 1, topicCount);
  const counts = new Float32Array(topicCount).fill(1);
  for (const example of examples) for (const topic of example.topics) counts[topic]++;
  row(topics, topics.rows - 1).set(counts.map((count) => Math.log(count / (examples.length + 2 - count))));
  return topics;
}
