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

/** How a file is read, by the extension of its name, path or URI. */
export function formatOf(file: string): Format | undefined {
  return FORMATS.get(/\.(\w+)(?:$|[?#][^/]*$)/.exec(file)?.[1].toLowerCase() ?? "");
}
