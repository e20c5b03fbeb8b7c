import type { Range } from "vscode-languageserver";
import { rangeOf } from "../analysis/lines";
import type { Span } from "../markup/block";
import type { Paper } from "../markup/paper";
import type { Occurrence } from "../terms/term";

/**
 * The ranges to paint for each occurrence in one file, in the file's order. Editors take neither a token that spans
 * lines nor two that overlap, as two terms printed by one macro would.
 */
export function paintedRanges<Painted extends Occurrence>(
  paper: Paper,
  file: string,
  occurrences: readonly Painted[],
): { readonly range: Range; readonly of: Painted }[] {
  const source = paper.files.find(({ uri }) => uri === file)?.text ?? "";
  const pieces = occurrences.flatMap((of) => piecesOf(of, source).map((piece) => ({ ...piece, of })));
  let paintedTo = 0;
  return pieces
    .sort((a, b) => a.start - b.start)
    .flatMap(({ start, end, of }) => {
      if (start < paintedTo) return [];
      paintedTo = end;
      return [{ range: rangeOf(paper, { file, start, end }), of }];
    });
}

/** A phrase is cut at line ends, and around a command or a comment between its words. */
function piecesOf({ block, start, end }: Occurrence, source: string): Span[] {
  const stretches: { start: number; end: number }[] = [];
  for (let i = start; i < end; i++) {
    if (block.text[i] === " ") continue;
    const unit = { start: block.offset + block.starts[i], end: block.offset + block.ends[i] };
    const last = stretches.at(-1);
    if (!last || /[\p{L}\r\n]/u.test(source.slice(last.end, unit.start))) stretches.push(unit);
    else last.end = Math.max(last.end, unit.end);
  }
  return stretches.flatMap((stretch) =>
    [...source.slice(stretch.start, stretch.end).matchAll(/\S(?:[^\r\n]*\S)?/g)].map(({ 0: line, index }) => ({
      start: stretch.start + index,
      end: stretch.start + index + line.length,
    })),
  );
}
