import type { Matrix } from "./matrix";

/** A frozen BERT- or RoBERTa-style encoder. */
export interface Encoder {
  /** For each window of token ids, its last hidden states: a row for each token. */
  encode(windows: readonly Int32Array[]): Promise<Matrix[]>;
}
