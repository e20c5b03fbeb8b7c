import { embedTexts, type EncodedText, encodeTexts, type TextEncoder } from "./encoded-text";
import type { Head } from "./head";
import type { Product } from "./matrix";
import type { Model, ModelInfo, PassageText, TypedSpan } from "./model";
import { readPassage } from "./read-passage";
import type { Reading } from "./reading";
import { type Tagger, tagText } from "./tagger/tagger";

export interface ModelParts {
  readonly info: ModelInfo;
  readonly head: Head;
  /** A model without one gives no types. */
  readonly tagger?: Tagger;
}

/** The model, run in this process. */
export function createModel({ info, head, tagger }: ModelParts, encoder: TextEncoder, product: Product): Model {
  const spansOf = async (encoded: EncodedText): Promise<TypedSpan[]> =>
    tagger ? tagText(tagger, encoded, product) : [];
  return {
    info,
    async read(passages: readonly PassageText[]): Promise<Reading[]> {
      const texts = passages.map(({ text }) => text);
      const readings: Reading[] = [];
      for (const [i, encoded] of (await encodeTexts(texts, encoder)).entries()) {
        readings.push(
          await readPassage(encoded, { pins: passages[i].pins, spans: await spansOf(encoded) }, head, product),
        );
      }
      return readings;
    },
    embed: (texts: readonly string[]): Promise<Float32Array[]> => embedTexts(texts, encoder),
    async tag(texts: readonly string[]): Promise<TypedSpan[][]> {
      const spans: TypedSpan[][] = [];
      for (const encoded of await encodeTexts(texts, encoder)) spans.push(await spansOf(encoded));
      return spans;
    },
  };
}
