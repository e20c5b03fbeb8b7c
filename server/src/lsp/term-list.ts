import type { ServerCapabilities } from "vscode-languageserver";
import { rangeOf } from "../analysis/lines";
import { readable, sectionsOf } from "../analysis/outline";
import { pauseUntilAborted } from "../analysis/pause";
import { chapterAt } from "../analysis/scope";
import { placeOf } from "../export/source";
import type { Block } from "../markup/block";
import type { Paper } from "../markup/paper";
import type { Occurrence } from "../terms/term";
import { strongestTopic } from "../terms/topics";
import { type CoreContext, TARGET } from "./context";
import { fileOf } from "./editor-files";
import type { ListedOccurrence, ListedTerm, Target, TermList } from "./protocol";
import { type KnownTerms, regionAt } from "./regions";
import { analyzeTarget, scopeOf } from "./targets";
import { TermFinder } from "./term-finder";
import { vocabularyOf } from "./vocabulary";
import type { Work } from "./work";
import type { Workspace } from "./workspace";

/** Terms, with the text in which their uses are listed. */
interface Listing extends Pick<KnownTerms, "vocabulary" | "finder"> {
  readonly paper: Paper;
  readonly blocks: readonly Block[];
}

/** The command behind the Key Terms pane. */
export function termList({ workspace, onCommand, clientUri }: CoreContext): ServerCapabilities {
  onCommand("terms", TARGET, async (target, token) => {
    const work = workspace.works.of(fileOf(target.uri));
    if (!work?.draft) return null;
    const isMarked = [undefined, workspace.settings().scope].includes(target.scope);
    if (isMarked) {
      const listing = markedListing(workspace, work, target);
      return listing ? listOf(listing, work, clientUri) : null;
    }
    const analysis = await analyzeTarget(workspace, target, token);
    const scope = scopeOf(workspace, analysis.paper, target);
    const chapter = scope.kind === "chapter" ? chapterAt(analysis.paper, scope.file, scope.offset)?.title : undefined;
    const vocabulary = vocabularyOf(analysis, workspace.settings()["highlight.terms"], { scope, chapter }, false);
    return listOf(
      { ...analysis, vocabulary, finder: new TermFinder(vocabulary.terms, vocabulary.read) },
      work,
      clientUri,
    );
  });
  return {};
}

/** The terms that the marks at the target come from. */
function markedListing(workspace: Workspace, { draft, whole, selection }: Work, target: Target): Listing | undefined {
  if (!draft) return undefined;
  const { paper, regions } = draft;
  const scope = scopeOf(workspace, paper, target);
  if (scope.kind === "selection" && selection?.memory.known) return { ...selection.memory.known, ...selection, paper };
  const region =
    scope.kind === "work"
      ? undefined
      : regionAt(paper, regions, scope.file, scope.kind === "chapter" ? scope.offset : scope.start);
  const { known } = region?.memory ?? whole;
  return known && { ...known, paper, blocks: region?.chapter === undefined ? paper.blocks : region.blocks };
}

async function listOf(listing: Listing, work: Work, clientUri: (file: string) => string): Promise<TermList> {
  const { vocabulary, finder, paper, blocks } = listing;
  const pause = pauseUntilAborted();
  const sections = sectionsOf(blocks);
  const sectionOf = new Map(sections.flatMap((section, i) => section.blocks.map((block) => [block, i] as const)));
  const uses = await finder.occurrencesIn(blocks, pause);
  const terms: ListedTerm[] = [];
  for (const term of vocabulary.terms.filter((candidate) => uses.has(candidate))) {
    const occurrences = (uses.get(term) ?? []).map((occurrence) => ({
      uri: clientUri(occurrence.block.file),
      range: rangeOf(paper, placeOf(occurrence)),
      section: sectionOf.get(occurrence.block) ?? 0,
      excerpt: excerptOf(occurrence),
    }));
    const { text, acronym, pinned, type, typeIsSure } = term;
    terms.push({
      text,
      acronym,
      pinned,
      type: typeIsSure ? type : undefined,
      topic: strongestTopic(term, vocabulary.topics),
      occurrences,
    });
    await pause();
  }
  return {
    root: clientUri(work.root),
    chapter: vocabulary.chapter,
    established: vocabulary.established,
    topics: vocabulary.topics,
    markedTopic: work.topic,
    sections: sections.map(({ title }) => title),
    terms,
  };
}

/** A pane is narrow, and the term must show in it. */
const [CHARACTERS_BEFORE, CHARACTERS_AFTER] = [24, 60];

function excerptOf({ block: { text }, start, end }: Occurrence): ListedOccurrence["excerpt"] {
  const from = Math.max(0, start - CHARACTERS_BEFORE);
  const to = Math.min(text.length, end + CHARACTERS_AFTER);
  const before = from > 0 ? `…${text.slice(from, start).replace(/^\S*\s?/, "")}` : text.slice(0, start);
  const after = to < text.length ? `${text.slice(end, to).replace(/\s?\S*$/, "")}…` : text.slice(end);
  const excerpt = readable(before + text.slice(start, end) + after);
  return { text: excerpt, start: before.length, end: before.length + end - start };
}
