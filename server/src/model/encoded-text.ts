import { isGap, splitWords, type Word } from "../phrases/words";
import type { Encoder } from "./encoder";
import { type Matrix, meanOfRows, stack } from "./matrix";
import type { Tokenizer } from "./tokenizer";

/** An encoder with its tokenizer and its limits. */
export interface TextEncoder {
  readonly name: string;
  readonly width: number;
  /** The most tokens that it reads at once, the opening and closing ones included. */
  readonly window: number;
  readonly tokenizer: Tokenizer;
  readonly encoder: Encoder;
}

export interface Tokens {
  readonly words: readonly Word[];
  readonly ids: readonly number[];
  /** Word `i` has the tokens from `firstToken[i]` up to `firstToken[i + 1]`. A gap has none. */
  readonly firstToken: Int32Array;
}

export interface EncodedText extends Tokens {
  readonly text: string;
  /** A row for each of `ids`. */
  readonly states: Matrix;
}

export function tokenize(text: string, tokenizer: Tokenizer): Tokens {
  const words = splitWords(text);
  const ids: number[] = [];
  const firstToken = new Int32Array(words.length + 1);
  words.forEach((word, i) => {
    if (!isGap(word)) ids.push(...tokenizer.ids(word.text, i > 0 && words[i - 1].end < word.start));
    firstToken[i + 1] = ids.length;
  });
  return { words, ids, firstToken };
}

/** The fewest windows of equal length that hold the ids. A passage nearly always fits in one. */
export function windowsOf(ids: readonly number[], { window, tokenizer }: TextEncoder): Int32Array[] {
  const count = Math.ceil(ids.length / (window - 2));
  const edge = (i: number): number => Math.round((i * ids.length) / count);
  return Array.from({ length: count }, (_, i) =>
    Int32Array.from([tokenizer.opening, ...ids.slice(edge(i), edge(i + 1)), tokenizer.closing]),
  );
}

export async function encodeTexts(texts: readonly string[], using: TextEncoder): Promise<EncodedText[]> {
  const { width } = using;
  const tokens = texts.map((text) => tokenize(text, using.tokenizer));
  const windows = tokens.map(({ ids }) => windowsOf(ids, using));
  const states = await using.encoder.encode(windows.flat());
  const inner = ({ rows, values }: Matrix): Matrix => ({
    rows: rows - 2,
    columns: width,
    values: values.subarray(width, -width),
  });
  let next = 0;
  return texts.map((text, i) => ({
    ...tokens[i],
    text,
    states: stack(states.slice(next, (next += windows[i].length)).map(inner), width),
  }));
}

/** Each text's sentence embedding: the mean of all the states of its first window. */
export async function embedTexts(texts: readonly string[], using: TextEncoder): Promise<Float32Array[]> {
  const { tokenizer, window } = using;
  const windows = texts.map((text) =>
    Int32Array.from([tokenizer.opening, ...tokenize(text, tokenizer).ids.slice(0, window - 2), tokenizer.closing]),
  );
  return (await using.encoder.encode(windows)).map((states) => meanOfRows(states, 0, states.rows));
}
