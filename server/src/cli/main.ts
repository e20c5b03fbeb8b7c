import { Command, CommanderError } from "commander";
import { version } from "../../../package.json";
import { complain, describe } from "./terminal";

const WRONG_CALL = 2;

/** Each command is loaded only where it may run or be listed, so that an editor's server starts at once. */
const COMMANDS: Readonly<Record<string, (program: Command) => Promise<void>>> = {
  extract: async (program) => (await import("./extract")).addExtractCommand(program),
  tag: async (program) => (await import("./tag")).addTagCommand(program),
  check: async (program) => (await import("./check")).addCheckCommand(program),
  train: async (program) => (await import("./train")).addTrainCommand(program),
  evaluate: async (program) => (await import("./evaluate")).addEvaluateCommand(program),
  lsp: async (program) => addLspCommand(program),
};

function addLspCommand(program: Command): void {
  program
    .command("lsp")
    .description("run the language server for an editor")
    .option("--stdio", "speak over standard input and output, which is the only way")
    .option("--clientProcessId <PID>", "the editor's process, as some editors name it")
    .action(async () => (await import("../lsp/server")).serve());
}

async function main(): Promise<void> {
  const program = new Command("inspect-keyphrases")
    .description("Finds the key terms of Markdown and LaTeX papers, on your own machine.")
    .version(version)
    .showHelpAfterError("(add --help for the options)")
    .exitOverride();
  const named = process.argv[2];
  for (const add of Object.hasOwn(COMMANDS, named) ? [COMMANDS[named]] : Object.values(COMMANDS)) await add(program);
  await program.parseAsync();
}

main().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
  else complain(describe(error));
});
