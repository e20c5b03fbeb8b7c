import indefinite from "indefinite";
import { escapeLatex } from "../export/latex-text";
import { escapeMarkdown } from "../export/markdown-text";
import { around, fileText, placeOf, sourceOf } from "../export/source";
import type { Paper } from "../markup/paper";
import { textOf } from "../terms/mentions";
import type { Occurrence } from "../terms/term";
import { opensSentence } from "./capitals";
import type { Edit } from "./hint";

/** A word, or the space or hyphen between two. */
const PIECE = /[ -]|[^ -]+/g;
const OPENS_CODE_OR_MATH = /(?:[`$]|\\\(|\\(?:texttt|code|lstinline)\{|\\verb.|<code>)$/;
const FRONT_MATTER = /^---\s*$[^]*?^(?:---|\.\.\.)\s*$/my;

/**
 * The edits that make a use read as `phrase`, with "a" or "an" to suit. Line breaks and markup between its words stay.
 * Nothing where that is not safe: in math or code, in a link's label, or in text that a macro prints.
 */
export function reword(paper: Paper, use: Occurrence, phrase: string): Edit[] | undefined {
  if (phrase === textOf(use)) return [];
  if (isLinkLabel(paper, use) || (isInYaml(paper, use) && /[^\p{L}\p{N} ()-]/u.test(phrase))) return undefined;
  const changes = sourceOf(paper, use) === textOf(use) ? [{ piece: use, text: phrase }] : changedPieces(use, phrase);
  const deleted = changes.filter(({ text }) => text === "").map(({ piece }) => placeOf(piece));
  // Deleting across markup would leave it empty or unbalanced.
  if (deleted.some(({ start }, i) => i > 0 && start !== deleted[i - 1].end)) return undefined;
  if (!changes.every(({ piece }) => isTyped(paper, piece))) return undefined;
  const edits = changes.map(({ piece, text }) => ({ ...placeOf(piece), text: asSource(paper, text) }));
  return [...articleEdits(paper, use, phrase), ...edits];
}

export function asSource({ format }: Paper, text: string): string {
  // Letters stay as the writer typed them, accents included.
  if (format === "latex") return text.replace(/[^\p{Script=Latin}\d -]+/gu, escapeLatex);
  return format === "markdown" ? escapeMarkdown(text) : text;
}

/** Pairs the old pieces with the new, leaving out those that the two phrases begin or end with alike. */
function changedPieces(use: Occurrence, phrase: string): { piece: Occurrence; text: string }[] {
  const pieces = [...textOf(use).matchAll(PIECE)].map(({ 0: { length }, index }) => ({
    block: use.block,
    start: use.start + index,
    end: use.start + index + length,
  }));
  const texts: string[] = phrase.match(PIECE) ?? [];
  while (pieces.length > 1 && texts.length > 1 && textOf(pieces[pieces.length - 1]) === texts.at(-1)) {
    pieces.pop();
    texts.pop();
  }
  return pieces
    .map((piece, i) => ({ piece, text: texts.slice(i, i === pieces.length - 1 ? undefined : i + 1).join("") }))
    .filter(({ piece, text }) => text !== textOf(piece));
}

/** Whether the writer typed this very text here, perhaps with accents or escapes. */
function isTyped(paper: Paper, piece: Occurrence): boolean {
  const place = placeOf(piece);
  const [source, text] = [sourceOf(paper, piece), textOf(piece)];
  if (OPENS_CODE_OR_MATH.test(around(fileText(paper, place.file), place).before)) return false;
  if (text === " ") return /^[\s~]+$/.test(source);
  const isBalanced = source.split("{").length === source.split("}").length;
  return (
    source === text || (isBalanced && !/[$`*]/.test(source) && lettersOf(withoutAccents(source)) === lettersOf(text))
  );
}

function withoutAccents(source: string): string {
  return source.replace(/\\[cHkruv](?![a-z])/g, "").replace(/\\(?=[a-z]{2})/gi, "macro");
}

function lettersOf(text: string): string {
  return text.normalize("NFD").replace(/[^\p{L}\p{N}]/gu, "");
}

/** In `[heat flux]` and `[heat flux][]` the words also name the link's target. */
function isLinkLabel(paper: Paper, use: Occurrence): boolean {
  const place = placeOf(use);
  const text = fileText(paper, place.file);
  const { before, after } = around(text, place);
  const isBare = paper.format === "markdown" && before.endsWith("[") && /^\](?![({]|\[[^\]])/.test(after);
  return isBare && text.toLowerCase().includes(`[${textOf(use).toLowerCase()}]:`);
}

/** There, what a colon or a backslash means depends on the quotes around it. */
function isInYaml(paper: Paper, use: Occurrence): boolean {
  const { file, start } = placeOf(use);
  const source = paper.files.find(({ uri }) => uri === file);
  FRONT_MATTER.lastIndex = 0;
  return source?.format === "yaml" || (FRONT_MATTER.test(source?.text ?? "") && start < FRONT_MATTER.lastIndex);
}

function articleEdits(paper: Paper, use: Occurrence, phrase: string): Edit[] {
  const found = /(?<![^ (])([Aa]n?) ["“‘]?$/.exec(use.block.text.slice(Math.max(0, use.start - 5), use.start));
  const [first] = phrase.split(/[ -]/);
  if (!found || first.toLowerCase() === textOf(use).split(/[ -]/)[0].toLowerCase()) return [];
  const start = use.start - found[0].length;
  const article = { block: use.block, start, end: start + found[1].length };
  // The "A" of "vitamin A" is no article.
  if ((found[1] === "A" && !opensSentence(article)) || sourceOf(paper, article) !== found[1]) return [];
  const text = found[1][0] + indefinite(first, { articleOnly: true }).slice(1);
  return text === found[1] ? [] : [{ ...placeOf(article), text }];
}
