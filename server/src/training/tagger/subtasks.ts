import { type Model, TERM_TYPES, type TermType } from "../../model/model";
import { type Counts, countsOf, sumOf } from "../evaluation/scores";
import type { GoldSpan, LabelledDocument } from "../evaluation/sets";
import { labelledPassages } from "./labelled-passages";

/** SemEval-2017's subtask A asks for a span's two ends, and B for its type too. Each type has its own share of B. */
export type Subtasks = Record<"A" | "B" | TermType, Counts>;

type Labelled = Pick<LabelledDocument, "text" | "spans">;

/** `found` holds each document's spans. Every gold span counts, also one that no tagger could find. */
export function scoreSubtasks(documents: readonly Labelled[], found: readonly (readonly GoldSpan[])[]): Subtasks {
  const count = (keysOf: (spans: readonly GoldSpan[]) => string[]): Counts =>
    sumOf(documents.map(({ spans = [] }, i) => countsOf(new Set(keysOf(found[i])), new Set(keysOf(spans)))));
  const ends = (spans: readonly GoldSpan[]): string[] => spans.map(({ start, end }) => `${start}-${end}`);
  const typed = TERM_TYPES.map((type) => count((spans) => ends(spans.filter((span) => span.type === type))));
  const [Material, Process, Task] = typed;
  return { A: count(ends), B: sumOf(typed), Material, Process, Task };
}

export async function scoreTagger(documents: readonly Labelled[], model: Pick<Model, "tag">): Promise<Subtasks> {
  const found: GoldSpan[][] = [];
  for (const passages of documents.map(labelledPassages)) {
    const tagged = await model.tag(passages.map(({ text }) => text));
    found.push(tagged.flatMap((spans, i) => spans.map((span) => ({ ...span, ...passages[i].inDocument(span) }))));
  }
  return scoreSubtasks(documents, found);
}
