import { chaptersOf, type Section } from "../analysis/outline";
import { type Scope, WHOLE_WORK } from "../analysis/scope";
import type { Block } from "../markup/block";
import type { Paper } from "../markup/paper";
import type { MarkedTerm } from "./marked-terms";
import type { TermFinder } from "./term-finder";
import type { Vocabulary } from "./vocabulary";

export interface KnownTerms {
  readonly vocabulary: Vocabulary;
  readonly finder: TermFinder;
  readonly marked: readonly MarkedTerm[];
}

/** What is known of a work or a chapter. It outlives edits, which is what keeps marks still. */
export interface Memory {
  known?: KnownTerms;
  /** How many first impressions have been tried. */
  glances: number;
  /** The text that was last analysed in full. */
  analysed?: Paper;
}

/** Blocks that take their marks from one set of terms. */
export interface Region {
  readonly blocks: readonly Block[];
  readonly scope: Scope;
  readonly chapter?: string;
  readonly memory: Memory;
}

export function wholeRegion(paper: Paper, memory: Memory): Region {
  return { blocks: paper.blocks, scope: WHOLE_WORK, memory };
}

/** Each chapter, after the front matter, which takes the terms of the `whole` work. */
export function chapterRegions(paper: Paper, whole: Memory, earlier: readonly Region[]): Region[] {
  const chapters = chaptersOf(paper.blocks);
  if (chapters.length === 0) return [wholeRegion(paper, whole)];
  const memories = matchChapters(chapters, earlier);
  const regions: Region[] = [];
  chapters.forEach(({ heading, title, blocks }, i) => {
    if (!heading) return void regions.push({ ...wholeRegion(paper, whole), blocks });
    // A heading that is typed into the middle of a text must not blank the marks below it.
    const before = regions.at(-1);
    const isSplit = (before?.blocks.at(-1)?.file ?? heading.file) === heading.file;
    const memory = memories[i] ?? { glances: 0, known: isSplit ? (before?.memory ?? whole).known : undefined };
    const scope: Scope = { kind: "chapter", file: heading.file, offset: heading.offset + heading.starts[0] };
    regions.push({ blocks, scope, chapter: title, memory });
  });
  return regions;
}

/** A chapter is the earlier one with its title or, while its title is being edited, one of its file that has gone. */
function matchChapters(chapters: readonly Section[], earlier: readonly Region[]): (Memory | undefined)[] {
  const unclaimed = new Set(earlier.filter(({ chapter }) => chapter !== undefined));
  function claim(test: (region: Region) => boolean): Memory | undefined {
    const region = [...unclaimed].find(test);
    if (region) unclaimed.delete(region);
    return region?.memory;
  }
  const byTitle = chapters.map(({ heading, title }) => heading && claim(({ chapter }) => chapter === title));
  return chapters.map(
    ({ heading }, i) => byTitle[i] ?? claim(({ scope }) => scope.kind === "chapter" && scope.file === heading?.file),
  );
}
