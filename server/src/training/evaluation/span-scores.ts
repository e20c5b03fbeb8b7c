import type { Span } from "../../markup/block";
import { type Counts, countsOf, f1, recall, STEM_WORD, sumOf } from "./scores";
import type { GoldSpan } from "./sets";

/** One document's spans. */
export interface SpanTrial {
  readonly text: string;
  readonly predicted: readonly Span[];
  readonly gold: readonly GoldSpan[];
}

export interface SpanScores {
  /** Both ends must agree. */
  readonly exact: number;
  /** Over the words that the spans cover. */
  readonly partial: number;
}

/** Micro F1 as the INSPECT paper reports it. Spans with the same ends count once, whatever their types. */
export function spanF1(trials: readonly SpanTrial[]): SpanScores & { readonly mean: number } {
  const { exact, partial } = scoreSpans(trials, f1);
  return { exact, partial, mean: (exact + partial) / 2 };
}

/** How much of each type's gold spans is found. The predictions need no types. */
export function recallByType(trials: readonly SpanTrial[]): Record<string, SpanScores> {
  const types = new Set(trials.flatMap(({ gold }) => gold.flatMap(({ type }) => type ?? [])));
  const ofType = (type: string): SpanTrial[] =>
    trials.map((trial) => ({ ...trial, gold: trial.gold.filter((span) => span.type === type) }));
  return Object.fromEntries([...types].sort().map((type) => [type, scoreSpans(ofType(type), recall)]));
}

function scoreSpans(trials: readonly SpanTrial[], score: (counts: Counts) => number): SpanScores {
  const scoreOver = <T>(items: (spans: readonly Span[], text: string) => Set<T>): number =>
    score(sumOf(trials.map(({ text, predicted, gold }) => countsOf(items(predicted, text), items(gold, text)))));
  return { exact: scoreOver(endsOf), partial: scoreOver(coveredWords) };
}

function endsOf(spans: readonly Span[]): Set<string> {
  return new Set(spans.map(({ start, end }) => `${start}-${end}`));
}

/** The offsets of the words that a span covers, wholly or in part. */
function coveredWords(spans: readonly Span[], text: string): Set<number> {
  const covered = new Uint8Array(text.length);
  for (const { start, end } of spans) covered.fill(1, start, end);
  const words = [...text.matchAll(STEM_WORD)];
  return new Set(
    words
      .filter(({ 0: word, index }) => covered.subarray(index, index + word.length).includes(1))
      .map(({ index }) => index),
  );
}
