import type { EncodedText } from "../encoded-text";
import type { Matrix, Product } from "../matrix";
import type { TypedSpan } from "../model";
import { matrixOf, packTensors, unpackTensors } from "../tensors";
import { TAGS } from "./crf";
import type { Clusters } from "./features";
import { inputReader, runsOf } from "./input";
import { type Network, type NetworkInput, runNetwork } from "./network";
import { CHAINS, typedSpans } from "./spans";

/** All that training finds, and that a tagger's file holds. */
export interface TaggerWeights {
  readonly network: Network;
  /** A row for each CRF. */
  readonly transitions: Matrix;
  /** The names of the rows of the network's embeddings. */
  readonly features: readonly string[];
  readonly clusters: Clusters;
}

/** Finds the Materials, Processes and Tasks of a text. */
export interface Tagger {
  readonly network: Network;
  readonly transitions: Matrix;
  readonly inputOf: (text: EncodedText) => NetworkInput;
}

interface Header {
  readonly hidden: number;
  readonly features: readonly string[];
  /** Each cluster's path, and its words with spaces between them. */
  readonly clusters: readonly (readonly [path: string, words: string])[];
}

/** The spans in the order of the text. `confidence` is the probability of the span together with its type. */
export async function tagText(tagger: Tagger, encoded: EncodedText, product: Product): Promise<TypedSpan[]> {
  const { words } = encoded;
  const { scores } = await runNetwork(tagger.network, tagger.inputOf(encoded), product);
  return runsOf(encoded)
    .flatMap((run) => typedSpans(scores, tagger.transitions, run))
    .map((span) => ({ ...span, start: words[span.start].start, end: words[span.end - 1].end }));
}

export function packTagger({ network, transitions, features, clusters }: TaggerWeights): Uint8Array {
  const members = new Map<string, string>();
  for (const [word, path] of clusters) members.set(path, members.has(path) ? `${members.get(path)} ${word}` : word);
  return packTensors<Header>({
    data: { hidden: network.input.columns, features, clusters: [...members] },
    tensors: {
      input: network.input.values,
      embeddings: network.embeddings.values,
      ...Object.fromEntries(network.convolutions.map(({ values }, i) => [`convolution${i}`, values])),
      output: network.output.values,
      transitions: transitions.values,
    },
  });
}

/** Throws if the bytes are not a tagger's. */
export function parseTagger(bytes: Uint8Array): Tagger {
  const { data, tensors } = unpackTensors<Header>(bytes);
  const clusters = new Map<string, string>();
  for (const [path, words] of data.clusters) for (const word of words.split(" ")) clusters.set(word, path);
  return {
    network: {
      input: matrixOf(tensors.input, data.hidden),
      embeddings: matrixOf(tensors.embeddings, data.hidden),
      convolutions: Object.keys(tensors)
        .filter((name) => name.startsWith("convolution"))
        .map((name) => matrixOf(tensors[name], 3 * data.hidden)),
      output: matrixOf(tensors.output, CHAINS * TAGS),
    },
    transitions: matrixOf(tensors.transitions, TAGS * TAGS),
    inputOf: inputReader(data.features, clusters),
  };
}
