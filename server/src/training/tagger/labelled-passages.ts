import { sourceSpan, type Span } from "../../markup/block";
import { plainBlocks } from "../../markup/plain";
import { runsOf } from "../../model/tagger/input";
import { type Passage, passagesOf } from "../../phrases/passages";
import { splitWords, type Word } from "../../phrases/words";
import type { GoldSpan, LabelledDocument } from "../evaluation/sets";

/** A passage of a labelled document, cut as the product would cut it. */
export interface LabelledPassage {
  readonly text: string;
  readonly words: readonly Word[];
  /** Counted in words. Those that no tagger could find, as they cut a word or cross a gap, are left out. */
  readonly spans: readonly GoldSpan[];
  /** Where a stretch of the passage's text stands in the document. */
  readonly inDocument: (span: Span) => Span;
}

export function labelledPassages({ text, spans = [] }: Pick<LabelledDocument, "text" | "spans">): LabelledPassage[] {
  return passagesOf(plainBlocks(text, "")).map((passage) => {
    const inDocument = (span: Span): Span => placeOf(span, passage);
    const words = splitWords(passage.text);
    const places = words.map(inDocument);
    const inWords = spans.map((span) => ({
      start: places.findIndex(({ start }) => start === span.start),
      end: places.findIndex(({ end }) => end === span.end) + 1,
      type: span.type,
    }));
    const runs = runsOf({ text: passage.text, words });
    const fits = ({ start, end }: Span): boolean =>
      runs.some((run) => run.start <= start && start < end && end <= run.end);
    return { text: passage.text, words, spans: inWords.filter(fits), inDocument };
  });
}

function placeOf({ start, end }: Span, { parts }: Passage): Span {
  const part = parts.findLast(({ at }) => at <= start) ?? parts[0];
  const shift = part.start - part.at;
  return sourceSpan(part.block, { start: start + shift, end: end + shift });
}
