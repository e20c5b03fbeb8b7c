import { plainBlocks } from "../markup/plain";
import type { Model } from "../model/model";
import { passagesOf } from "../phrases/passages";
import { findKeyTerms, type ReadPassage } from "../terms/key-terms";
import { type KeyTerms, NO_RULES } from "../terms/term";

/** A labelled set's document, read as the product reads a .txt file. */
export async function readDocument(text: string, model: Pick<Model, "read">): Promise<ReadPassage[]> {
  const passages = passagesOf(plainBlocks(text, ""));
  const readings = await model.read(passages.map(({ text }) => ({ text, pins: [] })));
  return passages.map((passage, i) => ({ passage, reading: readings[i] }));
}

export async function keyTermsOf(text: string, model: Model): Promise<KeyTerms> {
  return findKeyTerms({ passages: await readDocument(text, model), acronyms: [], rules: NO_RULES }, model);
}
