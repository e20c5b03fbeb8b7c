import { DEFAULT_HEAD, openStoringModel } from "../../server/src/runtime/evaluation-subject";
import { SHIPPED_MODEL } from "../../server/src/runtime/paths";
import { readTestSet, type TestSetName } from "../../server/src/runtime/test-sets";
import { NO_MODEL, TF_IDF } from "../../server/src/training/evaluation/baselines";
import { evaluate, type Report } from "../../server/src/training/evaluation/evaluate";
import type { Measures } from "../../server/src/training/evaluation/measure";
import { modelSystem } from "../../server/src/training/evaluation/model-system";
import { fraction, percent } from "../../server/src/training/evaluation/tables";
import { withoutLabels, withoutModelFeatures } from "./ablations";
import { comparison, cutoffComparison } from "./comparison";
import type { Tables } from "./job";
import { rivalsOn } from "./rivals";

const MEDICAL_ABSTRACTS = 200;

export async function rankingTables(dataFolder: string): Promise<Tables> {
  const model = await openStoringModel(SHIPPED_MODEL);
  const ours = [modelSystem(DEFAULT_HEAD, model), await withoutModelFeatures(model, dataFolder), withoutLabels(model)];
  const on = (name: TestSetName, limit?: number): Promise<Report> => {
    console.error(`Ranking ${name}.`);
    const documents = readTestSet(dataFolder, name).documents.slice(0, limit);
    return evaluate({ systems: [...rivalsOn(documents), ...ours], topics: [] }, { name, documents });
  };
  const sets = {
    Inspec: await on("inspec"),
    "SemEval-2010": await on("semeval2010"),
    "real papers": await on("papers"),
    "medical abstracts": await on("medicine", MEDICAL_ABSTRACTS),
  };
  return {
    headline: cutoffComparison(sets, {
      "PromptRank, no labels": ["– / 37.9 / –", "– / 20.7 / –", "", ""],
      "Attention-Seeker (8B parameters), no labels": ["– / 40.1 / –", "– / 23.1 / –", "", ""],
    }),
    candidates: comparison(
      "candidate recall, %",
      sets,
      only([NO_MODEL, TF_IDF, DEFAULT_HEAD], (row) => percent(row.candidateRecall)),
    ),
    relevance: comparison("AUC over pairs / over gold terms", sets, only([NO_MODEL, TF_IDF, DEFAULT_HEAD], aucCell)),
  };
}

function only(systems: readonly string[], cellOf: (row: Measures) => string): (row: Measures) => string {
  return (row) => (systems.includes(row.system) ? cellOf(row) : "");
}

function aucCell({ relevanceAuc }: Measures): string {
  return relevanceAuc ? `${fraction(relevanceAuc.pairs)} / ${fraction(relevanceAuc.terms)}` : "";
}
