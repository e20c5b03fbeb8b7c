import { type BlockContext, type Line, type MarkdownConfig, parser } from "@lezer/markdown";
import { INLINE_SYNTAX } from "./inline-syntax";

/** A footnote, a definition, a table's caption, or an admonition as MkDocs writes it. */
const NOTE_MARK = /^(?:\[\^[^\s\]]+\]:|[:~](?=[ \t])|(?:!!!|\?\?\?\+?) +[\w-]+)/;
/** Pandoc's further kinds of list: `a.`, `(ii)`, `#.`, `(@label)`. A capital needs two spaces, or it is an initial. */
const LIST_MARK = /^(?:\((?:[a-zA-Z]|[ivx]+|\d{1,2}|@[\w-]*)\)|(?:[a-z#]|[ivx]+)[.)]|[A-Z]\)|[A-Z]\.(?= {2}))(?=[ \t])/;
const CONTENT_INDENT = 4;

/** Each of these opens an item, whose further paragraphs are indented as code would be. */
const ITEMS: MarkdownConfig = {
  defineNodes: [{ name: "Item", block: true, composite: continuesItem }],
  parseBlock: [{ name: "Item", before: "LinkReference", parse: startItem, endLeaf: startsNextItem }],
};

/**
 * CommonMark with the dialects of papers. Fences are cut out before it runs. HTML has no blocks of its own, because
 * pandoc and MyST read the Markdown inside it. A hard break is a space like any other.
 */
export const MARKDOWN = parser.configure([{ remove: ["FencedCode", "HTMLBlock", "HardBreak"] }, ITEMS, INLINE_SYNTAX]);

function startItem(cx: BlockContext, line: Line): false | null {
  const rest = line.text.slice(line.pos);
  const mark = line.indent - line.baseIndent < CONTENT_INDENT && (NOTE_MARK.exec(rest) ?? LIST_MARK.exec(rest));
  if (!mark) return false;
  cx.startComposite("Item", line.pos);
  line.moveBase(line.skipSpace(line.pos + mark[0].length));
  return null;
}

function startsNextItem(cx: BlockContext, line: Line): boolean {
  const rest = line.text.slice(line.pos);
  return NOTE_MARK.test(rest) || (cx.parentType().name === "Item" && LIST_MARK.test(rest));
}

function continuesItem(_: BlockContext, line: Line): boolean {
  if (line.next >= 0 && line.indent < line.baseIndent + 2) return false;
  line.moveBaseColumn(Math.min(line.indent, line.baseIndent + CONTENT_INDENT));
  return true;
}
