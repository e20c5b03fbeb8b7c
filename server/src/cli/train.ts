import { type Command, InvalidArgumentError, Option } from "commander";
import type { TrainOptions } from "../runtime/training-run";
import type { Progress } from "../training/tools";

export function addTrainCommand(program: Command): void {
  program
    .command("train")
    .description("learn topics from your own papers, or train a whole model")
    .argument("<SOURCE>", "a folder of papers, a .bib file with abstracts, or JSON Lines (a file or a folder)")
    .requiredOption("--out <DIR>", "the model folder to write")
    .option(
      "--topics <N|given|science>",
      'the most topics for CorEx to find, each record\'s own "topic", or the shipped topics (default: by the corpus)',
      topicsOf,
    )
    .addOption(new Option("--head <HEAD>", "published is equation 1, for evaluate").choices(["default", "published"]))
    .option("--encoder <DIR>", "a folder with another ONNX encoder")
    .option("--open", "of the science corpus, use only the open records that evaluate does not score")
    .option("--labels <DATA>", "also fit the ranker and the tagger, to the training splits in DATA/keyphrases")
    .option("--seed <N>", "the seed of every random choice", wholeNumber, 1)
    .action(run);
}

function wholeNumber(value: string): number {
  if (!/^\d{1,9}$/.test(value)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(value);
}

const MOST_TOPICS = 500;

function topicsOf(value: string): TrainOptions["topics"] {
  if (value === "given" || value === "science") return value;
  if (/^\d+$/.test(value) && Number(value) >= 2 && Number(value) <= MOST_TOPICS) return Number(value);
  throw new InvalidArgumentError(`It must be given, science, or a number from 2 to ${MOST_TOPICS}.`);
}

async function run(source: string, options: TrainOptions): Promise<void> {
  // Forked by the server, it ends with the server, and must not be kept alive by the channel.
  process.on("disconnect", () => process.exit(1));
  process.channel?.unref();
  const { runTraining } = await import("../runtime/training-run");
  const topics = await runTraining(source, options, { progress: shownProgress(), warn: console.error });
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  console.log(`Wrote ${options.out}${topics ? `, with ${topics.length} topics:\n${topics.join("\n")}` : ""}`);
}

/** To the process that forked this one, on one line of a terminal, or else a line for each stage. */
function shownProgress(): Progress {
  let last = { stage: "", percentage: 0 };
  return (stage, fraction) => {
    const percentage = Math.floor(100 * fraction);
    if (stage === last.stage && percentage === last.percentage) return;
    if (process.send) process.send({ stage, fraction });
    else if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${stage}: ${percentage}%`);
    else if (stage !== last.stage) console.error(`${stage}…`);
    last = { stage, percentage };
  };
}
