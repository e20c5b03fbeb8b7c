import { Range, type TextEditor, Uri, type ViewColumn, window } from "vscode";
import type * as lsp from "vscode-languageclient";

export function fromProtocol({ start, end }: lsp.Range): Range {
  return new Range(start.line, start.character, end.line, end.character);
}

export function toProtocol({ start, end }: Range): lsp.Range {
  return {
    start: { line: start.line, character: start.character },
    end: { line: end.line, character: end.character },
  };
}

/** Where the writer is: the server takes the chapter or the selection from it. */
export function placeOf({ document, selection }: TextEditor): lsp.Location {
  return { uri: document.uri.toString(), range: toProtocol(selection) };
}

export async function reveal({ uri, range }: lsp.Location, viewColumn?: ViewColumn): Promise<void> {
  await window.showTextDocument(Uri.parse(uri), { selection: fromProtocol(range), viewColumn });
}
