import { sourceSpan } from "../../server/src/markup/block";
import { plainBlocks } from "../../server/src/markup/plain";
import { encodeTexts } from "../../server/src/model/encoded-text";
import type { Head } from "../../server/src/model/head";
import { readPassage } from "../../server/src/model/read-passage";
import { FACT } from "../../server/src/model/reading";
import { fact, mentionsOf } from "../../server/src/terms/mentions";
import { paperTopics, relevanceOf } from "../../server/src/terms/topics";
import { readPassages } from "../../server/src/training/evaluation/model-system";
import { withoutOverlaps } from "../../server/src/training/evaluation/noun-chunks";
import type { LabelledDocument } from "../../server/src/training/evaluation/sets";
import type { Answer, Shown, System } from "../../server/src/training/evaluation/system";
import { predictedTopics } from "../../server/src/training/evaluation/topic-scores";
import { exampleOf, heldByTitle } from "../../server/src/training/head/examples";
import { fitSalience } from "../../server/src/training/head/fit-networks";
import { fitTopics, type TopicExample } from "../../server/src/training/head/fit-topics";
import { seededRandom } from "../../server/src/training/random";
import type { TrainingTools } from "../../server/src/training/tools";

export const REFITTED = "default head";

interface Topics {
  readonly topics: readonly string[];
  readonly exclusive: boolean;
}

/** The default head, fitted to the documents and topics that the published one was. It sees no keyphrases. */
export async function refittedHead(
  training: readonly LabelledDocument[],
  info: Topics,
  tools: TrainingTools,
): Promise<System> {
  const examples: TopicExample[] = [];
  for (const { text, topics = [] } of training) {
    const blocks = plainBlocks(text, "");
    const title = blocks[0].role === "title" ? blocks.shift()?.text : undefined;
    const example = await exampleOf(blocks, title ? heldByTitle(title) : undefined, tools.encoder);
    examples.push({ ...example, topics: topics.map((topic) => info.topics.indexOf(topic)) });
  }
  const task = { examples, topicCount: info.topics.length, exclusive: info.exclusive };
  const fitting = { product: tools.product, random: seededRandom(1), progress: (): void => undefined };
  const salience = await fitSalience(task, fitting);
  const head = { salience, keyness: salience, ...(await fitTopics(task, salience, fitting)) };
  return { name: REFITTED, answer: (document) => answer(document, head, info, tools) };
}

/** By the paper's rule: the noun chunks with a positive relevance to a predicted topic. */
async function answer(document: Shown, head: Head, info: Topics, { encoder, product }: TrainingTools): Promise<Answer> {
  const passages = await readPassages(document, {
    async read(texts) {
      const encoded = await encodeTexts(
        texts.map(({ text }) => text),
        encoder,
      );
      return Promise.all(encoded.map((each) => readPassage(each, { pins: [], spans: [] }, head, product)));
    },
  });
  const found = paperTopics(passages, { ...info, neutral: head.neutral });
  const predicted = predictedTopics(found.topics.map(({ probability }) => probability));
  const chunks = passages
    .flatMap((passage) => mentionsOf(passage, 0))
    .filter(
      (mention) => fact(mention, FACT.startsChunk) && fact(mention, FACT.endsChunk) && !fact(mention, FACT.linked),
    )
    .sort((a, b) => fact(b, FACT.length) - fact(a, FACT.length))
    .map((mention) => ({ ...sourceSpan(mention.block, mention), relevance: relevanceOf([mention], found) }));
  return {
    topics: predicted.map((topic) => found.topics[topic].name),
    spans: withoutOverlaps(chunks).filter(({ relevance }) => predicted.some((topic) => relevance[topic] > 0)),
  };
}
