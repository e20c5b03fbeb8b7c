import {
  type Range,
  type SemanticTokens,
  SemanticTokensBuilder,
  type SemanticTokensEdit,
  type ServerCapabilities,
} from "vscode-languageserver";
import * as z from "zod";
import { type CoreContext, DOCUMENT } from "./context";
import { placeIn } from "./documents";
import { fileOf } from "./editor-files";
import { type Painted, paintedMarks } from "./painting";
import { type DocumentArgument, type Marks, MARKS_REQUEST, TOKEN_MODIFIERS, TOKEN_TYPE } from "./protocol";
import { sharedEnds } from "./shared-ends";

/** Marks, as semantic tokens and for a client that paints its own, and the commands that choose what is marked. */
export function highlights({ connection, workspace, onCommand }: CoreContext): ServerCapabilities {
  const sent = new Map<string, SemanticTokens>();
  let results = 0;

  /** Until the next edit, or change of terms: an editor asks for a range at every scroll. */
  const painted = new Map<string, readonly Painted[]>();
  workspace.on("terms", () => painted.clear()).on("document", () => painted.clear());

  function marksOf(file: string): readonly Painted[] {
    const work = workspace.works.of(file);
    if (!work || !workspace.highlights) return [];
    const marks = painted.get(file) ?? paintedMarks(work, file, workspace.settings()["highlight.frequency"]);
    painted.set(file, marks);
    return marks;
  }

  function marksAsTokens(file: string): readonly Painted[] {
    return workspace.settings()["highlight.style"] === "decorations" ? [] : marksOf(file);
  }

  function tokensOf(file: string): SemanticTokens {
    const tokens = { resultId: String(++results), data: encode(marksAsTokens(file)) };
    if (workspace.files.open.has(file)) sent.set(file, tokens);
    return tokens;
  }

  const { semanticTokens } = connection.languages;
  semanticTokens.on(({ textDocument }) => tokensOf(fileOf(textDocument.uri)));
  semanticTokens.onDelta(({ textDocument, previousResultId }) => {
    const earlier = sent.get(fileOf(textDocument.uri));
    const tokens = tokensOf(fileOf(textDocument.uri));
    if (earlier?.resultId !== previousResultId) return tokens;
    return { resultId: tokens.resultId, edits: difference(earlier.data, tokens.data) };
  });
  semanticTokens.onRange(({ textDocument, range }) => {
    const file = fileOf(textDocument.uri);
    const document = workspace.files.open.get(file);
    // An editor asks for the range that it shows, which is all that standard LSP tells of the screen.
    if (document) workspace.viewed(file, [placeIn(document, range)]);
    return { data: encode(marksAsTokens(file).filter((mark) => intersect(mark.range, range))) };
  });
  workspace.on("document", (file) => workspace.files.open.has(file) || sent.delete(file));

  connection.onRequest(MARKS_REQUEST, ({ uri }: DocumentArgument): Marks => {
    const file = fileOf(uri);
    const marks = marksOf(file).map(({ range, top, topic }) => ({ range, top, topic }));
    return { version: workspace.files.open.get(file)?.version ?? 0, marks };
  });

  onCommand("toggleHighlights", z.undefined(), () => {
    workspace.toggleHighlights();
    return workspace.highlights;
  });
  onCommand("markFile", DOCUMENT, ({ uri }) => {
    workspace.markAnyway(fileOf(uri));
    return null;
  });
  onCommand("markTopic", DOCUMENT.extend({ topic: z.string().optional() }), ({ uri, topic }) => {
    workspace.works.of(fileOf(uri))?.markTopic(topic);
    return null;
  });

  const legend = { tokenTypes: [TOKEN_TYPE], tokenModifiers: [...TOKEN_MODIFIERS] };
  return { semanticTokensProvider: { legend, full: { delta: true }, range: true } };
}

function encode(marks: readonly Painted[]): number[] {
  const builder = new SemanticTokensBuilder();
  for (const { range, top, term } of marks) {
    const modifiers = (top ? bitOf("top") : 0) | (term.type && term.typeIsSure ? bitOf(term.type.toLowerCase()) : 0);
    builder.push(range.start.line, range.start.character, range.end.character - range.start.character, 0, modifiers);
  }
  return builder.build().data;
}

function bitOf(modifier: string): number {
  return 1 << TOKEN_MODIFIERS.findIndex((name) => name === modifier);
}

const NUMBERS_PER_TOKEN = 5;

/** One edit that replaces whole tokens: those between the ones that both start with, and both end with. */
function difference(earlier: readonly number[], later: readonly number[]): SemanticTokensEdit[] {
  const shared = sharedEnds(earlier, later);
  const [head, tail] = [shared.head, shared.tail].map((count) => count - (count % NUMBERS_PER_TOKEN));
  const edit = { start: head, deleteCount: earlier.length - head - tail, data: later.slice(head, later.length - tail) };
  return edit.deleteCount + edit.data.length === 0 ? [] : [edit];
}

function intersect(a: Range, b: Range): boolean {
  return isBefore(a.start, b.end) && isBefore(b.start, a.end);
}

function isBefore(a: Range["start"], b: Range["start"]): boolean {
  return a.line < b.line || (a.line === b.line && a.character < b.character);
}
