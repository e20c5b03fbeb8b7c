import { type TextEncoder, tokenize } from "../../model/encoded-text";
import { type Matrix, row, zeros } from "../../model/matrix";
import type { Candidate } from "../../phrases/candidates";
import { nounChunks } from "../evaluation/noun-chunks";

/** What the INSPECT paper calls a text block: a window of tokens, whatever the paragraphs. */
export interface TokenBlock {
  /** The noun phrases that lie wholly in it. */
  readonly phrases: readonly Candidate[];
  /** The state of its opening token, and then for each phrase the sum of its tokens' states. */
  readonly states: Matrix;
}

/** 512, less the opening and closing tokens. */
const BLOCK_TOKENS = 510;
/** How many tokens a block shares with the next. */
const STRIDE = 128;

export function blockStarts(tokens: number): number[] {
  const step = BLOCK_TOKENS - STRIDE;
  const count = 1 + Math.max(0, Math.ceil((tokens - BLOCK_TOKENS) / step));
  return Array.from({ length: count }, (_, i) => i * step);
}

export async function tokenBlocks(text: string, { tokenizer, encoder }: TextEncoder): Promise<TokenBlock[]> {
  const { ids, firstToken } = tokenize(text, tokenizer);
  const chunks = nounChunks(text);
  const starts = blockStarts(ids.length);
  const encoded = await encoder.encode(
    starts.map((at) => Int32Array.from([tokenizer.opening, ...ids.slice(at, at + BLOCK_TOKENS), tokenizer.closing])),
  );
  return starts.map((at, b) => {
    const rowOf = (word: number): number => firstToken[word] - at + 1;
    const phrases = chunks.filter(
      ({ firstWord, lastWord }) => rowOf(firstWord) >= 1 && rowOf(lastWord + 1) <= BLOCK_TOKENS + 1,
    );
    const ranges = phrases.map(({ firstWord, lastWord }) => [rowOf(firstWord), rowOf(lastWord + 1)]);
    return { phrases, states: sumsOfRows(encoded[b], [[0, 1], ...ranges]) };
  });
}

function sumsOfRows({ columns, values }: Matrix, ranges: readonly (readonly number[])[]): Matrix {
  const sums = zeros(ranges.length, columns);
  ranges.forEach(([from, to], i) => {
    const sum = row(sums, i);
    for (let r = from; r < to; r++) for (let c = 0; c < columns; c++) sum[c] += values[r * columns + c];
  });
  return sums;
}
