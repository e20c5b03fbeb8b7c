/** The INSPECT paper's experiments, with the functions behind `train --head published` and `evaluate`. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { openSubject } from "../../server/src/runtime/evaluation-subject";
import { openTrainingTools } from "../../server/src/runtime/training-tools";
import { isOpen, readCorpus } from "../../server/src/training/corpus";
import {
  evaluate,
  type Report,
  type Subject,
  type TestSet,
  withTopicsOf,
} from "../../server/src/training/evaluation/evaluate";
import { documentOfRecord } from "../../server/src/training/evaluation/further-sets";
import { type LabelledDocument, readSet, reportedSplit, type SetName } from "../../server/src/training/evaluation/sets";
import type { System } from "../../server/src/training/evaluation/system";
import { trainPublished } from "../../server/src/training/published/train-published";
import { pythonWith, runPython } from "../python";
import { keptPath, scriptPath } from "./job";
import { refittedHead } from "./refitted-head";

export const PLAIN = "plain classifier";

export interface Experiment extends TestSet {
  readonly training: readonly LabelledDocument[];
  readonly encoderFolder?: string;
}

const COREX_TOPICS = 75;
/** Samples that keep the run to minutes. SciREX's training papers are cut short; those that are scored are whole. */
const SCIREX = { trainingCharacters: 3000, scored: 22 };
const NEWS = { training: 800, test: 400 };
const ONE_ABSTRACT_IN = 20;
const SCIENCE_TEST_SHARE = 5;

export function setExperiment(dataFolder: string, name: SetName): Experiment {
  const [training, documents] = [readSet(dataFolder, name, "train"), readSet(dataFolder, name, reportedSplit(name))];
  if (name !== "scirex") return { name, training, documents };
  return {
    name,
    training: training.map((each) => ({ ...each, text: each.text.slice(0, SCIREX.trainingCharacters) })),
    documents: documents.slice(0, SCIREX.scored),
  };
}

/** The corpus repeats some articles, under one title or two, and a repeat must not be in both parts. */
export function newsExperiment(dataFolder: string): Experiment {
  const records = readCorpus(join(dataFolder, "corpora", "news", "bbc.jsonl.gz"));
  const isFirst = (part: "title" | "text", i: number): boolean =>
    records.findIndex((other) => other[part] === records[i][part]) === i;
  const all = records.filter((_, i) => isFirst("title", i) && isFirst("text", i)).map(documentOfRecord);
  return { name: "bbc", training: all.slice(0, NEWS.training), documents: all.slice(-NEWS.test) };
}

export function scienceExperiment(dataFolder: string): Experiment {
  const all = readCorpus(join(dataFolder, "corpora", "science"))
    .filter(isOpen)
    .filter((_, i) => i % ONE_ABSTRACT_IN === 0)
    .map((record) => documentOfRecord({ ...record, keywords: [] }));
  const isTest = (_: unknown, i: number): boolean => i % SCIENCE_TEST_SHARE === 0;
  return { name: "science", training: all.filter((each, i) => !isTest(each, i)), documents: all.filter(isTest) };
}

export function withRoberta(experiment: Experiment): Experiment {
  const folder = keptPath("roberta-base");
  if (!existsSync(join(folder, "encoder.json"))) {
    const python = pythonWith(["torch", "transformers", "onnx"]);
    runPython(python, scriptPath("export_encoder.py"), { name: "FacebookAI/roberta-base", folder });
  }
  return { ...experiment, name: `${experiment.name}-roberta`, encoderFolder: folder };
}

/** Trains the published head, a plain classifier and the default head on the same documents, and scores them. */
export async function reproduce(experiment: Experiment): Promise<{ subject: Subject; report: Report }> {
  console.error(`Training on ${experiment.name}.`);
  const tools = await openTrainingTools({ encoderFolder: experiment.encoderFolder });
  const records = experiment.training.map(({ id, text, topics }) => ({
    id,
    title: "",
    text,
    topic: topics?.[0],
    keywords: [],
  }));
  const exclusive = records[0].topic !== undefined;
  const trained = async (name: string, alpha?: number): Promise<Subject> => {
    const out = keptPath(name);
    const topics = exclusive ? "given" : COREX_TOPICS;
    await trainPublished(
      records,
      { topics, seed: 1, out, encoderFolder: experiment.encoderFolder, alpha },
      tools,
      () => undefined,
    );
    return openSubject(out);
  };
  const published = await trained(experiment.name);
  const plain = await trained(`${experiment.name}-plain`, 0);
  const refitted = await refittedHead(
    withTopicsOf(published, experiment.training),
    { topics: published.topics, exclusive },
    tools,
  );
  const subject = { ...published, systems: [...published.systems, refitted] };
  const systems = [topicsOnly(plain.systems[0]), ...subject.systems];
  return { subject, report: await evaluate({ ...subject, systems }, experiment) };
}

function topicsOnly(system: System): System {
  return { name: PLAIN, answer: async (document) => ({ topics: (await system.answer(document)).topics }) };
}
