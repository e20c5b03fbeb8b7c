import { type Head, type Network, runNetwork } from "../../model/head";
import { type Matrix, meanOfRows, row, stack, zeros } from "../../model/matrix";
import { InputRoom } from "../../model/phrase-inputs";
import { topicWeight } from "../../model/reading";
import { Adam } from "../adam";
import type { Fitting } from "../tools";
import { type Example, inputsOf } from "./examples";
import { batchesOf } from "./network";
import { pool, topicErrors } from "./topic-loss";

export interface TopicExample extends Example {
  readonly topics: readonly number[];
}

export interface TopicTask {
  readonly examples: readonly TopicExample[];
  /** Each topic's name and anchor words, as texts of their own. They teach `W` the words that few documents use. */
  readonly anchors?: readonly TopicExample[];
  readonly topicCount: number;
  readonly exclusive: boolean;
}

interface PooledText {
  readonly pooled: Matrix;
  readonly topics: readonly number[];
}

const BATCH = 128;
const STEPS = 3000;
const MOST_EPOCHS = 400;
const RATE = 0.03;
/** The L2 penalty on `W`, against the loss summed over all the texts. */
const PENALTY = 0.6;
/** A lone phrase lies about three times as far from the mean as a whole text does. */
const ANCHOR_SCALE = 0.35;

/** Fits `W` and `b` to the end with `w` held still, which is a convex problem and a quick one. */
export async function fitTopics(
  task: TopicTask,
  salience: Network,
  fitting: Fitting,
): Promise<Pick<Head, "topics" | "neutral">> {
  const { product, random } = fitting;
  const documents = await pooledTexts(task.examples, salience, fitting);
  const texts = documents.concat(movedAmong(await pooledTexts(task.anchors ?? [], salience, fitting), documents));
  const topics = priorTopics(task);
  const optimizer = new Adam(topics.values);
  const epochs = Math.min(MOST_EPOCHS, Math.ceil(STEPS / Math.ceil(texts.length / BATCH)));
  for (const [batch, done] of batchesOf(texts, BATCH, epochs, random)) {
    const pooled = stacked(batch);
    const labels = batch.map((text) => text.topics);
    const errors = topicErrors(await product(pooled, topics), labels, task.exclusive);
    const { values: gradient } = await product(pooled, errors, "a");
    const penalty = (PENALTY * batch.length) / texts.length;
    for (let i = 0; i < gradient.length - topics.columns; i++) gradient[i] += penalty * topics.values[i];
    optimizer.step(gradient, RATE * (1 - done));
  }
  return { topics, neutral: meanOfRows(await product(stacked(documents), topics), 0, documents.length) };
}

async function pooledTexts(
  examples: readonly TopicExample[],
  salience: Network,
  { product, progress }: Fitting,
): Promise<PooledText[]> {
  const texts: PooledText[] = [];
  const room = new InputRoom();
  for (const example of examples) {
    progress("Learning the topics", texts.length / examples.length);
    const { vectors, features } = inputsOf([example], room);
    const { scores } = await runNetwork(salience, features, product);
    const { pooled } = pool({ vectors, salience: scores.map(topicWeight), counts: [scores.length] });
    texts.push({ pooled, topics: example.topics });
  }
  return texts;
}

/** The anchors, with the documents' mean and about their spread. */
function movedAmong(anchors: readonly PooledText[], documents: readonly PooledText[]): PooledText[] {
  if (anchors.length === 0) return [];
  const [from, to] = [anchors, documents].map((texts) => meanOfRows(stacked(texts), 0, texts.length));
  return anchors.map(({ pooled, topics }) => ({
    pooled: { ...pooled, values: pooled.values.map((value, i) => to[i] + ANCHOR_SCALE * (value - from[i])) },
    topics,
  }));
}

function stacked(texts: readonly PooledText[]): Matrix {
  const rows = texts.map(({ pooled }) => pooled);
  return stack(rows, rows[0].columns);
}

/** No weights yet, and biases that give each topic its share of the corpus. */
export function priorTopics({ examples, topicCount }: TopicTask): Matrix {
  const topics = zeros(examples[0].width + 1, topicCount);
  const counts = new Float32Array(topicCount).fill(1);
  for (const example of examples) for (const topic of example.topics) counts[topic]++;
  row(topics, topics.rows - 1).set(counts.map((count) => Math.log(count / (examples.length + 2 - count))));
  return topics;
}
