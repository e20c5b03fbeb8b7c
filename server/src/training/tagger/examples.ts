import { sourceSpan, type Span } from "../../markup/block";
import { plainBlocks } from "../../markup/plain";
import { type EncodedText, encodeTexts, type TextEncoder } from "../../model/encoded-text";
import { runsOf } from "../../model/tagger/input";
import { type Passage, passagesOf } from "../../phrases/passages";

export interface LabelledSpan extends Span {
  readonly type: string;
}

export interface LabelledText {
  readonly text: string;
  readonly spans: readonly LabelledSpan[];
}

/** A passage of a labelled text, read as the product would read it. */
export interface Example {
  readonly encoded: EncodedText;
  /** Where each word stands in the labelled text. */
  readonly places: readonly Span[];
  /** Counted in words. Those that no tagger could find, as they cut a word or cross a gap, are left out. */
  readonly spans: readonly LabelledSpan[];
}

export async function examplesOf({ text, spans }: LabelledText, encoder: TextEncoder): Promise<Example[]> {
  const passages = passagesOf(plainBlocks(text, ""));
  const texts = passages.map((passage) => passage.text);
  return (await encodeTexts(texts, encoder)).map((encoded, i) => {
    const places = encoded.words.map((word) => placeOf(word, passages[i]));
    const runs = runsOf(encoded);
    const inWords = spans.map((span) => ({
      start: places.findIndex(({ start }) => start === span.start),
      end: places.findIndex(({ end }) => end === span.end) + 1,
      type: span.type,
    }));
    const fits = ({ start, end }: Span): boolean =>
      runs.some((run) => run.start <= start && start < end && end <= run.end);
    return { encoded, places, spans: inWords.filter(fits) };
  });
}

/** A span of an example's words as it stands in the labelled text. */
export function inText({ places }: Example, { start, end, type }: LabelledSpan): LabelledSpan {
  return { start: places[start].start, end: places[end - 1].end, type };
}

function placeOf(word: Span, { parts }: Passage): Span {
  const part = parts.findLast(({ at }) => at <= word.start) ?? parts[0];
  const shift = part.start - part.at;
  return sourceSpan(part.block, { start: word.start + shift, end: word.end + shift });
}
