import { mkdirSync } from "node:fs";
import { join, relative } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { Refusal } from "../../markup/refusal";
import { abstractBlocks } from "../abstract-blocks";
import type { CorpusRecord } from "../corpus";
import { givenLabels } from "../head/topic-task";
import { seededRandom } from "../random";
import type { Progress, TrainingTools } from "../tools";
import { corexLabels, fitFreeTopics } from "../topics/free-topics";
import type { TopicLabels } from "../topics/label";
import { tokenBlocks } from "./blocks";
import { fitPublishedHead } from "./fit";
import type { BlockExample } from "./gradient";
import { packPublished, PUBLISHED_FILE, type PublishedModel } from "./model";

export interface PublishedOptions {
  /** How many CorEx is to find, or each record's own `topic`. */
  readonly topics: number | "given";
  readonly seed: number;
  readonly out: string;
  /** Where the encoder is not the bundled one. */
  readonly encoderFolder?: string;
  /** The weight of the phrase loss. At 0 the head is a plain classifier. */
  readonly alpha?: number;
}

type Labels = TopicLabels & Pick<PublishedModel, "corex">;

const ALPHA = 0.5;
const FEWEST_DOCUMENTS = 10;

/** Trains INSPECT as its paper describes it, but for the frozen encoder, and writes it to the folder `out`. */
export async function trainPublished(
  records: readonly CorpusRecord[],
  { topics: wanted, seed, out, encoderFolder, alpha = ALPHA }: PublishedOptions,
  { encoder, product }: TrainingTools,
  progress: Progress,
): Promise<void> {
  if (records.length < FEWEST_DOCUMENTS) {
    throw new Refusal(
      `the corpus is too small: training needs ${FEWEST_DOCUMENTS} documents, and it has ${records.length}`,
    );
  }
  const texts = records.map(proseOf);
  progress("Labelling topics", 0);
  const {
    names: topics,
    corex,
    labels,
  }: Labels = wanted === "given" ? givenLabels(records) : foundLabels(texts, wanted, seed);
  const examples: BlockExample[] = [];
  for (const [i, text] of texts.entries()) {
    progress("Encoding", i / texts.length);
    for (const { states } of await tokenBlocks(text, encoder)) examples.push({ states, topics: labels[i] });
  }
  const task = { topicCount: topics.length, exclusive: !corex, alpha };
  const head = await fitPublishedHead(examples, task, { product, random: seededRandom(seed), progress });
  const folder = encoderFolder && relative(out, encoderFolder);
  write(out, packPublished({ encoder: { name: encoder.name, folder }, topics, head, corex }));
}

function proseOf({ title, text }: CorpusRecord): string {
  return abstractBlocks(`${title}\n\n${text}`)
    .map((block) => block.text)
    .join("\n\n");
}

function foundLabels(texts: readonly string[], count: number, seed: number): Labels {
  const documents = texts.map((text) => ({ text }));
  const corex = fitFreeTopics(documents, count, seed);
  if (corex.names.length < 2) throw new Refusal(`these ${texts.length} documents do not fall into two or more topics`);
  return { names: [...corex.names], corex, labels: corexLabels(corex, documents) };
}

function write(folder: string, bytes: Uint8Array): void {
  try {
    mkdirSync(folder, { recursive: true });
    writeFileAtomic.sync(join(folder, PUBLISHED_FILE), Buffer.from(bytes));
  } catch (error) {
    throw new Refusal(`${folder}: the model cannot be written (${(error as NodeJS.ErrnoException).code})`);
  }
}
