import type { Position, Range } from "vscode-languageserver";
import { linesOf, rangeOf } from "../analysis/lines";
import { overlaps } from "../analysis/scope";
import { placeOf } from "../export/source";
import type { Block } from "../markup/block";
import type { Paper } from "../markup/paper";
import type { Occurrence, Term } from "../terms/term";
import { fileOf } from "./editor-files";
import type { KnownTerms } from "./regions";
import type { Work } from "./work";
import type { Workspace } from "./workspace";

export interface FoundTerm {
  readonly term: Term;
  readonly range: Range;
  /** The terms that it is one of: a selection's, a chapter's or the whole work's. */
  readonly known: KnownTerms;
  readonly work: Work;
  /** As it now stands. */
  readonly paper: Paper;
}

/** The key term at a place, marked or not. In a chapter, the whole work's key terms count too. */
export function termAt({ works }: Workspace, uri: string, position: Position): FoundTerm | undefined {
  const file = fileOf(uri);
  const work = works.of(file);
  if (!work?.draft) return undefined;
  const { paper, regions } = work.draft;
  const offset = linesOf(paper, file).offsetAt(position);
  for (const { blocks, memory } of work.selection ? [work.selection, ...regions] : regions) {
    const here = blocks.filter((block) => overlaps(block, { file, start: offset, end: offset }));
    for (const known of here.length > 0 ? [memory.known, work.whole.known] : []) {
      const use = known && bestUse(here, offset, known);
      if (use) return { term: use.term, range: rangeOf(paper, placeOf(use)), known, work, paper };
    }
  }
  return undefined;
}

/** Of nested terms, it is the one that would be painted: a marked one, and the longest. A cursor may stand at its end. */
function bestUse(
  blocks: readonly Block[],
  offset: number,
  { finder, marked }: KnownTerms,
): (Occurrence & { term: Term }) | undefined {
  const uses = blocks
    .flatMap((block) => finder.find(block).map((use) => ({ ...use, block })))
    .filter((use) => placeOf(use).start <= offset && offset <= placeOf(use).end);
  const isMarked = (term: Term): number => Number(marked.some((entry) => entry.term === term));
  return uses.sort((a, b) => isMarked(b.term) - isMarked(a.term) || b.end - b.start - (a.end - a.start)).at(0);
}
