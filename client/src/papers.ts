import { commands, type Disposable, EventEmitter, type TextDocument, type TextEditor, window, workspace } from "vscode";

export const PAPER_LANGUAGES = ["markdown", "latex", "quarto", "rmd"];

export function isPaper(document: TextDocument): boolean {
  return PAPER_LANGUAGES.includes(document.languageId);
}

export function visiblePapers(): TextEditor[] {
  return window.visibleTextEditors.filter(({ document }) => isPaper(document));
}

/** The paper that the writer was last in. It stays current while they look at the map, the log or `.keyterms`. */
export class CurrentPaper implements Disposable {
  private last?: TextEditor;
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly listeners = [
    window.onDidChangeActiveTextEditor(() => this.follow()),
    // A change of language mode closes the document and opens it again.
    workspace.onDidOpenTextDocument(() => this.follow()),
    workspace.onDidCloseTextDocument(() => this.follow()),
  ];

  constructor() {
    this.follow();
  }

  get editor(): TextEditor | undefined {
    return this.last;
  }

  /** For a command that needs a paper. */
  require(): TextEditor {
    if (!this.last) throw new Error("Open a Markdown or LaTeX paper first.");
    return this.last;
  }

  private follow(): void {
    const editor = [window.activeTextEditor, this.last, ...window.visibleTextEditors].find(
      (candidate) => candidate && isPaper(candidate.document) && !candidate.document.isClosed,
    );
    if (editor === this.last) return;
    this.last = editor;
    void commands.executeCommand("setContext", "inspect.hasPaper", editor !== undefined);
    this.changed.fire();
  }

  dispose(): void {
    for (const disposable of [...this.listeners, this.changed]) disposable.dispose();
  }
}
