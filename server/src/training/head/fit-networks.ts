import { type Network, runNetwork } from "../../model/head";
import { featureCount, InputRoom } from "../../model/phrase-inputs";
import { Adam } from "../adam";
import type { Fitting } from "../tools";
import { candidateCount, type Example, inputsOf } from "./examples";
import { priorTopics, type TopicTask } from "./fit-topics";
import { batchesOf, copyOf, networkGradient, optimizerOf, randomNetwork } from "./network";
import { topicGradient } from "./topic-loss";

const BATCH = 8;
const SALIENCE = { epochs: 3, rate: 0.001, topicRate: 0.02, decay: 0.1 };
const KEYNESS = { epochs: 2, rate: 0.0004, decay: 0.1 };

/** Learns salience from two losses of equal weight: the topics, and the examples' targets. */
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
