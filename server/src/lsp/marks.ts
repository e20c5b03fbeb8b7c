import type { Block } from "../markup/block";
import { countWords } from "../phrases/words";
import type { Occurrence, Term } from "../terms/term";
import type { MarkedTerm } from "./marked-terms";
import type { Settings } from "./protocol";
import type { TermFinder } from "./term-finder";

export interface Mark extends Occurrence, MarkedTerm {
  /** Its term's place among the marked terms: the lower keeps its mark where one must give way. */
  readonly precedence: number;
}

const WORDS_PER_MARK = 20;

/**
 * Where the marked terms are painted in some blocks, in reading order. Unless every use is asked for, a term is marked
 * once in a paragraph or a section, and weaker terms give way above one mark in 20 words.
 */
export function placeMarks(
  blocks: readonly Block[],
  finder: TermFinder,
  marked: readonly MarkedTerm[],
  frequency: Settings["highlight.frequency"],
): Mark[] {
  const byTerm = new Map(marked.map((entry, precedence) => [entry.term, { ...entry, precedence }]));
  const candidatesIn = (block: Block): Mark[] =>
    withoutOverlaps(
      finder.find(block).flatMap(({ term, start, end }) => {
        const entry = byTerm.get(term);
        return entry ? [{ ...entry, block, start, end }] : [];
      }),
    );
  if (frequency === "every") return blocks.flatMap(candidatesIn);
  const shown = new Set<Term>();
  return stretchesOf(blocks).flatMap((stretch) => {
    if (frequency === "paragraph" || stretch.blocks[0].role === "heading") shown.clear();
    const groups = stretch.blocks.map(candidatesIn);
    const firstUses = (frequency === "section" ? [groups.flat()] : groups).flatMap(firstOfEachTerm);
    const unshown = firstUses.filter(({ term }) => !shown.has(term));
    const marks = strongest(unshown, Math.max(1, Math.floor(stretch.words / WORDS_PER_MARK)));
    for (const { term } of marks) shown.add(term);
    return marks;
  });
}

interface Stretch {
  readonly blocks: Block[];
  words: number;
}

/** A heading or a list item is too short to earn a mark, so it shares those of the paragraph that it leads up to. */
function stretchesOf(blocks: readonly Block[]): Stretch[] {
  const stretches: Stretch[] = [];
  let open: Stretch | undefined;
  for (const block of blocks) {
    const opensSection = block.role === "heading" && open?.blocks.at(-1)?.role !== "heading";
    if (!open || opensSection) stretches.push((open = { blocks: [], words: 0 }));
    const words = wordsIn(block);
    open.blocks.push(block);
    open.words += words;
    if (words >= WORDS_PER_MARK) open = undefined;
  }
  return stretches;
}

/** A block that an edit only moves keeps its `starts`. */
const wordCounts = new WeakMap<Block["starts"], number>();

function wordsIn({ text, starts }: Block): number {
  let words = wordCounts.get(starts);
  if (words === undefined) wordCounts.set(starts, (words = countWords(text)));
  return words;
}

/** A term inside a longer one yields to it. Of two that partly overlap, the stronger stays. */
function withoutOverlaps(marks: readonly Mark[]): Mark[] {
  const kept: Mark[] = [];
  for (const mark of marks.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = kept.at(-1);
    if (!last || last.end <= mark.start) kept.push(mark);
    else if (mark.end > last.end && mark.precedence < last.precedence) kept[kept.length - 1] = mark;
  }
  return kept;
}

function firstOfEachTerm(marks: readonly Mark[]): Mark[] {
  const seen = new Set<Term>();
  return marks.filter(({ term }) => seen.size < seen.add(term).size);
}

/** Of one term's marks the later is preferred, as it stands in the paragraph and not in its heading. */
function strongest(marks: readonly Mark[], count: number): Mark[] {
  const byStrength = marks.toReversed().sort((a, b) => a.precedence - b.precedence);
  const kept = new Set(byStrength.slice(0, count));
  return marks.filter((mark) => kept.has(mark));
}
