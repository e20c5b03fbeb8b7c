import { chaptersOf, type Section } from "../analysis/outline";
import type { Attention } from "../analysis/reading-order";
import { blockNear, blocksIn, overlaps, type Scope, WHOLE_WORK } from "../analysis/scope";
import type { Block } from "../markup/block";
import type { Paper, Place } from "../markup/paper";
import { countWords } from "../phrases/words";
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

/** Selecting a word or a phrase is editing, and no request for its key terms. */
const FEWEST_SELECTED_WORDS = 15;

export function selectionRegion(paper: Paper, place: Place): Region | undefined {
  const scope: Scope = { kind: "selection", ...place };
  const blocks = blocksIn(paper, scope);
  const words = blocks.reduce((sum, { text }) => sum + countWords(text), 0);
  return words < FEWEST_SELECTED_WORDS ? undefined : { blocks, scope, memory: { glances: 0 } };
}

/** The regions that some files have text in, those that the writer attends to first. */
export function byAttention(regions: readonly Region[], files: ReadonlySet<string>, attention: Attention): Region[] {
  const held = regions.filter(({ blocks }) => blocks.some(({ file }) => files.has(file)));
  if (held.length < 2) return held;
  const places = [...(attention.edited ? [attention.edited] : []), ...attention.visible];
  const holding = (place: Place): Region[] => held.filter(({ blocks }) => blocks.some((b) => overlaps(b, place)));
  return [...new Set([...places.flatMap(holding), ...held])];
}

/** The region that a point lies in, or follows. In a file with no prose, it is the first of the work. */
export function regionAt(paper: Paper, regions: readonly Region[], file: string, offset: number): Region {
  const block = regions.length > 1 ? blockNear(paper, file, offset) : undefined;
  return (block && regions.find(({ blocks }) => blocks.includes(block))) ?? regions[0];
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
