import { row } from "../../model/matrix";
import type { Candidate } from "../../phrases/candidates";
import type { Subject } from "../evaluation/evaluate";
import type { LabelledDocument } from "../evaluation/sets";
import type { Answer, Shown } from "../evaluation/system";
import { predictedTopics } from "../evaluation/topic-scores";
import type { TrainingTools } from "../tools";
import { corexLabels, type FreeTopics } from "../topics/free-topics";
import { tokenBlocks } from "./blocks";
import type { PublishedModel } from "./model";
import { type Pass, runHead } from "./network";

export const PRINTED_SIGN = "equation 1, printed sign";
export const OPPOSITE_SIGN = "equation 1, opposite sign";

/** The paper prints relevance as `l_CLS - l_i`. SelfExplain, which it builds on, has `l_i - l_CLS`. */
export function publishedSubject(model: PublishedModel, tools: TrainingTools): Subject {
  const { topics, corex } = model;
  return {
    systems: [
      { name: PRINTED_SIGN, answer: (document) => answer(document, 1, model, tools) },
      { name: OPPOSITE_SIGN, answer: (document) => answer(document, -1, model, tools) },
    ],
    topics,
    label: corex && ((documents) => labelled(documents, corex)),
  };
}

function labelled(documents: readonly LabelledDocument[], corex: FreeTopics): LabelledDocument[] {
  return corexLabels(corex, documents).map((own, i) => ({
    ...documents[i],
    topics: own.map((topic) => corex.names[topic]),
  }));
}

/** Each phrase's highest relevance to a topic that is predicted for its block. */
export function relevances({ block, phrases }: Pick<Pass, "block" | "phrases">, sign: 1 | -1): number[] {
  const predicted = predictedTopics(block);
  return Array.from({ length: phrases.rows }, (_, i) =>
    Math.max(...predicted.map((topic) => sign * (block[topic] - row(phrases, i)[topic]))),
  );
}

/** A phrase is a keyphrase if its relevance is positive in any block. The text's topics are the mean of its blocks'. */
async function answer({ text }: Shown, sign: 1 | -1, model: PublishedModel, tools: TrainingTools): Promise<Answer> {
  const blocks = await tokenBlocks(text, tools.encoder);
  const probabilities = new Float32Array(model.topics.length);
  const best = new Map<Candidate, number>();
  for (const { states, phrases } of blocks) {
    const pass = await runHead(model.head, states, !model.corex, tools.product);
    pass.block.forEach((p, topic) => (probabilities[topic] += p / blocks.length));
    relevances(pass, sign).forEach((r, i) => best.set(phrases[i], Math.max(r, best.get(phrases[i]) ?? -Infinity)));
  }
  const ranked = [...best].sort(([, a], [, b]) => b - a);
  return {
    phrases: [...new Map(ranked.map(([{ key, start, end }]) => [key, text.slice(start, end)])).values()],
    spans: ranked.filter(([, relevance]) => relevance > 0).map(([phrase]) => phrase),
    topics: predictedTopics(probabilities).map((topic) => model.topics[topic]),
  };
}
