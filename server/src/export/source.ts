import { type Span, sourceSpan } from "../markup/block";
import type { Paper, Place } from "../markup/paper";
import type { Occurrence } from "../terms/term";

export function placeOf(occurrence: Occurrence): Place {
  return { file: occurrence.block.file, ...sourceSpan(occurrence.block, occurrence) };
}

export function fileText(paper: Paper, file: string): string {
  return paper.files.find(({ uri }) => uri === file)?.text ?? "";
}

/** What was typed for a stretch of prose. */
export function sourceOf(paper: Paper, occurrence: Occurrence): string {
  const { file, start, end } = placeOf(occurrence);
  return fileText(paper, file).slice(start, end);
}

const REACH = 80;

/** The few words on each side of a stretch of text. */
export function around(text: string, { start, end }: Span): { before: string; after: string } {
  return { before: text.slice(Math.max(0, start - REACH), start), after: text.slice(end, end + REACH) };
}
