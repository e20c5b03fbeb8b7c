import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { Refusal } from "../markup/refusal";
import type { Model } from "../model/model";
import type { Subject } from "../training/evaluation/evaluate";
import { modelSystem } from "../training/evaluation/model-system";
import { parsePublished, PUBLISHED_FILE } from "../training/published/model";
import { publishedSubject } from "../training/published/systems";
import { readFolderFile } from "./folder-file";
import { loadModel } from "./model-folder";
import { openTrainingTools } from "./training-tools";

export const DEFAULT_HEAD = "default head";

/** The model of a folder, with the head that was last trained into it. */
export async function openSubject(folder: string): Promise<Subject> {
  const writtenAt = (name: string): number => statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? -1;
  if (writtenAt(PUBLISHED_FILE) > writtenAt("model.json")) return openPublished(folder);
  const model = await openStoringModel(folder);
  return { systems: [modelSystem(DEFAULT_HEAD, model)], topics: model.info.topics };
}

/** A model over the encoder that keeps its states on disk, so that a set is encoded once. */
export function openStoringModel(folder: string): Promise<Model> {
  return loadModel(folder, async (encoderFolder) => (await openTrainingTools({ encoderFolder })).encoder);
}

async function openPublished(folder: string): Promise<Subject> {
  const model = readFolderFile(folder, PUBLISHED_FILE, parsePublished);
  const wanted = model.encoder;
  const tools = await openTrainingTools({ encoderFolder: wanted.folder && resolve(folder, wanted.folder) });
  if (tools.encoder.name !== wanted.name) {
    throw new Refusal(`${folder}: this model is for the encoder ${wanted.name}, not ${tools.encoder.name}`);
  }
  return publishedSubject(model, tools);
}
