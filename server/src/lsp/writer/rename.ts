import {
  AnnotatedTextEdit,
  LSPErrorCodes,
  MessageType,
  type Range,
  type RenameParams,
  ResponseError,
  type ServerCapabilities,
  ShowMessageNotification,
  type TextDocumentPositionParams,
  type WorkspaceEdit,
} from "vscode-languageserver";
import { linesOf, rangeOf } from "../../analysis/lines";
import { placeOf } from "../../export/source";
import type { Paper } from "../../markup/paper";
import { Refusal } from "../../markup/refusal";
import { nameOf } from "../../markup/uris";
import { phraseKey } from "../../phrases/key";
import type { Edit } from "../../review/hint";
import { rename } from "../../review/rename";
import { textOf } from "../../terms/mentions";
import type { Occurrence } from "../../terms/term";
import type { FeatureContext } from "../context";
import { TermFinder } from "../term-finder";
import { textEdits, workspaceEdit } from "./workspace-edit";

/** One name of a term. Renaming a long form leaves its acronym alone, and the reverse. */
interface Name {
  readonly paper: Paper;
  /** As it reads inside a sentence. */
  readonly text: string;
  readonly range: Range;
  readonly uses: (blocks: Paper["blocks"]) => Occurrence[];
}

const PLACES_NAMED = 5;

export function registerRename(context: FeatureContext): ServerCapabilities {
  context.connection.onPrepareRename((request) => {
    const name = nameAt(context, request);
    return name ? { range: name.range, placeholder: name.text } : null;
  });
  context.connection.onRenameRequest((request) => {
    try {
      return renameAt(context, request);
    } catch (error) {
      if (error instanceof Refusal) return new ResponseError(LSPErrorCodes.RequestFailed, error.message);
      throw error;
    }
  });
  return {
    renameProvider: context.capabilities.textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true,
  };
}

function nameAt(context: FeatureContext, { textDocument, position }: TextDocumentPositionParams): Name | undefined {
  const paper = context.paperOf(textDocument.uri);
  const found = context.termAt(textDocument.uri, position);
  if (!paper || !found) return undefined;
  const { term, range } = found;
  const finder = new TermFinder([term]);
  const usesIn = (blocks: Paper["blocks"]): Occurrence[] =>
    blocks.flatMap((block) => finder.find(block).map(({ start, end }) => ({ block, start, end })));

  const file = context.fileOf(textDocument.uri);
  const offset = linesOf(paper, file).offsetAt(position);
  const chosen = usesIn(paper.blocks.filter((block) => block.file === file)).find(
    (use) => placeOf(use).start <= offset && offset <= placeOf(use).end,
  );
  if (!chosen) return undefined;
  const isSameName = (text: string): boolean => phraseKey(text) === phraseKey(textOf(chosen));
  const text = [term.text, term.acronym ?? ""].find(isSameName) ?? textOf(chosen);
  return { paper, text, range, uses: (blocks) => usesIn(blocks).filter((use) => isSameName(textOf(use))) };
}

function renameAt(context: FeatureContext, request: RenameParams): WorkspaceEdit | null {
  const name = nameAt(context, request);
  if (!name) return null;
  const { edits, spared } = rename(name.paper, name.uses(name.paper.blocks), name.text, request.newName);
  if (spared.length > 0) {
    const message = sparedMessage(name.paper, spared);
    void context.connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message });
  }
  return previewed(context, edits, `Uses of "${name.text}"`);
}

function sparedMessage(paper: Paper, spared: readonly Occurrence[]): string {
  const places = spared
    .slice(0, PLACES_NAMED)
    .map((use) => `${nameOf(use.block.file)}:${rangeOf(paper, placeOf(use)).start.line + 1}`);
  const more = spared.length > PLACES_NAMED ? ` and ${spared.length - PLACES_NAMED} more` : "";
  return `Rename leaves the uses that a macro prints or that markup holds: ${places.join(", ")}${more}.`;
}

/**
 * An editor shows its preview when any edit needs confirming, but VS Code starts with those edits unticked.
 * So one empty edit asks for the preview, and the real ones come ticked.
 */
function previewed(context: FeatureContext, edits: readonly Edit[], label: string): WorkspaceEdit {
  const byFile = textEdits(context, edits);
  const support = context.capabilities.workspace?.workspaceEdit;
  if (!support?.documentChanges || !support.changeAnnotationSupport) return workspaceEdit(context, byFile);
  const annotated = [...byFile].map(([file, fileEdits], i): [string, AnnotatedTextEdit[]] => [
    file,
    [
      ...(i === 0 ? [AnnotatedTextEdit.insert({ line: 0, character: 0 }, "", "preview")] : []),
      ...fileEdits.map((edit) => ({ ...edit, annotationId: "uses" })),
    ],
  ]);
  return {
    ...workspaceEdit(context, new Map(annotated)),
    changeAnnotations: { uses: { label }, preview: { label: "Check the uses, then apply", needsConfirmation: true } },
  };
}
