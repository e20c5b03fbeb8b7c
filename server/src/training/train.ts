import { Refusal } from "../markup/refusal";
import { embedTexts } from "../model/encoded-text";
import type { StoredModel } from "../model/model";
import type { CorpusRecord } from "./corpus";
import { fitSalience } from "./head/fit-networks";
import { fitTopics } from "./head/fit-topics";
import { topicTask, type TopicSource } from "./head/topic-task";
import { countUsage } from "./ranker/count-usage";
import { fitRanker } from "./ranker/fit-ranker";
import { hasKeywords, type KeywordDocument } from "./ranker/keyword-documents";
import { readUnseen } from "./ranker/read-unseen";
import type { Training } from "./tools";

export interface Recipe {
  readonly topics: TopicSource;
  readonly seed: number;
}

export const FEWEST_DOCUMENTS = 20;
/** A smaller corpus teaches salience worse than the shipped model knows it. */
const DOCUMENTS_FOR_SALIENCE = 2000;

/** Fits the head to a corpus. The ranker is `base`'s, and so is all else that fits this encoder and is not learned better. */
export async function trainHead(
  records: readonly CorpusRecord[],
  recipe: Recipe,
  base: StoredModel,
  training: Training,
): Promise<StoredModel> {
  refuseIfTooFew(records);
  const { name, width } = training.encoder;
  const task = await topicTask(records, recipe, training);
  const usable = base.encoder.name === name ? base : undefined;
  const keepsSalience = usable && task.examples.length < DOCUMENTS_FOR_SALIENCE;
  const salience = keepsSalience ? usable.head.salience : await fitSalience(task, training);
  const head = { salience, keyness: usable?.head.keyness ?? salience, ...(await fitTopics(task, salience, training)) };
  return {
    encoder: { name, width },
    topics: task.names,
    exclusive: task.exclusive,
    head,
    ranker: base.ranker,
    tagger: usable?.tagger,
  };
}

/** Fits the head to a corpus, and the keyness network and the ranker to documents with keyphrases. */
export async function trainHeadAndRanker(
  corpus: readonly CorpusRecord[],
  recipe: Recipe,
  documents: readonly KeywordDocument[],
  training: Training,
): Promise<StoredModel> {
  // The ranker must learn from texts that are new to the head and the lexicon, as a writer's paper will be.
  const records = corpus.filter((record) => !hasKeywords(record));
  refuseIfTooFew(records);
  const { encoder } = training;
  const { names: topics, ...task } = await topicTask(records, recipe, training);
  const salience = await fitSalience(task, training);
  const unlabelled = { salience, ...(await fitTopics(task, salience, training)) };
  const { keyness, read } = await readUnseen(documents, unlabelled, training);
  const info = { topics, exclusive: task.exclusive, neutral: unlabelled.neutral };
  const lexicon = countUsage(records, training.progress);
  const ranker = await fitRanker(
    { documents: read, info, lexicon, embed: (texts) => embedTexts(texts, encoder) },
    training,
  );
  return {
    encoder: { name: encoder.name, width: encoder.width },
    topics,
    exclusive: task.exclusive,
    head: { ...unlabelled, keyness },
    ranker,
  };
}

function refuseIfTooFew({ length }: readonly CorpusRecord[]): void {
  if (length < FEWEST_DOCUMENTS) {
    throw new Refusal(
      `too few papers: training needs at least ${FEWEST_DOCUMENTS} papers or abstracts, and found ${length}`,
    );
  }
}
