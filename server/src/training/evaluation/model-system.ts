import { plainBlocks } from "../../markup/plain";
import type { Model } from "../../model/model";
import { passagesOf } from "../../phrases/passages";
import { findKeyTerms, type ReadPassage } from "../../terms/key-terms";
import { textOf } from "../../terms/mentions";
import { NO_RULES } from "../../terms/term";
import { keySpans } from "./key-spans";
import type { Answer, Shown, System } from "./system";
import { predictedTopics } from "./topic-scores";

/** A model with the default head, run as the product runs it. */
export function modelSystem(name: string, model: Model): System {
  return {
    name,
    async answer(document: Shown): Promise<Answer> {
      const passages = await readPassages(document, model);
      const acronyms = document.paper?.acronyms ?? [];
      const { terms, topics } = await findKeyTerms({ passages, acronyms, rules: NO_RULES }, model);
      return {
        phrases: terms.map(({ text }) => text),
        candidates: [...new Set(terms.flatMap(({ occurrences }) => occurrences.map(textOf)))],
        spans: keySpans(passages),
        topics: predictedTopics(topics.map(({ probability }) => probability)).map((topic) => topics[topic].name),
        terms: terms.map(({ text, occurrences, relevance }) => ({
          text,
          count: occurrences.length,
          relevance: Math.max(...relevance),
        })),
      };
    },
  };
}

export async function readPassages({ text, paper }: Shown, model: Pick<Model, "read">): Promise<ReadPassage[]> {
  const passages = passagesOf(paper?.blocks ?? plainBlocks(text, ""));
  const readings = await model.read(passages.map(({ text }) => ({ text, pins: [] })));
  return passages.map((passage, i) => ({ passage, reading: readings[i] }));
}
