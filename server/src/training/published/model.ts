import { matrixOf, packTensors, unpackTensors } from "../../model/tensors";
import type { FreeTopics } from "../topics/free-topics";
import type { PublishedHead } from "./network";

/** All that a folder holds of this head. Only `evaluate` reads it. */
export const PUBLISHED_FILE = "published.bin";

export interface PublishedModel {
  /** Its `folder` counts from the model's; without one it is the bundled encoder. */
  readonly encoder: { readonly name: string; readonly folder?: string };
  readonly topics: readonly string[];
  readonly head: PublishedHead;
  /** What labelled the corpus. Without it the topics are given categories, and a text has exactly one. */
  readonly corex?: FreeTopics;
}

interface Description extends Pick<PublishedModel, "encoder" | "topics"> {
  readonly units: number;
  readonly keys?: readonly string[];
}

export function packPublished({ encoder, topics, head, corex }: PublishedModel): Uint8Array {
  return packTensors<Description>({
    data: { encoder, topics, units: head.projection.columns, keys: corex?.keys },
    tensors: {
      projection: head.projection.values,
      classifier: head.classifier.values,
      phraseClassifier: head.phraseClassifier.values,
      ...(corex && { rarities: corex.rarities, base: corex.base, perWord: corex.perWord }),
    },
  });
}

/** Throws if the bytes are not what `packPublished` makes. */
export function parsePublished(bytes: Uint8Array): PublishedModel {
  const { data, tensors } = unpackTensors<Description>(bytes);
  const { encoder, topics, units, keys } = data;
  const numbers = (name: string): Float32Array => matrixOf(tensors[name], 1).values;
  return {
    encoder,
    topics,
    head: {
      projection: matrixOf(tensors.projection, units),
      classifier: matrixOf(tensors.classifier, topics.length),
      phraseClassifier: matrixOf(tensors.phraseClassifier, topics.length),
    },
    corex: keys && {
      names: topics,
      keys,
      rarities: numbers("rarities"),
      base: numbers("base"),
      perWord: numbers("perWord"),
    },
  };
}
