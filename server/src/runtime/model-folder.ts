import { Refusal } from "../markup/refusal";
import { createModel } from "../model/create-model";
import type { TextEncoder } from "../model/encoded-text";
import type { Model } from "../model/model";
import { parseTagger } from "../model/tagger/tagger";
import { encoderFolderOf, readModelFiles } from "./model-files";
import { openProduct } from "./onnx-product";

/** The model of a folder, run in this process, over the encoder that `open` gives for its encoder's folder. */
export async function loadModel(folder: string, open: (encoderFolder: string) => Promise<TextEncoder>): Promise<Model> {
  const { info, head, tagger, encoder: wanted } = readModelFiles(folder);
  const encoder = await open(encoderFolderOf(folder));
  if (encoder.name !== wanted.name || encoder.width !== wanted.width) {
    throw new Refusal(`${folder}: this model is for the encoder ${wanted.name}, not ${encoder.name}`);
  }
  return createModel({ info, head, tagger: tagger && parseTagger(tagger) }, encoder, await openProduct());
}
