import type { SyntaxNode } from "@lezer/common";
import { regionSwitch } from "../regions";
import { CAPTION_LABEL } from "../running-text";
import { type Borders, InlineReader } from "./inline";
import type { Kind, Part } from "./parts";
import { MARKDOWN } from "./syntax";

const CONTAINERS = new Set(["Document", "Blockquote", "BulletList", "OrderedList", "ListItem", "Item"]);
const PIPE_TABLE = /^(?:\||\+[-=:])|^[ \t:|-]*(?:-:? ?\||\| ?:?-)[ \t:|-]*$/m;
const COLUMN_RULE = /^ *-{2,}(?: +-{2,})+ *$/m;
const COLUMNS = /^.*?\S {3,}\S.*?\S {3,}\S/;
const TABLE_LABEL = /^[Tt]able: /;
/** A colon opens a caption where it follows a table or a blank line, and a definition where it follows its term. */
const TABLE_MARK = /(?:^\s*|[|+] *\n): $/;
/** A line in bold, or hashes with no space after them, where a heading was meant. */
const BOLD_LINE = /^(\*\*|__)[^*_\n]{2,80}\1:? *$/;
const TIGHT_HEADING = /^#{1,6}(?=\p{Lu}\p{Ll}.{0,80}$)/u;
const LOWEST_LEVEL = 6;
const HTML_CONTAINER = /^\s*<(?:table|t[rdh]|div|figure|center|details|[uo]l|p)\b/i;

/** CommonMark ends a paragraph at a line that opens with a comment. Pandoc does not, and nor do writers mean it to. */
const BEFORE_COMMENT = /\n(?= *<!--)(?<=^(?!\[.*\]:|#).*[\p{L}\d.,;:)\]>] *\n)/gmu;

const WITHOUT_CODE = MARKDOWN.configure({ remove: ["IndentedCode"] });
const INLINE_ONLY = WITHOUT_CODE.configure({
  remove: ["Blockquote", "BulletList", "OrderedList", "ATXHeading", "SetextHeading", "LinkReference", "Item"],
});

interface Stretch {
  readonly source: string;
  readonly isName: (code: string) => boolean;
  /** Whether it holds a table whose columns are parted by spaces. */
  readonly hasColumns: boolean;
}

/** The parts of a stretch of Markdown that holds no fence. */
export function readParagraphs(source: string, isName: (code: string) => boolean): Part[] {
  const hasColumns = COLUMN_RULE.test(source);
  // What is indented inside HTML or a table is only laid out, and is no code.
  const parser = hasColumns || HTML_CONTAINER.test(source) ? WITHOUT_CODE : MARKDOWN;
  return partsOf(parser.parse(source.replace(BEFORE_COMMENT, " ")).topNode, { source, isName, hasColumns });
}

/** The parts of a title or a caption, in which no sign at the start of a line makes a list or a heading. */
export function readLine(source: string, isName: (code: string) => boolean): Part[] {
  return partsOf(INLINE_ONLY.parse(source).topNode, { source, isName, hasColumns: false });
}

function partsOf(node: SyntaxNode, stretch: Stretch): Part[] {
  if (CONTAINERS.has(node.name)) return node.getChildren("Block").flatMap((child) => partsOf(child, stretch));
  const { source, isName } = stretch;
  const text = source.slice(node.from, node.to);
  if (node.name === "LinkReference") return switchIn(text);
  const level = /Heading(\d)$/.exec(node.name)?.[1];
  if (level && !(stretch.hasColumns && node.name.startsWith("Setext"))) {
    return new InlineReader(source, isName, { role: "heading", level: Number(level) }).read(node);
  }
  if (node.name === "CodeBlock" || node.name === "HorizontalRule") return [];
  const { labelLength, ...kind } = kindOfParagraph(node, text, source);
  return new InlineReader(source, isName, kind, bordersOf(text, stretch)).read(node, node.from + labelLength);
}

function kindOfParagraph(node: SyntaxNode, text: string, source: string): Kind & { labelLength: number } {
  const hashes = TIGHT_HEADING.exec(text)?.[0].length;
  if (hashes) return { role: "heading", level: hashes, labelLength: hashes };
  if (node.parent?.name === "Document" && BOLD_LINE.test(text)) {
    return { role: "heading", level: LOWEST_LEVEL, labelLength: 0 };
  }
  const label = TABLE_LABEL.exec(text) ?? CAPTION_LABEL.exec(text);
  if (label) return { role: "caption", labelLength: label[0].length };
  const isCaption = TABLE_MARK.test(source.slice(0, node.from)) || CAPTION_LABEL.test(text.replace(/[*_]/g, ""));
  return { role: isCaption ? "caption" : "body", labelLength: 0 };
}

function bordersOf(paragraph: string, { hasColumns }: Stretch): Borders | undefined {
  if (PIPE_TABLE.test(paragraph)) return "pipes";
  return hasColumns || COLUMNS.test(paragraph) ? "spaces" : undefined;
}

/** `[//]: # (inspect: off)` is how a comment is written where HTML is not allowed. */
function switchIn(reference: string): Part[] {
  const state = regionSwitch(reference.replace(/^[^("]*[("]/, ""));
  return state ? [{ type: "switch", isOff: state === "off" }] : [];
}
