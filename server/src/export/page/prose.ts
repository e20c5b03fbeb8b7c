import type { Analysis } from "../../analysis/analysis";
import type { Block } from "../../markup/block";
import type { Paper } from "../../markup/paper";
import type { Occurrence } from "../../terms/term";
import { piecesOf } from "../sentence";
import { nameWithAcronym } from "../summary";
import type { TermRow } from "./concept-map";
import { type Content, element, type Html } from "./markup";

interface Mark extends Occurrence {
  readonly row: TermRow;
}

/** The paper's prose, with each term marked at its first use in a paragraph. */
export function markedProse(
  { paper, blocks }: Analysis,
  rows: readonly TermRow[],
  idOf: (block: Block) => string,
): Html {
  const marks = marksByBlock(rows);
  const paragraphs = blocks.map((block) => {
    const attributes = { id: idOf(block), class: block.role };
    return [element(tagOf(block), attributes, markedBlock(paper, block, marks.get(block) ?? [])), "\n"];
  });
  return element("article", {}, paragraphs);
}

function tagOf({ role, level = 1 }: Block): string {
  if (role === "title") return "h2";
  return role === "heading" ? `h${Math.min(level + 2, 6)}` : "p";
}

/** Where two terms overlap, the better one is marked. */
function marksByBlock(rows: readonly TermRow[]): Map<Block, Mark[]> {
  const marks = new Map<Block, Mark[]>();
  for (const row of rows) {
    for (const use of row.term.occurrences) {
      const others = marks.get(use.block) ?? [];
      if (others.some((other) => other.row === row || (other.start < use.end && use.start < other.end))) continue;
      marks.set(use.block, [...others, { ...use, row }]);
    }
  }
  return marks;
}

function markedBlock(paper: Paper, block: Block, marks: readonly Mark[]): Content {
  const quoted = (start: number, end: number): Content =>
    piecesOf(paper, { block, start, end }).map(({ kind, text }) =>
      kind === "prose" ? text : element("code", {}, text),
    );
  const content: Content[] = [];
  let at = 0;
  for (const { start, end, row } of marks.toSorted((a, b) => a.start - b.start)) {
    const title = [nameWithAcronym(row.term), row.term.typeIsSure && row.term.type].filter(Boolean).join(" · ");
    const colour = row.topic === undefined ? undefined : `topic${row.topic}`;
    content.push(quoted(at, start), element("mark", { class: colour, title }, block.text.slice(start, end)));
    at = end;
  }
  return [content, quoted(at, block.text.length)];
}
