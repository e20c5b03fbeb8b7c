import { type Block, GAP, type Role } from "../markup/block";

const INLINE_MATH = /\$[^$]{1,200}\$/g;
const TEXT_COMMAND = /\\(?:text\w+|emph|it|bf|em)\b ?|[{}]/g;

/** The blocks of a corpus abstract. Corpora keep inline LaTeX, and training needs no way back to the source. */
export function abstractBlocks(text: string, role: Role = "abstract"): Block[] {
  const none = new Int32Array();
  return text
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.replace(INLINE_MATH, GAP).replace(TEXT_COMMAND, "").replace(/\s+/g, " ").trim())
    .filter((paragraph) => paragraph !== "")
    .map((paragraph) => ({ text: paragraph.normalize(), role, file: "", offset: 0, starts: none, ends: none }));
}
