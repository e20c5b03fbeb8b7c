/** A stretch of text in UTF-16 units; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export type Role = "title" | "abstract" | "heading" | "body" | "caption";

/** Stands in prose where math, code, a citation, a reference or a URL was. No phrase crosses it. */
export const GAP = "\uFFFC";

/** Prose as the compiled paper reads, and where each of its characters was typed. */
export interface Prose {
  /** In NFC, on one line, with single spaces and none at either end. */
  readonly text: string;
  /**
   * For each unit of `text`, the source it came from, counted from the block's `offset`.
   * All the units that one macro call prints have that whole call as their source.
   */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
}

/** A title, heading, paragraph, caption, footnote or list item. */
export interface Block extends Prose {
  readonly role: Role;
  /** The URI of the file that holds it. */
  readonly file: string;
  /** Where it starts in that file. */
  readonly offset: number;
  /** A heading's depth: 0 for a chapter or part, 1 for a section, 2 for a subsection, and so on. */
  readonly level?: number;
}

/** Where a non-empty stretch of a block's prose stands in its file. */
export function sourceSpan(block: Block, prose: Span): Span {
  return { start: block.offset + block.starts[prose.start], end: block.offset + block.ends[prose.end - 1] };
}
