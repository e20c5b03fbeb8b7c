import { join } from "node:path";
import type { Model } from "../../server/src/model/model";
import { DEFAULT_HEAD, openStoringModel } from "../../server/src/runtime/evaluation-subject";
import { SHIPPED_MODEL } from "../../server/src/runtime/paths";
import { readRealPapers, readTestSet } from "../../server/src/runtime/test-sets";
import type { Topic } from "../../server/src/terms/term";
import { paperTopics } from "../../server/src/terms/topics";
import { readCorpus } from "../../server/src/training/corpus";
import { evaluate, type TestSet } from "../../server/src/training/evaluation/evaluate";
import { documentOfRecord } from "../../server/src/training/evaluation/further-sets";
import { modelSystem, readPassages } from "../../server/src/training/evaluation/model-system";
import type { Shown } from "../../server/src/training/evaluation/system";
import { markdownTable, percent } from "../../server/src/training/evaluation/tables";
import accepted from "./accepted-topics.json";
import { topicComparison } from "./comparison";
import type { Tables } from "./job";

const ACCEPTED: Readonly<Record<string, readonly string[]>> = accepted;
const STRANGERS = 100;

export async function topicTables(dataFolder: string): Promise<Tables> {
  const model = await openStoringModel(SHIPPED_MODEL);
  const science = readTestSet(dataFolder, "science");
  const report = await evaluate({ systems: [modelSystem(DEFAULT_HEAD, model)], topics: model.info.topics }, science);
  return {
    "shipped-topics": topicComparison({
      [`${report.documents} abstracts, ${model.info.topics.length} topics`]: report,
    }),
    "first-topics": await firstTopics(dataFolder, model),
    confidence: await confidence([science, newsOn("sport", dataFolder), newsOn("entertainment", dataFolder)], model),
  };
}

async function firstTopics(dataFolder: string, model: Model): Promise<string> {
  const rows: string[][] = [];
  for (const paper of readRealPapers(dataFolder)) {
    const { name, probability } = await firstTopic(paper, model);
    rows.push([paper.id, name, percent(probability), ACCEPTED[paper.id].includes(name) ? "yes" : "**no**"]);
  }
  const total = `**${rows.filter((row) => row[3] === "yes").length} of ${rows.length}**`;
  return markdownTable(["paper", "first topic", "probability, %", "accepted"], [...rows, ["all", "", "", total]]);
}

/** Text that fits none of the model's topics. */
function newsOn(subject: string, dataFolder: string): TestSet {
  const articles = readCorpus(join(dataFolder, "corpora", "news", "bbc.jsonl.gz")).filter(
    ({ topic }) => topic === subject,
  );
  return { name: `BBC ${subject}`, documents: articles.slice(-STRANGERS).map(documentOfRecord) };
}

async function confidence(sets: readonly TestSet[], model: Model): Promise<string> {
  const rows: string[][] = [];
  for (const { name, documents } of sets) {
    let likely = 0;
    for (const document of documents) likely += Number((await firstTopic(document, model)).probability > 0.5);
    rows.push([name, String(documents.length), percent(likely / documents.length)]);
  }
  return markdownTable(["texts", "number", "with a topic likelier than one half, %"], rows);
}

async function firstTopic(document: Shown, model: Model): Promise<Topic> {
  return paperTopics(await readPassages(document, model), model.info).topics[0];
}
