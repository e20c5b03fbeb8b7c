/** The quoted rows are tables 1 to 4 of the INSPECT paper, rounded. */
import { evaluate, type Report, type Subject } from "../../server/src/training/evaluation/evaluate";
import type { SetName } from "../../server/src/training/evaluation/sets";
import { spanComparison, topicComparison, typeComparison } from "./comparison";
import type { Tables } from "./job";
import { newsExperiment, reproduce, scienceExperiment, setExperiment, withRoberta } from "./reproduce";

export async function inDomainTables(dataFolder: string): Promise<Tables> {
  const on = async (set: SetName): Promise<Report> => (await reproduce(setExperiment(dataFolder, set))).report;
  const sets = {
    SciERC: await on("scierc"),
    SciREX: await on("scirex"),
    "SemEval-2017": await on("semeval2017"),
    KPCrowd: await on("kpcrowd"),
  };
  const roberta = (await reproduce(withRoberta(setExperiment(dataFolder, "scierc")))).report;
  return {
    "in-domain-topics": topicComparison(sets, {
      "the paper's RoBERTa": [
        "0.842 / 0.651 / 0.767",
        "0.609 / 0.404 / 0.641",
        "0.819 / 0.613 / 0.731",
        "0.916 / 0.880 / 0.910",
      ],
      "the paper's INSPECT": [
        "0.836 / 0.658 / 0.771",
        "0.628 / 0.442 / 0.697",
        "0.822 / 0.611 / 0.744",
        "0.938 / 0.904 / 0.939",
      ],
    }),
    "in-domain-spans": spanComparison(sets, {
      "the paper's TF-IDF": [
        "0.063 / 0.286 / 0.174",
        "0.152 / 0.369 / 0.261",
        "0.061 / 0.270 / 0.165",
        "0.103 / 0.352 / 0.228",
      ],
      "the paper's INSPECT": [
        "0.311 / 0.552 / 0.432",
        "0.240 / 0.413 / 0.326",
        "0.259 / 0.519 / 0.389",
        "0.161 / 0.392 / 0.276",
      ],
    }),
    "roberta-topics": topicComparison({ "SciERC topics, RoBERTa-base": roberta }),
    "roberta-spans": spanComparison({ "SciERC spans, RoBERTa-base": roberta }),
  };
}

export async function zeroShotTables(dataFolder: string): Promise<Tables> {
  const science = await reproduce(scienceExperiment(dataFolder));
  const news = await reproduce(newsExperiment(dataFolder));
  const on = (set: SetName, { systems }: Subject): Promise<Report> =>
    evaluate({ systems, topics: [] }, setExperiment(dataFolder, set));
  const sets = {
    SciERC: await on("scierc", science.subject),
    SciREX: await on("scirex", science.subject),
    "SemEval-2017": await on("semeval2017", science.subject),
    KPCrowd: await on("kpcrowd", news.subject),
  };
  return {
    "zero-shot-topics": topicComparison(
      { "science corpus (the paper: ICLR)": science.report, "BBC News": news.report },
      {
        "the paper's RoBERTa": ["0.729 / 0.456 / 0.699", "0.880 / 0.851 / 0.876"],
        "the paper's INSPECT": ["0.743 / 0.492 / 0.733", "0.902 / 0.886 / 0.894"],
      },
    ),
    "zero-shot-spans": spanComparison(sets, {
      "the paper's TF-IDF": [
        "0.216 / 0.443 / 0.330",
        "0.178 / 0.401 / 0.289",
        "0.181 / 0.340 / 0.260",
        "0.140 / 0.358 / 0.249",
      ],
      "the paper's INSPECT": [
        "0.437 / 0.711 / 0.574",
        "0.260 / 0.489 / 0.375",
        "0.325 / 0.622 / 0.473",
        "0.178 / 0.419 / 0.299",
      ],
    }),
    "zero-shot-types": typeComparison(sets.SciERC, {
      "the paper's INSPECT": ["63.2 / 86.1", "72.2 / 86.7", "65.3 / 95.4", "60.7 / 78.3", "78.9 / 95.1", "58.3 / 90.5"],
    }),
  };
}
