import { type Command, InvalidArgumentError } from "commander";
import { rangeOf } from "../analysis/lines";
import { reviewHints } from "../review/review";
import { HINT_KINDS, type HintKind } from "../terms/keyterms";
import { batchCommand, runBatch } from "./batch";
import { fileNames, type SessionOptions } from "./session";
import { oneLine } from "./terminal";

interface CheckOptions extends SessionOptions {
  readonly hints?: readonly HintKind[];
}

export function addCheckCommand(program: Command): void {
  batchCommand(program, "check")
    .description("print review hints as file:line:column: message, and exit with 1 if there are any")
    .option("--hints <KINDS>", `all, or some of ${HINT_KINDS.join(", ")} (default: all but the last)`, hintKinds)
    .action(check);
}

function hintKinds(list: string): readonly HintKind[] {
  if (list === "all") return HINT_KINDS;
  const names = new Set(list.split(",").map((name) => name.trim()));
  const kinds = HINT_KINDS.filter((kind) => names.has(kind));
  if (kinds.length < names.size) throw new InvalidArgumentError(`The kinds are ${HINT_KINDS.join(", ")}.`);
  return kinds;
}

async function check(paths: string[], options: CheckOptions): Promise<void> {
  await runBatch(paths, options, {
    byWork: "all",
    run: async (session, opened, onProgress) =>
      reviewHints(await session.analyze(opened, "work", onProgress), options.hints),
    show(hints, opened) {
      if (hints.length > 0) process.exitCode = 1;
      const lines = hints.map(({ place, message }) => {
        const { line, character } = rangeOf(opened.paper, place).start;
        return `${oneLine(`${fileNames(opened)(place.file)}:${line + 1}:${character + 1}: ${message}`)}\n`;
      });
      return lines.join("");
    },
  });
}
