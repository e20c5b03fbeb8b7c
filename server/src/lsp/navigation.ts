import {
  DocumentHighlightKind,
  type Location,
  type ServerCapabilities,
  type SymbolInformation,
  SymbolKind,
  type TextDocumentPositionParams,
} from "vscode-languageserver";
import { rangeOf } from "../analysis/lines";
import { pauseUntilAborted } from "../analysis/pause";
import { introductionOf } from "../export/definitions";
import { placeOf } from "../export/source";
import { nameWithAcronym } from "../export/summary";
import type { Block } from "../markup/block";
import type { Paper } from "../markup/paper";
import { nameOf } from "../markup/uris";
import { phraseKey } from "../phrases/key";
import type { Occurrence, Term } from "../terms/term";
import type { CoreContext } from "./context";
import { fileOf } from "./editor-files";
import { termAt } from "./term-at";
import { TermFinder } from "./term-finder";
import type { TermInPaper } from "./vocabulary";
import type { Work } from "./work";

const MOST_SYMBOLS = 500;

/** Every use of the term under the cursor, where it is introduced, and terms as workspace symbols. */
export function navigation({ connection, workspace, clientUri }: CoreContext): ServerCapabilities {
  function locationOf(paper: Paper, occurrence: Occurrence): Location {
    return { uri: clientUri(occurrence.block.file), range: rangeOf(paper, placeOf(occurrence)) };
  }

  function introduction({ term, paper }: TermInPaper): Location {
    return locationOf(paper, introductionOf(term, paper).occurrence);
  }

  /** The term with its occurrences in the text as it now stands: in one file, or else in the whole work. */
  async function current(
    { textDocument, position }: TextDocumentPositionParams,
    file?: string,
  ): Promise<TermInPaper | undefined> {
    const found = termAt(workspace, textDocument.uri, position);
    if (!found) return undefined;
    const { paper, known, work } = found;
    const { term, read } = work.widest(found.term, known.vocabulary);
    const isWanted = (block: Block): boolean => file === undefined || block.file === file;
    const blocks = paper.blocks.filter(isWanted);
    const occurrences = (
      await new TermFinder([term], read.filter(isWanted)).occurrencesIn(blocks, pauseUntilAborted())
    ).get(term);
    return occurrences && { term: { ...term, occurrences }, paper, read: blocks };
  }

  connection.onDocumentHighlight(async (params) => {
    const found = await current(params, fileOf(params.textDocument.uri));
    const highlights = found?.term.occurrences.map((occurrence) => ({
      range: rangeOf(found.paper, placeOf(occurrence)),
      kind: DocumentHighlightKind.Text,
    }));
    return highlights ?? null;
  });
  connection.onReferences(async (params) => {
    const found = await current(params);
    if (!found) return null;
    const { term, paper } = found;
    const declaration = params.context?.includeDeclaration === false && introductionOf(term, paper).occurrence;
    return term.occurrences.filter((use) => use !== declaration).map((use) => locationOf(paper, use));
  });
  connection.onDefinition(async (params) => {
    const found = await current(params);
    return found ? introduction(found) : null;
  });
  connection.onWorkspaceSymbol(async ({ query }) => {
    const pause = pauseUntilAborted();
    const symbols: SymbolInformation[] = [];
    for (const work of workspace.works.all()) {
      for (const found of termsOf(work).filter(({ term }) => answers(term, query))) {
        if (symbols.length === MOST_SYMBOLS) return symbols;
        const name = nameWithAcronym(found.term);
        symbols.push({ name, kind: SymbolKind.Key, location: introduction(found), containerName: nameOf(work.root) });
        await pause();
      }
    }
    return symbols;
  });
  return {
    documentHighlightProvider: true,
    referencesProvider: true,
    definitionProvider: true,
    workspaceSymbolProvider: true,
  };
}

/** The whole work's key terms, then those of the chapters that have been open. */
function termsOf(work: Work): TermInPaper[] {
  const byKey = new Map<string, TermInPaper>();
  for (const { known } of work.memories()) {
    if (!known) continue;
    for (const term of known.vocabulary.terms) {
      if (!byKey.has(term.key)) byKey.set(term.key, work.widest(term, known.vocabulary));
    }
  }
  return [...byKey.values()];
}

/** The protocol asks for a loose match: the letters of the query in order. A variant of the term finds it too. */
function answers(term: Term, query: string): boolean {
  const name = nameWithAcronym(term).toLowerCase();
  let at = 0;
  const isSpelled = [...query.toLowerCase()].every((letter) => (at = name.indexOf(letter, at) + 1) > 0);
  return isSpelled || term.keys.includes(phraseKey(query));
}
