import { LatexReader } from "../latex/reader";
import type { Files } from "../paper";
import type { Part } from "./parts";

const FILE = "untitled:/raw.tex";

/** The prose of LaTeX that stands in Markdown: a figure's caption, a table's cells, a theorem. */
export function latexParts(source: string): Part[] {
  const files: Files = {
    read: (file) => (file === FILE ? source : undefined),
    list: () => [],
    projectFolder: () => "untitled:/",
    isInside: () => false,
  };
  return new LatexReader(files).read(FILE).blocks.map((prose) => ({
    type: "prose",
    prose,
    role: prose.role === "abstract" && !source.startsWith("\\begin{abstract}") ? "body" : prose.role,
    level: prose.level,
  }));
}
