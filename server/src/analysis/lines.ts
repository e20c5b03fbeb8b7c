import type { Paper, Place } from "../markup/paper";

/** Both count from 0, as in LSP; `character` counts UTF-16 units. */
export interface LinePosition {
  readonly line: number;
  readonly character: number;
}

export interface LineRange {
  readonly start: LinePosition;
  readonly end: LinePosition;
}

/** Turns offsets in one text into lines and columns, and back. A line ends at LF, CRLF or CR. */
export class Lines {
  private readonly starts = [0];

  constructor(private readonly text: string) {
    for (const end of text.matchAll(/\r\n?|\n/g)) this.starts.push(end.index + end[0].length);
  }

  positionAt(offset: number): LinePosition {
    const line = lastAtMost(this.starts.length, (i) => this.starts[i], offset);
    return { line, character: offset - this.starts[line] };
  }

  /** A position past the end of its line, or of the text, counts as that end. */
  offsetAt({ line, character }: LinePosition): number {
    if (line >= this.starts.length) return this.text.length;
    let end = this.starts[line + 1] ?? this.text.length;
    while (end > this.starts[line] && /[\r\n]/.test(this.text[end - 1])) end--;
    return Math.min(this.starts[line] + character, end);
  }
}

/** The last index of a rising sequence whose value is at most `bound`; 0 where there is none. */
function lastAtMost(length: number, valueAt: (index: number) => number, bound: number): number {
  let low = 0;
  for (let high = length - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if (valueAt(middle) <= bound) low = middle;
    else high = middle - 1;
  }
  return low;
}

const linesByPaper = new WeakMap<Paper, Map<string, Lines>>();

/** The lines of one of a paper's files, as the text stood when the paper was read. */
export function linesOf(paper: Paper, file: string): Lines {
  let byFile = linesByPaper.get(paper);
  if (!byFile) linesByPaper.set(paper, (byFile = new Map<string, Lines>()));
  let lines = byFile.get(file);
  if (!lines) byFile.set(file, (lines = new Lines(paper.files.find(({ uri }) => uri === file)?.text ?? "")));
  return lines;
}

export function rangeOf(paper: Paper, { file, start, end }: Place): LineRange {
  const lines = linesOf(paper, file);
  return { start: lines.positionAt(start), end: lines.positionAt(end) };
}
