import { openSubject } from "../../server/src/runtime/evaluation-subject";
import { SHIPPED_MODEL } from "../../server/src/runtime/paths";
import { evaluate, type Report } from "../../server/src/training/evaluation/evaluate";
import type { SetName } from "../../server/src/training/evaluation/sets";
import { cutoffComparison, spanComparison, typeComparison } from "./comparison";
import type { Tables } from "./job";
import { setExperiment } from "./reproduce";

/** The shipped model on the INSPECT paper's four sets. */
export async function spanTables(dataFolder: string): Promise<Tables> {
  const shipped = await openSubject(SHIPPED_MODEL);
  const on = (set: SetName): Promise<Report> => evaluate(shipped, setExperiment(dataFolder, set));
  const sets = {
    SciERC: await on("scierc"),
    SciREX: await on("scirex"),
    "SemEval-2017": await on("semeval2017"),
    KPCrowd: await on("kpcrowd"),
  };
  return {
    "shipped-spans": spanComparison(sets),
    "shipped-types": typeComparison(sets.SciERC),
    "other-rankings": cutoffComparison(sets),
  };
}
