import type { Span } from "../../server/src/markup/block";
import type { TypedSpan } from "../../server/src/model/model";
import { type Chain, likelySpans } from "../../server/src/model/tagger/crf";
import { clusterFeatures, identityFeatures, orthographicFeatures } from "../../server/src/model/tagger/features";
import { openStoringModel } from "../../server/src/runtime/evaluation-subject";
import { SHIPPED_MODEL } from "../../server/src/runtime/paths";
import { openTrainingTools } from "../../server/src/runtime/training-tools";
import { nounChunks } from "../../server/src/training/evaluation/noun-chunks";
import { f1 } from "../../server/src/training/evaluation/scores";
import { type LabelledDocument, readSet } from "../../server/src/training/evaluation/sets";
import { fraction, markdownTable } from "../../server/src/training/evaluation/tables";
import { codeFeatures } from "../../server/src/training/tagger/code-features";
import { labelledPassages } from "../../server/src/training/tagger/labelled-passages";
import { fitPublishedTagger, type PublishedTagger } from "../../server/src/training/tagger/published-tagger";
import { scoreSubtasks, scoreTagger, type Subtasks } from "../../server/src/training/tagger/subtasks";
import { scienceClusters } from "../../server/src/training/tagger/train-tagger";

type Family = "codes" | "Brown" | "orthography" | "identity";
type Documents = readonly LabelledDocument[];

/** With the paper's A and B: on dev from its tables 4a and 4b, on test from its tables 2 and 3. */
const ABLATIONS: readonly { families: readonly Family[]; dev?: string; test?: string }[] = [
  { families: ["codes"], dev: "0.28 / 0.24" },
  { families: ["codes", "Brown"], dev: "0.36 / 0.31" },
  { families: ["codes", "orthography"], dev: "0.42 / 0.36" },
  { families: ["codes", "Brown", "orthography"], dev: "0.44 / 0.39", test: "0.35 / 0.28" },
  { families: ["codes", "identity"], dev: "0.36 / 0.32" },
  { families: ["codes", "Brown", "identity"], dev: "0.38 / 0.35" },
  { families: ["codes", "orthography", "identity"], dev: "0.43 / 0.37" },
  { families: ["Brown", "orthography", "identity"], test: "0.33 / 0.25" },
  { families: ["codes", "Brown", "orthography", "identity"], dev: "0.44 / 0.39", test: "0.38 / 0.29" },
];

const THRESHOLDS = [0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5];

const HEADER = ["tagger", "dev A / B", "the paper's", "test A / B", "the paper's", "test Material / Process / Task"];

/** SemEval-2017's subtasks: no model, SZTE-NLP with each of its ablations, and the shipped tagger. */
export async function taggerTables(dataFolder: string): Promise<string> {
  const [train, dev, test] = (["train", "dev", "test"] as const).map((split) =>
    readSet(dataFolder, "semeval2017", split),
  );
  const rowOf = async (
    name: string,
    score: (documents: Documents) => Subtasks | Promise<Subtasks>,
    paper: { dev?: string; test?: string } = {},
  ): Promise<string[]> => {
    const [onDev, onTest] = [await score(dev), await score(test)];
    return [
      name,
      cell(onDev, "A", "B"),
      paper.dev ?? "",
      cell(onTest, "A", "B"),
      paper.test ?? "",
      cell(onTest, "Material", "Process", "Task"),
    ];
  };

  const rows = [
    await rowOf("no model: each noun chunk a Material", (documents) => scoreTagger(documents, { tag: tagChunks })),
  ];
  const featuresOf = await featureFamilies(dataFolder, train, [...dev, ...test]);
  for (const { families, ...paper } of ABLATIONS) {
    const tag = fitPublishedTagger(train.flatMap(labelledPassages), (word) =>
      families.flatMap((family) => featuresOf[family](word)),
    );
    rows.push(await rowOf(families.join(", "), scorerOf(tag), paper));
    if (families.length < Object.keys(featuresOf).length) continue;
    const devF1 = THRESHOLDS.map((least) => f1(scorerOf(tag, least)(dev).B));
    const least = THRESHOLDS[devF1.indexOf(Math.max(...devF1))];
    rows.push(await rowOf(`the same, spans likelier than ${least}`, scorerOf(tag, least)));
  }
  const shipped = await openStoringModel(SHIPPED_MODEL);
  rows.push(await rowOf("**the shipped tagger**", (documents) => scoreTagger(documents, shipped)));
  return markdownTable(HEADER, rows);
}

/** Scores the likeliest tagging or, given `least`, every span with that probability. */
function scorerOf(tag: PublishedTagger, least?: number): (documents: Documents) => Subtasks {
  const decode = least === undefined ? undefined : (chain: Chain): Span[] => likelySpans(chain, least);
  return (documents) =>
    scoreSubtasks(
      documents,
      documents.map((document) => labelledPassages(document).flatMap((passage) => tag(passage, decode))),
    );
}

function cell(subtasks: Subtasks, ...names: (keyof Subtasks)[]): string {
  return names.map((name) => fraction(f1(subtasks[name]))).join(" / ");
}

async function tagChunks(texts: readonly string[]): Promise<TypedSpan[][]> {
  return texts.map((text) =>
    nounChunks(text).map(({ start, end }) => ({ start, end, type: "Material", confidence: 1 })),
  );
}

async function featureFamilies(
  dataFolder: string,
  known: Documents,
  others: Documents,
): Promise<Record<Family, (word: string) => string[]>> {
  const wordsOf = (documents: Documents): string[] =>
    documents.flatMap(labelledPassages).flatMap(({ words }) => words.map(({ text }) => text));
  const clusters = scienceClusters(dataFolder);
  return {
    codes: await codeFeatures({ known: wordsOf(known), others: wordsOf(others) }, await openTrainingTools()),
    Brown: (word) => clusterFeatures(word, clusters),
    orthography: orthographicFeatures,
    identity: identityFeatures,
  };
}
