import type { Span } from "../markup/block";
import type { Head } from "./head";
import type { Ranker } from "./ranker";
import type { Reading } from "./reading";

export const TERM_TYPES = ["Material", "Process", "Task"] as const;
export type TermType = (typeof TERM_TYPES)[number];

export interface TypedSpan extends Span {
  readonly type: TermType;
  /** The tagger's probability for this very span. */
  readonly confidence: number;
}

/** With the model's `id`, all that decides a reading. */
export interface PassageText {
  readonly text: string;
  /** The keys of the pinned phrases that occur in the text. */
  readonly pins: readonly string[];
}

/** What the server needs of a model to merge and rank. Plain data, so that it can pass between processes. */
export interface ModelInfo {
  /** A hash of the weights that decide a reading, and of the encoder's name. */
  readonly id: string;
  readonly topics: readonly string[];
  /** For each topic, the corpus's mean logit: `n` in the definition of relevance. */
  readonly neutral: Float32Array;
  /** Whether a text has exactly one topic (a softmax), not any number of them (a sigmoid each). */
  readonly exclusive: boolean;
  readonly ranker: Ranker;
}

/** The model, in this process or behind another. Every answer is plain data, one for each question. */
export interface Model {
  readonly info: ModelInfo;
  read(passages: readonly PassageText[]): Promise<Reading[]>;
  /** Sentence embeddings, of terms or of a paper's opening. */
  embed(texts: readonly string[]): Promise<Float32Array[]>;
  /** The typed spans of each passage. */
  tag(texts: readonly string[]): Promise<TypedSpan[][]>;
}

/** What training makes, and a model folder holds. */
export interface StoredModel {
  readonly encoder: { readonly name: string; readonly width: number; readonly folder?: string };
  readonly topics: readonly string[];
  readonly exclusive: boolean;
  readonly head: Head;
  readonly ranker: Ranker;
  /** As `parseTagger` takes it. */
  readonly tagger?: Uint8Array;
}
