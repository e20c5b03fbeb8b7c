import { join } from "node:path";
import { encodeTexts } from "../../model/encoded-text";
import type { Clusters } from "../../model/tagger/features";
import { packTagger } from "../../model/tagger/tagger";
import { isOpen, readCorpus } from "../corpus";
import { readSet } from "../evaluation/sets";
import type { Progress, TrainingTools } from "../tools";
import { brownClusters } from "./brown";
import { fitTagger } from "./fit-tagger";
import { labelledPassages } from "./labelled-passages";

/** The shipped tagger's file, fitted on SemEval-2017's training set. The same data gives the same bytes. */
export async function trainTagger(dataFolder: string, tools: TrainingTools, progress: Progress): Promise<Uint8Array> {
  progress("Clustering words", 0);
  const clusters = scienceClusters(dataFolder);
  const passages = readSet(dataFolder, "semeval2017", "train").flatMap(labelledPassages);
  const texts = passages.map(({ text }) => text);
  const examples = (await encodeTexts(texts, tools.encoder)).map((encoded, i) => ({
    encoded,
    spans: passages[i].spans,
  }));
  const report = (fraction: number): void => progress("Fitting the tagger", fraction);
  return packTagger(await fitTagger(examples, clusters, tools.product, report));
}

/** The 1,024 Brown clusters of the science corpus's open subset. */
export function scienceClusters(dataFolder: string): Clusters {
  const records = readCorpus(join(dataFolder, "corpora", "science")).filter(isOpen);
  return brownClusters(records.map(({ title, text }) => `${title} . ${text}`));
}
