import { encodeTexts } from "../../model/encoded-text";
import type { Head, Network } from "../../model/head";
import { readPassage } from "../../model/read-passage";
import { passagesOf } from "../../phrases/passages";
import type { ReadPassage } from "../../terms/key-terms";
import { stemKey } from "../evaluation/scores";
import { type Example, exampleOf } from "../head/examples";
import { fitKeyness } from "../head/fit-networks";
import type { Training } from "../tools";
import { type KeywordDocument, openingBlocks } from "./keyword-documents";

export interface ReadDocument extends KeywordDocument {
  readonly passages: readonly ReadPassage[];
}

const FOLDS = 4;
/** Further into a paper, a use of a keyphrase looks like any other phrase. */
const WORDS_LEARNED_FROM = 900;

/**
 * Fits the keyness network to the documents, and reads each with a network that never saw it.
 * A ranker fitted on scores of seen documents would trust them too much.
 */
export async function readUnseen(
  documents: readonly KeywordDocument[],
  head: Omit<Head, "keyness">,
  training: Training,
): Promise<{ keyness: Network; read: ReadDocument[] }> {
  const examples = await examplesOf(documents, training);
  const read: ReadDocument[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const others = examples.filter((_, i) => i % FOLDS !== fold);
    const keyness = await fitKeyness(others, head.salience, training);
    for (const document of documents.filter((_, i) => i % FOLDS === fold)) {
      training.progress("Learning from keyword lists", read.length / documents.length);
      read.push(await readDocument(document, { ...head, keyness }, training));
    }
  }
  return { keyness: await fitKeyness(examples, head.salience, training), read };
}

async function examplesOf(documents: readonly KeywordDocument[], training: Training): Promise<Example[]> {
  const examples: Example[] = [];
  for (const { blocks, gold } of documents) {
    training.progress("Reading keyword lists", examples.length / documents.length);
    const example = await exampleOf(
      openingBlocks(blocks, WORDS_LEARNED_FROM),
      (candidates, text) => candidates.map(({ start, end }) => gold.has(stemKey(text.slice(start, end)))),
      training.encoder,
    );
    examples.push(example);
  }
  return examples;
}

export async function readDocument(
  document: KeywordDocument,
  head: Head,
  { encoder, product }: Training,
): Promise<ReadDocument> {
  const passages: ReadPassage[] = [];
  for (const passage of passagesOf(document.blocks)) {
    const [encoded] = await encodeTexts([passage.text], encoder);
    passages.push({ passage, reading: await readPassage(encoded, { pins: [], spans: [] }, head, product) });
  }
  return { ...document, passages };
}
