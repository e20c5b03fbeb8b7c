import type { Block } from "../markup/block";
import type { Paper, Place } from "../markup/paper";
import { splitWords } from "../phrases/words";
import { chaptersOf, type Section } from "./outline";

/** A chapter is named by any point in it. Before the first chapter, and in a paper with none, it is the whole work. */
export type Scope =
  | { readonly kind: "work" }
  | { readonly kind: "chapter"; readonly file: string; readonly offset: number }
  | ({ readonly kind: "selection" } & Place);

export const WHOLE_WORK: Scope = { kind: "work" };

export function blocksIn(paper: Paper, scope: Scope): readonly Block[] {
  switch (scope.kind) {
    case "work":
      return paper.blocks;
    case "chapter":
      return chapterAt(paper, scope.file, scope.offset)?.blocks ?? paper.blocks;
    case "selection":
      return paper.blocks.flatMap((block) => (overlaps(block, scope) ? clip(block, scope) : []));
  }
}

export function chapterAt(paper: Paper, file: string, offset: number): Section | undefined {
  const block = blockNear(paper, file, offset);
  return block && chaptersOf(paper.blocks).find(({ heading, blocks }) => heading && blocks.includes(block));
}

/** The last block that starts on a point's line or before it, or else the file's first. */
export function blockNear(paper: Paper, file: string, offset: number): Block | undefined {
  const text = paper.files.find(({ uri }) => uri === file)?.text ?? "";
  const lineEnd = text.includes("\n", offset) ? text.indexOf("\n", offset) : text.length;
  const blocks = paper.blocks.filter((block) => block.file === file);
  return blocks.findLast((block) => block.offset + block.starts[0] <= lineEnd) ?? blocks.at(0);
}

/** Whether a block's source touches a place, which may be a single point. */
export function overlaps(block: Block, { file, start, end }: Place): boolean {
  const last = block.ends[block.ends.length - 1];
  return block.file === file && block.offset + block.starts[0] <= end && block.offset + last >= start;
}

/** A word that is partly selected counts whole: half a word would be ranked as a rare one. */
function clip(block: Block, { start, end }: Place): Block[] {
  const words = splitWords(block.text).filter(
    (word) => block.offset + block.starts[word.start] < end && block.offset + block.ends[word.end - 1] > start,
  );
  if (words.length === 0) return [];
  const [from, to] = [words[0].start, words[words.length - 1].end];
  const { text, starts, ends } = block;
  return [{ ...block, text: text.slice(from, to), starts: starts.subarray(from, to), ends: ends.subarray(from, to) }];
}
