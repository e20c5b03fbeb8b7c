import type { Format } from "./paper";

const FORMATS = new Map<string, Format>([
  ["md", "markdown"],
  ["markdown", "markdown"],
  ["qmd", "markdown"],
  ["rmd", "markdown"],
  ["tex", "latex"],
  ["ltx", "latex"],
  ["txt", "plain"],
]);

/** Globs of the files that have a paper's extension and are none. */
export const NOT_PAPERS: readonly string[] = [
  "**/{README,Readme,readme,CHANGELOG,ChangeLog,Changelog,changelog}*",
  "**/{CHANGES,HISTORY,NEWS,LICENSE,LICENCE,CONTRIBUTING,CODE_OF_CONDUCT,SECURITY,AGENTS,CLAUDE}{,.*}",
  "**/{CMakeLists,requirements,robots}.txt",
  "**/{node_modules,.git,.github}/**",
];

/** How a file is read, by the extension of its name, path or URI. */
export function formatOf(file: string): Format | undefined {
  return FORMATS.get(/\.(\w+)(?:$|[?#][^/]*$)/.exec(file)?.[1].toLowerCase() ?? "");
}
