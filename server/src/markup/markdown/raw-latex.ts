import { fragmentBlocks } from "../latex/reader";
import type { Part } from "./parts";

/** The prose of LaTeX that stands in Markdown: a figure's caption, a table's cells, a theorem. */
export function latexParts(source: string): Part[] {
  return fragmentBlocks(source, "untitled:raw").map((prose) => ({
    type: "prose",
    prose,
    role: prose.role,
    level: prose.level,
  }));
}
