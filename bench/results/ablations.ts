/** The default head with something taken away: the model's features, or every keyphrase label. */
import { join } from "node:path";
import type { Model } from "../../server/src/model/model";
import { FACT } from "../../server/src/model/reading";
import { openTrainingTools } from "../../server/src/runtime/training-tools";
import { withoutFragments } from "../../server/src/terms/fragments";
import { fact, type Mention } from "../../server/src/terms/mentions";
import { nameOf } from "../../server/src/terms/naming";
import { byScore } from "../../server/src/terms/ranking";
import { surveyText } from "../../server/src/terms/survey";
import { NO_RULES } from "../../server/src/terms/term";
import { readCorpus } from "../../server/src/training/corpus";
import { modelSystem, readPassages } from "../../server/src/training/evaluation/model-system";
import type { System } from "../../server/src/training/evaluation/system";
import { openForTraining } from "../../server/src/training/held-out";
import { seededRandom } from "../../server/src/training/random";
import { fitRanker } from "../../server/src/training/ranker/fit-ranker";
import { keywordDocuments } from "../../server/src/training/ranker/keyword-documents";
import type { ReadDocument } from "../../server/src/training/ranker/read-unseen";

/** The same trees, fitted to the same documents, that may ask about nothing which the encoder gave. */
export async function withoutModelFeatures(model: Model, dataFolder: string): Promise<System> {
  const records = openForTraining(readCorpus(join(dataFolder, "corpora", "science")));
  const documents: ReadDocument[] = [];
  for (const document of keywordDocuments(dataFolder, records)) {
    const shown = { text: "", paper: { blocks: document.blocks, acronyms: [] } };
    documents.push({ ...document, passages: await readPassages(shown, model) });
  }
  const { info, embed } = model;
  const ranker = await fitRanker(
    { documents, info, embed, lexicon: info.ranker.lexicon, withoutModel: true },
    { ...(await openTrainingTools()), random: seededRandom(1), progress: () => undefined },
  );
  return modelSystem("its ranker without the model's features", { ...model, info: { ...info, ranker } });
}

/** Ranks by salience, which learns from topics and titles alone. */
export function withoutLabels(model: Model): System {
  return {
    name: "its salience alone, no labels",
    async answer(document) {
      const passages = await readPassages(document, model);
      const acronyms = document.paper?.acronyms ?? [];
      const { terms } = await surveyText({ passages, acronyms, rules: NO_RULES }, model.info);
      const scored = terms.map((term) => ({ name: nameOf(term, NO_RULES), score: salienceOf(term.mentions) }));
      return { phrases: withoutFragments(scored.sort(byScore)).map(({ name }) => name) };
    },
  };
}

function salienceOf(mentions: readonly Mention[]): number {
  return mentions.reduce((sum, mention) => sum + fact(mention, FACT.salience), 0);
}
