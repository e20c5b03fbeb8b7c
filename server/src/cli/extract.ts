import { type Command, InvalidArgumentError, Option } from "commander";
import { type ExportFormat, FORMATS, render } from "../export/formats";
import { DEFAULT_TOP } from "../export/options";
import { KEYWORD_COUNT } from "../export/varied";
import { batchCommand, runBatch } from "./batch";
import { isFolder } from "../runtime/folders";
import { fileNames, type ScopeName, SCOPES, type SessionOptions } from "./session";
import { print } from "./terminal";

interface ExtractOptions extends SessionOptions {
  readonly format: ExportFormat;
  readonly top?: number;
  readonly scope: ScopeName;
}

export function addExtractCommand(program: Command): void {
  batchCommand(program, "extract")
    .description("print the key terms of papers")
    .addOption(new Option("--format <FORMAT>", "what to print").choices(FORMATS).default("text"))
    .option("--top <N|all>", `how many terms (default: ${DEFAULT_TOP}; ${KEYWORD_COUNT} keywords)`, termCount)
    .addOption(
      new Option("--scope <SCOPE>", "the work that FILE is part of, its chapter, or FILE alone")
        .choices(SCOPES)
        .default("work"),
    )
    .action(extract);
}

function termCount(value: string): number {
  if (value === "all") return Infinity;
  if (!/^0*[1-9]\d*$/.test(value)) throw new InvalidArgumentError('It must be a whole number above 0, or "all".');
  return Number(value);
}

/** The JSON of several papers is one array, and their CSV one table. */
async function extract(paths: string[], options: ExtractOptions): Promise<void> {
  const { format, top, scope } = options;
  const isArray = format === "json" && (paths.length > 1 || isFolder(paths[0]));
  const printed = await runBatch(paths, options, {
    byWork: scope === "work" ? "found" : "none",
    run: (session, opened, onProgress) => session.analyze(opened, scope, onProgress),
    show(analysis, opened, index) {
      const text = render(format, analysis, {
        top,
        fileName: fileNames(opened),
        file: opened.uri,
        continued: index > 0,
      });
      if (isArray) return `${index === 0 ? "[" : ","}\n${text.trimEnd()}`;
      return index > 0 && format !== "jsonl" && format !== "csv" ? `\n${text}` : text;
    },
  });
  if (isArray) await print(printed > 0 ? "\n]\n" : "[]\n");
}
