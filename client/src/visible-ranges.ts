import { Disposable, window } from "vscode";
import { Delayed } from "./delayed";
import { visiblePapers } from "./papers";
import { toProtocol } from "./places";
import type { Server } from "./server";

/** Tells the server what is on screen, which it reads first, and where the cursor is, which tells the chapter. */
export function reportVisibleRanges(server: Server): Disposable {
  function report(): void {
    const editors = visiblePapers();
    for (const document of new Set(editors.map((editor) => editor.document))) {
      const showing = editors.filter((editor) => editor.document === document);
      const { selection } = showing.find((editor) => editor === window.activeTextEditor) ?? showing[0];
      server.report({
        uri: document.uri.toString(),
        visible: showing.flatMap(({ visibleRanges }) => visibleRanges.map(toProtocol)),
        selection: toProtocol(selection),
      });
    }
  }

  const later = new Delayed(100, report);
  return Disposable.from(
    later,
    server.onDidStart(report),
    window.onDidChangeVisibleTextEditors(report),
    window.onDidChangeTextEditorVisibleRanges(() => later.schedule()),
    window.onDidChangeTextEditorSelection(() => later.schedule()),
  );
}
