import { posix } from "node:path";
import { Disposable, type TextEditor, ViewColumn, type WebviewPanel, window, workspace } from "vscode";
import type { Location } from "vscode-languageclient";
import { Delayed } from "../delayed";
import { isPaper } from "../papers";
import { reveal } from "../places";
import { whileReading } from "../progress";
import type { Server } from "../server";

/** One panel, which shows the paper that it was last asked for and follows its edits. */
export class ConceptMap implements Disposable {
  private shown?: { readonly panel: WebviewPanel; readonly editor: TextEditor };

  constructor(private readonly server: Server) {}

  async show(editor: TextEditor): Promise<void> {
    const page = await whileReading(this.pageOf(editor));
    const panel = this.shown?.panel ?? this.createPanel();
    this.shown = { panel, editor };
    panel.title = `Concept Map: ${posix.basename(editor.document.uri.path)}`;
    panel.webview.html = page;
    panel.reveal();
  }

  private pageOf({ document }: TextEditor): Promise<string> {
    return this.server.execute("conceptMap", { uri: document.uri.toString(), scope: "work" });
  }

  private createPanel(): WebviewPanel {
    const options = { enableScripts: true, enableFindWidget: true, localResourceRoots: [] };
    const panel = window.createWebviewPanel("inspect.conceptMap", "Concept Map", ViewColumn.Beside, options);
    const later = new Delayed(1000, () => this.refresh());
    const listeners = Disposable.from(
      later,
      panel.webview.onDidReceiveMessage((place: Location) => reveal(place, this.columnForText())),
      panel.onDidChangeViewState(() => later.schedule()),
      this.server.onDidChange(() => later.schedule()),
      workspace.onDidChangeTextDocument(({ document }) => isPaper(document) && later.schedule()),
    );
    panel.onDidDispose(() => {
      listeners.dispose();
      this.shown = undefined;
    });
    return panel;
  }

  /** A jump never covers the map. */
  private columnForText(): ViewColumn {
    const mapColumn = this.shown?.panel.viewColumn;
    const columns = [this.shown?.editor, ...window.visibleTextEditors].map((editor) => editor?.viewColumn);
    return columns.find((column) => column !== undefined && column !== mapColumn) ?? ViewColumn.Beside;
  }

  private async refresh(): Promise<void> {
    const { shown } = this;
    if (!shown?.panel.visible) return;
    // Once its paper is closed or the server is away, the last picture stays.
    const page = await this.pageOf(shown.editor).catch(() => undefined);
    if (page && shown === this.shown) shown.panel.webview.html = page;
  }

  dispose(): void {
    this.shown?.panel.dispose();
  }
}
