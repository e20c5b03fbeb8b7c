import {
  type Range,
  type ServerCapabilities,
  type TextDocumentContentChangeEvent,
  TextDocumentSaveReason,
  TextDocumentSyncKind,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Span } from "../markup/block";
import type { Place } from "../markup/paper";
import type { CoreContext } from "./context";
import { fileOf } from "./editor-files";
import { type View, VIEW_NOTIFICATION } from "./protocol";
import { sharedEnds } from "./shared-ends";

/** Tells the workspace what the editor opens, changes, saves, shows and closes. */
export function documents({ connection, workspace }: CoreContext): ServerCapabilities {
  let autoSaved: string | undefined;

  connection.onDidOpenTextDocument(({ textDocument: { uri, languageId, version, text } }) => {
    workspace.opened(fileOf(uri), TextDocument.create(uri, languageId, version, text));
  });
  connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
    const file = fileOf(uri);
    const document = workspace.files.open.get(file);
    if (!document) return;
    for (const change of contentChanges) {
      const { start, end, removed } = extentOf(change, document);
      TextDocument.update(document, [change], version);
      workspace.edited({ file, start, end }, Math.max(removed, end - start));
    }
  });
  connection.onWillSaveTextDocument(({ textDocument, reason }) => {
    autoSaved = reason === TextDocumentSaveReason.AfterDelay ? textDocument.uri : undefined;
  });
  connection.onDidSaveTextDocument(({ textDocument: { uri } }) => {
    // An editor that saves by a timer says nothing of whether the writer is done.
    if (uri !== autoSaved) workspace.saved(fileOf(uri));
    autoSaved = undefined;
  });
  connection.onDidCloseTextDocument(({ textDocument }) => workspace.closed(fileOf(textDocument.uri)));
  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const { uri } of changes) workspace.changedOnDisk(fileOf(uri));
  });
  connection.onNotification(VIEW_NOTIFICATION, ({ uri, visible, selection }: View) => {
    const document = workspace.files.open.get(fileOf(uri));
    if (!document) return;
    const places = visible.map((range) => placeIn(document, range));
    workspace.viewed(fileOf(uri), places, selection && placeIn(document, selection));
  });
  return {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, willSave: true, save: true },
  };
}

export function placeIn(document: TextDocument, range: Range): Place {
  const offsets = [document.offsetAt(range.start), document.offsetAt(range.end)];
  return { file: fileOf(document.uri), start: Math.min(...offsets), end: Math.max(...offsets) };
}

/** Where a change's new text will stand, and how much it removes. Some editors send the whole text for a keystroke. */
function extentOf(change: TextDocumentContentChangeEvent, document: TextDocument): Span & { removed: number } {
  const { text } = change;
  if ("range" in change) {
    const { start, end } = placeIn(document, change.range);
    return { start, end: start + text.length, removed: end - start };
  }
  const old = document.getText();
  const { head, tail } = sharedEnds(old, text);
  return { start: head, end: text.length - tail, removed: old.length - head - tail };
}
