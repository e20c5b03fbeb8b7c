import type { Candidate } from "../../phrases/candidates";
import { nounChunks } from "./noun-chunks";
import { stemKeys } from "./scores";
import type { LabelledDocument } from "./sets";
import type { Answer, Shown, System } from "./system";

export const NO_MODEL = "no model";
export const TF_IDF = "TF-IDF";

/**
 * With no model, every noun chunk is a span, and phrases rank by count, those of several words first. TF-IDF ranks the
 * same chunks by their count and their rarity in these documents, and marks as many as a document has gold phrases
 * on average.
 */
export function phraseBaselines(documents: readonly LabelledDocument[]): System[] {
  const uses = new Map(documents.map(({ text }) => [text, usesByKey(nounChunks(text))]));
  const holders = new Map<string, number>();
  for (const phrases of uses.values()) for (const [{ key }] of phrases) holders.set(key, (holders.get(key) ?? 0) + 1);
  const marked = documents.reduce((sum, { keyphrases }) => sum + stemKeys(keyphrases).size, 0) / documents.length;

  const system = (name: string, scoreOf: (uses: Candidate[]) => number, spanned: number): System => ({
    name,
    async answer({ text }: Shown): Promise<Answer> {
      const ranked = (uses.get(text) ?? []).toSorted((a, b) => scoreOf(b) - scoreOf(a));
      const terms = ranked.map((own) => ({
        text: text.slice(own[0].start, own[0].end),
        count: own.length,
        relevance: scoreOf(own),
      }));
      return { phrases: terms.map((term) => term.text), terms, spans: ranked.slice(0, spanned).flat() };
    },
  });
  return [
    system(NO_MODEL, (own) => (own[0].length > 1 ? own.length : -1 / own.length), Infinity),
    system(TF_IDF, (own) => own.length * Math.log(uses.size / (holders.get(own[0].key) ?? 1)), Math.round(marked)),
  ];
}

/** In the order of their first uses, which breaks ties. */
function usesByKey(chunks: readonly Candidate[]): Candidate[][] {
  const uses = new Map(chunks.map(({ key }) => [key, [] as Candidate[]]));
  for (const chunk of chunks) uses.get(chunk.key)?.push(chunk);
  return [...uses.values()];
}
