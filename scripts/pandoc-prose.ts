import { spawnSync } from "node:child_process";
import { dirname } from "node:path";
import type { Paper } from "../server/src/markup/paper";
import { ADDRESS } from "../server/src/markup/running-text";
import { isBackMatter } from "../server/src/markup/sections";
import { pathOf } from "../server/src/runtime/disk-files";

/** A node of pandoc's syntax tree: its type and its content. */
interface Node {
  readonly t: string;
  readonly c?: unknown;
}

type Attributes = [id: string, classes: string[], pairs: [string, string][]];

/** What pandoc prints and is not prose. */
const NOT_PROSE = new Set(["Math", "Code", "CodeBlock", "Cite", "RawInline", "RawBlock"]);
const INSIDE_A_WORD = new Set(["Emph", "Strong", "Underline", "SmallCaps", "Span", "Subscript", "Superscript"]);
const BACK_MATTER_CLASSES = /^(?:thebibliography|acks|acknowledge?ments?|keywords?|IEEEkeywords|CCSXML)$/;

const TIMEOUT_MS = 120_000;

/** Pandoc drops the caption of a figure that is not one plain image. With these it prints them all. */
const PLAIN_FLOATS = ["figure", "figure*", "subfigure", "table", "table*", "algorithm"]
  .map((name) => String.raw`\renewenvironment{${name}}[1][]{\par}{\par}`)
  .concat(String.raw`\renewcommand{\caption}[2][]{\par #2\par}`)
  .join("\n");
const CHUNK = /^```\{(?:r|python|julia)\b[^]*?^```\s*$/gm;
const CHUNK_CAPTION = /fig[.-]cap ?[=:] ?"((?:\\.|[^"\\])*)"/;
const DIRECTIVE =
  /^(?:```(?=\{list-table)|:::)\{(?:(?:list-)?table\}(.*)|figure\}.*)(?:\n:[\w-]+:.*)*([^]*?)^(?:```|:::)$/gm;

/** Pandoc's reading of a paper, or nothing where it cannot convert it. */
export function pandocProse(paper: Paper, isRaw: boolean): string | undefined {
  const isLatex = paper.format === "latex";
  const sources = paper.files.filter(({ uri }) =>
    isLatex ? uri === paper.root : paper.blocks.some(({ file }) => file === uri),
  );
  const source = sources.map(({ text }) => text).join("\n\n");
  const { status, stdout } = spawnSync("pandoc", ["--quiet", "-f", isLatex ? "latex" : "markdown", "-t", "json"], {
    input: isRaw ? source : isLatex ? `${PLAIN_FLOATS}\n${source}` : built(source),
    cwd: dirname(pathOf(paper.root) ?? "."),
    encoding: "utf8",
    maxBuffer: Infinity,
    timeout: TIMEOUT_MS,
  });
  return status === 0 ? proseOfJson(stdout) : undefined;
}

/** What knitr and MyST do before pandoc's turn: a chunk leaves its caption, and a directive its caption and its body. */
function built(markdown: string): string {
  return markdown
    .replace(CHUNK, (chunk) => `\n${CHUNK_CAPTION.exec(chunk)?.[1].replace(/\\(.)/g, "$1") ?? ""}\n`)
    .replace(DIRECTIVE, "$1\n$2");
}

/**
 * The words of pandoc's plain text, from its JSON: the title, the abstract and the body, less math, code, citations,
 * references, addresses, and the sections of thanks and sources.
 */
function proseOfJson(json: string): string {
  const { meta, blocks } = JSON.parse(json) as { meta: Record<string, Node>; blocks: Node[] };
  const front = Object.entries(meta).flatMap(([key, value]) =>
    /^(?:(?:sub)?title|abstract)$/i.test(key) ? value : [],
  );
  return textOf([front, withoutBackMatter(blocks)]).replace(new RegExp(ADDRESS.source, "gu"), " ");
}

function withoutBackMatter(blocks: readonly Node[]): Node[] {
  let skipped = Infinity;
  return blocks.filter(({ t, c }) => {
    const level = t === "Header" ? (c as [number])[0] : undefined;
    if (level !== undefined && level <= skipped) skipped = isBackMatter(textOf(c).trim()) ? level : Infinity;
    return skipped === Infinity;
  });
}

function textOf(node: unknown): string {
  if (Array.isArray(node)) return node.map(textOf).join("");
  if (typeof node !== "object" || node === null) return "";
  const { t, c } = node as Node;
  if (t === "Str") return c as string;
  if (t === "Image" && textOf(c).trim() === "image") return " ";
  if (NOT_PROSE.has(t) || isLeftOut(t, c)) return " ";
  return INSIDE_A_WORD.has(t) ? textOf(c) : ` ${textOf(c)} `;
}

/** A cross-reference prints its label, and a bibliography is a div. */
function isLeftOut(type: string, content: unknown): boolean {
  if (type !== "Link" && type !== "Div") return false;
  const [, classes, pairs] = (content as [Attributes])[0];
  return pairs.some(([key]) => key === "reference") || classes.some((name) => BACK_MATTER_CLASSES.test(name));
}
