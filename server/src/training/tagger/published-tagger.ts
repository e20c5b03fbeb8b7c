import type { Span } from "../../markup/block";
import { TERM_TYPES } from "../../model/model";
import { runsOf } from "../../model/tagger/input";
import type { GoldSpan } from "../evaluation/sets";
import { bestSpans, tagsOf } from "./crf-loss";
import type { LabelledPassage } from "./labelled-passages";
import { type Decoder, fitLinearCrf, indexer, linearSpans, type Sequences } from "./linear-crf";

/** Finds a passage's spans, by default those of the likeliest tagging, and gives their places in its document. */
export type PublishedTagger = (passage: LabelledPassage, decode?: Decoder) => GoldSpan[];

/** SZTE-NLP's system: for each type a linear CRF over the features of a word and its neighbours. All their spans stand. */
export function fitPublishedTagger(
  passages: readonly LabelledPassage[],
  featuresOf: (word: string) => string[],
): PublishedTagger {
  const training = sequencesOf(passages);
  const index = indexer(training, featuresOf);
  const indexed = index(training);
  const crfs = TERM_TYPES.map((type) => ({ type, parameters: fitLinearCrf(indexed, tagsOfType(passages, type)) }));
  return (passage, decode = bestSpans) => {
    const { words, inDocument } = passage;
    const input = index(sequencesOf([passage]));
    const place = ({ start, end }: Span): Span => inDocument({ start: words[start].start, end: words[end - 1].end });
    return crfs.flatMap(({ type, parameters }) =>
      linearSpans(input, parameters, decode).map((span) => ({ ...place(span), type })),
    );
  };
}

function sequencesOf(passages: readonly LabelledPassage[]): Sequences {
  const words: string[] = [];
  const chains: Span[] = [];
  for (const passage of passages) {
    for (const { start, end } of runsOf(passage)) chains.push({ start: words.length + start, end: words.length + end });
    for (const word of passage.words) words.push(word.text);
  }
  return { words, chains };
}

function tagsOfType(passages: readonly LabelledPassage[], type: string): Uint8Array {
  const tagsIn = ({ spans, words }: LabelledPassage): Uint8Array =>
    tagsOf(
      spans.filter((span) => span.type === type),
      words.length,
    );
  return Uint8Array.from(passages.flatMap((passage) => [...tagsIn(passage)]));
}
