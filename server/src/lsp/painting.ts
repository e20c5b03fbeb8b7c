import type { Range } from "vscode-languageserver";
import { linesOf } from "../analysis/lines";
import { fileText } from "../export/source";
import type { Span } from "../markup/block";
import type { Paper } from "../markup/paper";
import type { Occurrence } from "../terms/term";
import { strongestTopic } from "../terms/topics";
import type { MarkedTerm } from "./marked-terms";
import { placeMarks } from "./marks";
import type { Settings } from "./protocol";
import type { Work } from "./work";

/** A mark, or its part on one line. */
export interface Painted extends MarkedTerm {
  readonly range: Range;
  readonly topic?: number;
}

/** What to paint in one of a work's files as it now stands, from the terms that are known. */
export function paintedMarks(work: Work, file: string, frequency: Settings["highlight.frequency"]): Painted[] {
  const { draft, selection } = work;
  if (!draft) return [];
  const isSelected = selection?.memory.known && selection.blocks[0].file === file;
  const marks = (isSelected ? [selection] : draft.regions).flatMap(({ blocks, memory: { known } }) => {
    if (!known) return [];
    const own = blocks.filter((block) => block.file === file);
    return placeMarks(own, known.finder, known.marked, frequency).map((mark) => ({ mark, known }));
  });
  return paintedRanges(draft.paper, file, marks, ({ mark }) => mark).map(({ range, of: { mark, known } }) => ({
    range,
    term: mark.term,
    top: mark.top,
    topic: strongestTopic(mark.term, known.vocabulary.topics),
  }));
}

/**
 * The ranges to paint for some occurrences in one file, in the file's order. Editors take neither a token that spans
 * lines nor two that overlap, as two terms printed by one macro would.
 */
function paintedRanges<Item>(
  paper: Paper,
  file: string,
  items: readonly Item[],
  occurrenceOf: (item: Item) => Occurrence,
): { readonly range: Range; readonly of: Item }[] {
  const [source, lines] = [fileText(paper, file), linesOf(paper, file)];
  const pieces = items.flatMap((of) =>
    piecesOf(occurrenceOf(of), source).map(({ start, end }) => ({ start, end, of })),
  );
  let paintedTo = 0;
  return pieces
    .sort((a, b) => a.start - b.start)
    .flatMap(({ start, end, of }) => {
      if (start < paintedTo) return [];
      paintedTo = end;
      return [{ range: { start: lines.positionAt(start), end: lines.positionAt(end) }, of }];
    });
}

/** A phrase is cut at line ends, and around a command or a comment between its words. */
function piecesOf({ block, start, end }: Occurrence, source: string): Span[] {
  const stretches: { start: number; end: number }[] = [];
  for (let i = start; i < end; i++) {
    if (block.text[i] === " ") continue;
    const [from, to] = [block.offset + block.starts[i], block.offset + block.ends[i]];
    const last = stretches.at(-1);
    if (last && (from === last.end || !/[\p{L}\r\n]/u.test(source.slice(last.end, from))))
      last.end = Math.max(last.end, to);
    else stretches.push({ start: from, end: to });
  }
  return stretches.flatMap((stretch) =>
    [...source.slice(stretch.start, stretch.end).matchAll(/\S(?:[^\r\n]*\S)?/g)].map(({ 0: line, index }) => ({
      start: stretch.start + index,
      end: stretch.start + index + line.length,
    })),
  );
}
