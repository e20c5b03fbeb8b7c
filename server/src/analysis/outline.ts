import { type Block, GAP } from "../markup/block";

/** A chapter or a section, with all its subsections. */
export interface Section {
  /** Its heading as it reads; "Abstract" or "Opening" for what stands before the first heading. */
  readonly title: string;
  readonly heading?: Block;
  /** In reading order, the heading included; never empty. */
  readonly blocks: readonly Block[];
}

/** Cuts at the highest level of heading that occurs twice: a book into chapters, a chapter or a paper into sections. */
export function sectionsOf(blocks: readonly Block[]): Section[] {
  const levels = blocks.filter(isHeading).map(levelOf);
  levels.sort((a, b) => a - b);
  return cutAt(blocks, levels.find((level, i) => level === levels[i + 1]) ?? levels.at(-1) ?? 0);
}

/** None for a paper with fewer than two. What stands before the first chapter comes first, without a heading. */
export function chaptersOf(blocks: readonly Block[]): Section[] {
  const chapters = cutAt(blocks, 0);
  return chapters.filter((chapter) => chapter.heading).length < 2 ? [] : chapters;
}

function cutAt(blocks: readonly Block[], level: number): Section[] {
  const parts: { heading?: Block; blocks: Block[] }[] = [];
  for (const block of blocks) {
    const opens = isHeading(block) && levelOf(block) <= level;
    let part = parts.at(-1);
    // A heading with nothing under it, as a part's has, goes with the next.
    if (!part || (opens && part.heading !== part.blocks.at(-1))) parts.push((part = { blocks: [] }));
    if (opens) part.heading = block;
    part.blocks.push(block);
  }
  return parts.map((part) => ({ ...part, title: titleOf(part) }));
}

function titleOf({ heading, blocks }: Omit<Section, "title">): string {
  if (heading) return readable(heading.text);
  return blocks.some((block) => block.role === "abstract") ? "Abstract" : "Opening";
}

/** Prose to show, with an ellipsis for each gap. */
export function readable(prose: string): string {
  return prose.replaceAll(GAP, "…");
}

function isHeading(block: Block): boolean {
  return block.role === "heading";
}

function levelOf(heading: Block): number {
  return heading.level ?? 1;
}
