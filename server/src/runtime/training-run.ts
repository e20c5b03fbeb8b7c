import { resolve } from "node:path";
import { Refusal } from "../markup/refusal";
import type { StoredModel } from "../model/model";
import type { CorpusRecord } from "../training/corpus";
import { openForTraining } from "../training/held-out";
import { trainPublished } from "../training/published/train-published";
import { seededRandom } from "../training/random";
import { keywordDocuments } from "../training/ranker/keyword-documents";
import { trainTagger } from "../training/tagger/train-tagger";
import type { Progress, Training } from "../training/tools";
import { SCIENCE_TOPICS } from "../training/topics/science-topics";
import { trainHead, trainHeadAndRanker } from "../training/train";
import { makeModelFolder, readModelFiles, writeModelFiles } from "./model-files";
import { SHIPPED_MODEL } from "./paths";
import { readTrainingSource } from "./training-source";
import { openTrainingTools } from "./training-tools";

/** The options of the `train` command. */
export interface TrainOptions {
  readonly out: string;
  readonly topics?: number | "given" | "science";
  readonly head?: "default" | "published";
  readonly encoder?: string;
  readonly open?: boolean;
  readonly labels?: string;
  readonly seed: number;
}

interface Listeners {
  readonly progress: Progress;
  readonly warn: (message: string) => void;
}

const FREE_TOPICS = { default: 30, published: 75 };
/** A corpus with so many fields is broad enough for the shipped topics. */
const MANY_FIELDS = 10;

/** From a source on disk to a model folder. Gives the topics of a default head. */
export async function runTraining(
  source: string,
  options: TrainOptions,
  { progress, warn }: Listeners,
): Promise<readonly string[] | undefined> {
  const { out, seed, head = "default" } = options;
  const encoderFolder = options.encoder && resolve(options.encoder);
  progress("Reading the papers", 0);
  const corpus = readTrainingSource(source, warn);
  const records = options.open ? openForTraining(corpus) : corpus;
  const topics = options.topics ?? usualTopics(records, head);
  // Only a run that is repeated on public data gains from keeping the encoder's states on disk.
  const tools = await openTrainingTools({
    encoderFolder,
    keepStates: options.labels !== undefined || head === "published",
  });
  if (head === "published") {
    if (topics === "science") throw new Refusal("the published head has no anchors: give --topics a number, or given");
    await trainPublished(records, { topics, seed, out, encoderFolder }, tools, progress);
    return undefined;
  }
  makeModelFolder(out);
  const model = await trainDefault(records, { ...options, topics }, { ...tools, progress, random: seededRandom(seed) });
  writeModelFiles(out, { ...model, encoder: { ...model.encoder, folder: encoderFolder } });
  return model.topics;
}

function usualTopics(records: readonly CorpusRecord[], head: keyof typeof FREE_TOPICS): number | "given" | "science" {
  if (records.some(({ topic }) => topic)) return "given";
  const fields = new Set(records.map(({ field }) => field));
  return head === "default" && fields.size >= MANY_FIELDS ? "science" : FREE_TOPICS[head];
}

async function trainDefault(
  records: readonly CorpusRecord[],
  { topics, seed, labels }: TrainOptions & Required<Pick<TrainOptions, "topics">>,
  training: Training,
): Promise<StoredModel> {
  const recipe = { topics: topics === "science" ? SCIENCE_TOPICS : topics, seed };
  if (labels === undefined) return trainHead(records, recipe, readModelFiles(SHIPPED_MODEL), training);
  const model = await trainHeadAndRanker(records, recipe, keywordDocuments(labels, records), training);
  return { ...model, tagger: await trainTagger(labels, training, training.progress) };
}
