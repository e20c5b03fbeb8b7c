import { type Auc, groupedAuc, type GroupedScore } from "./auc";
import { type Counts, countsOf, f1AtK, recall, stemKey, stemKeys, sumOf } from "./scores";
import type { LabelledDocument } from "./sets";
import { recallByType, spanF1, type SpanScores, type SpanTrial } from "./span-scores";
import { findByStems } from "./stem-search";
import type { Answer, RelevantTerm, System } from "./system";
import { topicF1, type TopicScores } from "./topic-scores";

export const CUTOFFS = [5, 10, 15] as const;

/** One system on one set: each measure that both have the parts for. All run from 0 to 1. */
export interface Measures {
  readonly system: string;
  readonly f1At?: Readonly<Record<number, number>>;
  /** The share of the gold phrases that occur in the text which are candidates at all. */
  readonly candidateRecall?: number;
  /** Of a term's highest topic relevance, among the terms of one document, length and count. */
  readonly relevanceAuc?: Auc;
  readonly spans?: SpanScores & { readonly mean: number };
  readonly recallByType?: Readonly<Record<string, SpanScores>>;
  readonly topics?: TopicScores;
}

type Trial = readonly [document: LabelledDocument, answer: Answer];

export async function measure(
  system: System,
  documents: readonly LabelledDocument[],
  onDocument?: () => void,
): Promise<Measures> {
  const trials: Trial[] = [];
  for (const document of documents) {
    trials.push([document, await system.answer({ text: document.text, paper: document.paper })]);
    onDocument?.();
  }
  const hasPhrases = documents.some(({ keyphrases }) => keyphrases.length > 0);
  const [[{ topics }, answer]] = trials;
  return {
    system: system.name,
    ...(hasPhrases && answer.phrases && rankingMeasures(trials)),
    ...(hasPhrases && answer.terms && { relevanceAuc: groupedAuc(trials.flatMap(groupedTerms)) }),
    ...(hasPhrases && answer.spans && !documents[0].paper && spanMeasures(trials.map(spanTrial))),
    ...(topics && answer.topics && topicMeasures(trials)),
  };
}

function rankingMeasures(trials: readonly Trial[]): Pick<Measures, "f1At" | "candidateRecall"> {
  const rankings = trials.map(([, { phrases = [] }]) => phrases);
  const gold = trials.map(([{ keyphrases }]) => keyphrases);
  return {
    f1At: Object.fromEntries(CUTOFFS.map((k) => [k, f1AtK(rankings, gold, k)])),
    candidateRecall: recall(sumOf(trials.map(candidateCounts))),
  };
}

function candidateCounts([{ text, keyphrases }, { phrases = [], candidates = phrases }]: Trial): Counts {
  return countsOf(stemKeys(candidates), new Set(findByStems(text, keyphrases).map(({ key }) => key)));
}

function groupedTerms([{ keyphrases }, { terms = [] }]: Trial, document: number): GroupedScore[] {
  const gold = stemKeys(keyphrases);
  return terms.map(({ text, count, relevance }: RelevantTerm) => {
    const key = stemKey(text);
    return { group: [document, key.split(" ").length, count].join(), score: relevance, isGold: gold.has(key) };
  });
}

/** Where a set lists phrases, every occurrence of one is a gold span, as in the INSPECT paper. */
function spanTrial([{ text, spans, keyphrases }, answer]: Trial): SpanTrial {
  return { text, predicted: answer.spans ?? [], gold: spans ?? findByStems(text, keyphrases) };
}

function spanMeasures(trials: readonly SpanTrial[]): Pick<Measures, "spans" | "recallByType"> {
  return { spans: spanF1(trials), recallByType: recallByType(trials) };
}

function topicMeasures(trials: readonly Trial[]): Pick<Measures, "topics"> {
  const predicted = trials.map(([, { topics = [] }]) => topics);
  const gold = trials.map(([{ topics = [] }]) => topics);
  return { topics: topicF1(predicted, gold) };
}
