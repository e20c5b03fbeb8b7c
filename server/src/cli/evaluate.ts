import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { Refusal } from "../markup/refusal";
import { openSubject } from "../runtime/evaluation-subject";
import { SHIPPED_MODEL } from "../runtime/paths";
import { readTestSet, TEST_SETS, type TestSetName } from "../runtime/test-sets";
import { readCorpus } from "../training/corpus";
import { evaluate, type TestSet } from "../training/evaluation/evaluate";
import { documentOfRecord } from "../training/evaluation/further-sets";
import { SET_NAMES, type Split, SPLITS } from "../training/evaluation/sets";
import { reportText } from "../training/evaluation/tables";
import { print, showProgress } from "./terminal";

interface EvaluateOptions {
  readonly data?: string;
  readonly corpus?: string;
  readonly model?: string;
  readonly split?: Split;
  readonly limit?: number;
  readonly format: "text" | "jsonl";
}

export function addEvaluateCommand(program: Command): void {
  program
    .command("evaluate")
    .description("score a model on labelled sets, beside TF-IDF and no model")
    .addArgument(new Argument("[SET...]", "the first six, if none is named").choices(TEST_SETS))
    .addOption(
      new Option("--data <DIR>", "the folder that holds keyphrases/, corpora/ and papers/").env("INSPECT_DATA"),
    )
    .option("--corpus <FILE>", 'JSON Lines of your own, each with a "text" and "keywords" or a "topic"')
    .option("--model <DIR>", "a folder that train wrote, with either head")
    .addOption(new Option("--split <NAME>", "of the first six sets (default: test; for scirex, dev)").choices(SPLITS))
    .option("--limit <N>", "score only the first N documents of each set", wholeNumber)
    .addOption(
      new Option("--format <FORMAT>", "tables, or a line of JSON for each set")
        .choices(["text", "jsonl"])
        .default("text"),
    )
    .action(run);
}

function wholeNumber(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(value);
}

async function run(names: TestSetName[], options: EvaluateOptions, command: Command): Promise<void> {
  const { data, corpus, split, limit, format } = options;
  const named = names.length > 0 || corpus ? names : SET_NAMES;
  if (named.length > 0 && !data)
    command.error("error: name the data's folder with --data or INSPECT_DATA", { exitCode: 2 });
  const subject = await openSubject(options.model ?? SHIPPED_MODEL);
  const sets = named.map((name) => readTestSet(data ?? "", name, split)).concat(corpus ? corpusSet(corpus) : []);
  for (const set of sets) {
    const progress = (fraction: number): void => showProgress(`${set.name}: ${Math.floor(100 * fraction)}%`);
    const report = await evaluate(subject, { ...set, documents: set.documents.slice(0, limit) }, progress);
    if (!(await print(format === "jsonl" ? `${JSON.stringify(report)}\n` : `${reportText(report)}\n\n`))) return;
  }
}

function corpusSet(file: string): TestSet {
  const documents = readCorpus(file).map(documentOfRecord);
  if (documents.length === 0) throw new Refusal(`${file}: it holds no documents`);
  return { name: file, documents };
}
