import { Refusal } from "../../markup/refusal";
import { abstractBlocks } from "../abstract-blocks";
import type { CorpusRecord } from "../corpus";
import { openingBlocks } from "../ranker/keyword-documents";
import type { Training } from "../tools";
import { type AnchoredTopic, labelTopics, type TopicLabels } from "../topics/label";
import { candidateCount, exampleOf, heldByTitle } from "./examples";
import type { TopicExample, TopicTask } from "./fit-topics";

/** Topics to anchor, the most that CorEx may find freely, or each record's own `topic`. */
export type TopicSource = readonly AnchoredTopic[] | number | "given";

export interface NamedTask extends TopicTask {
  readonly names: readonly string[];
}

/** Shared evenly among the topics, so that a rare one is learned from all its documents. */
const MOST_DOCUMENTS = 14_000;
const MOST_WORDS = 1000;

/** Labels a corpus, and encodes as much of it as a head needs. */
export async function topicTask(
  records: readonly CorpusRecord[],
  { topics, seed }: { readonly topics: TopicSource; readonly seed: number },
  { encoder, progress }: Training,
): Promise<NamedTask> {
  progress("Finding topics", 0);
  const { names, labels } =
    topics === "given" ? givenLabels(records) : labelTopics(records.map(topicText), { topics, seed });
  const chosen = balancedSample(labels, names.length);
  const examples: TopicExample[] = [];
  for (const i of chosen) {
    progress("Reading the corpus", examples.length / chosen.length);
    const { title, text } = records[i];
    const blocks = openingBlocks(abstractBlocks(text), MOST_WORDS);
    const example = await exampleOf(blocks, title ? heldByTitle(title) : undefined, encoder);
    if (candidateCount(example) > 0) examples.push({ ...example, topics: labels[i] });
  }
  if (examples.length === 0) throw new Refusal("the corpus holds no English prose");
  const anchors = typeof topics === "object" ? await anchorExamples(topics, names, encoder) : [];
  return { names, examples, anchors, topicCount: names.length, exclusive: topics === "given" };
}

async function anchorExamples(
  topics: readonly AnchoredTopic[],
  names: readonly string[],
  encoder: Training["encoder"],
): Promise<TopicExample[]> {
  const examples: TopicExample[] = [];
  for (const { name, anchors } of topics.filter((topic) => names.includes(topic.name))) {
    for (const phrase of [name, ...anchors]) {
      const example = await exampleOf(abstractBlocks(`The ${phrase}.`), undefined, encoder);
      if (candidateCount(example) > 0) examples.push({ ...example, topics: [names.indexOf(name)] });
    }
  }
  return examples;
}

function topicText({ title, text, field }: CorpusRecord): { text: string; field?: string } {
  return { text: `${title}\n${text}`, field };
}

export function givenLabels(records: readonly CorpusRecord[]): TopicLabels {
  const given = records.map(({ topic, place }) => {
    if (!topic) throw new Refusal(`${place}: this record has no "topic"`);
    return topic;
  });
  const names = [...new Set(given)].sort();
  if (names.length < 2)
    throw new Refusal(`the corpus has only one category, "${names[0]}", and training needs two or more`);
  return { names, labels: given.map((topic) => [names.indexOf(topic)]) };
}

/** The indices of evenly spaced documents of each first topic. Those with no topic count as three topics more. */
function balancedSample(labels: readonly (readonly number[])[], topicCount: number): number[] {
  const groups = Array.from({ length: topicCount + 3 }, (): number[] => []);
  labels.forEach(([first], i) => groups[first ?? topicCount + (i % 3)].push(i));
  const quota = labels.length <= MOST_DOCUMENTS ? Infinity : Math.ceil(MOST_DOCUMENTS / groups.length);
  return groups.flatMap((group) => {
    const step = Math.max(1, group.length / quota);
    return Array.from({ length: Math.min(quota, group.length) }, (_, i) => group[Math.floor(i * step)]);
  });
}
