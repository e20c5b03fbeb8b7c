import { dirname, join, relative } from "node:path";
import { type Command, Option } from "commander";
import { Refusal } from "../markup/refusal";
import { DEVICES } from "../runtime/device-choice";
import { pathOf } from "../runtime/disk-files";
import { type Input, inputsOf } from "../runtime/folders";
import { type Opened, Session, type SessionOptions } from "./session";
import { complain, describe, print, showProgress, warn } from "./terminal";

export interface Job<Result> {
  /** Which files stand for their whole work, which is then run once: those found in a folder, all, or none. */
  readonly byWork: "found" | "all" | "none";
  run(session: Session, opened: Opened, onProgress: (fraction: number) => void): Promise<Result>;
  /** What to print. `index` counts the results before it. */
  show(result: Result, opened: Opened, index: number): string;
}

type Outcome<Result> = { opened: Opened; result: Result } | { error: unknown };

/** While the model reads one paper, the one before it is ranked and printed. */
const PAPERS_AT_ONCE = 2;

/** A command that runs the model over files. */
export function batchCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .argument("<FILE...>", "papers (.md, .markdown, .qmd, .Rmd, .tex, .ltx, .txt), or folders of them")
    .addOption(new Option("--device <DEVICE>", "where the encoder runs").choices(DEVICES).default("auto"))
    .option("--model <DIR>", "a folder that train wrote, in place of the shipped model")
    .option("--no-cache", "neither read nor write the disk cache");
}

/** Prints each file's result as soon as it and those before it are ready. Returns how many there were. */
export async function runBatch<Result>(
  paths: readonly string[],
  options: SessionOptions,
  job: Job<Result>,
): Promise<number> {
  const session = new Session({ ...options, warn });
  try {
    if (options.device === "gpu") await session.model.ready;
    const inputs = inputsOf(paths, ({ message }) => complain(message));
    let printed = 0;
    let lastError: unknown;
    for await (const outcome of outcomes(inputs, session, job)) {
      if ("result" in outcome) {
        if (!(await print(job.show(outcome.result, outcome.opened, printed++)))) break;
      } else if (outcome.error === lastError) {
        // A model that has given up answers every file with its one refusal.
        break;
      } else {
        complain(describe((lastError = outcome.error)));
      }
    }
    return printed;
  } finally {
    showProgress("");
    await session.close();
  }
}

async function* outcomes<Result>(
  inputs: readonly Input[],
  session: Session,
  job: Job<Result>,
): AsyncGenerator<Outcome<Result>> {
  const roots = new Set<string>();
  const running: { readonly index: number; readonly outcome: Promise<Outcome<Result> | undefined> }[] = [];

  async function run({ path, isFound }: Input, index: number): Promise<Outcome<Result> | undefined> {
    const report = (fraction: number): void => {
      const count = inputs.length > 1 ? `${index + 1}/${inputs.length}  ` : "";
      if (index === (running.at(0)?.index ?? index)) showProgress(`${count}${Math.floor(100 * fraction)}%  ${path}`);
    };
    try {
      const isWork = job.byWork === "all" || (job.byWork === "found" && isFound);
      const root = isWork ? session.rootOf(path) : undefined;
      if (root !== undefined && roots.size === roots.add(root).size) return undefined;
      report(0);
      const opened = session.open(root !== undefined && isFound ? shownFrom(path, root) : path);
      return { opened, result: await job.run(session, opened, report) };
    } catch (error) {
      return { error: error instanceof Refusal ? error : new Refusal(`${path}: ${describe(error)}`) };
    }
  }

  for (let index = 0; index < inputs.length || running.length > 0;) {
    for (; index < inputs.length && running.length < PAPERS_AT_ONCE; index++) {
      running.push({ index, outcome: run(inputs[index], index) });
    }
    const outcome = await running[0].outcome;
    running.shift();
    if (outcome) yield outcome;
  }
}

/** The path of a work's root, spelled like that of a file in it. */
function shownFrom(path: string, root: string): string {
  return join(dirname(path), relative(dirname(path), pathOf(root) ?? path));
}
