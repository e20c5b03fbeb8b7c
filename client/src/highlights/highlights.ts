import { Disposable, type TextDocument, type TextEditor, window, workspace } from "vscode";
import { Delayed } from "../delayed";
import { isPaper, visiblePapers } from "../papers";
import type { Server } from "../server";
import { affects, setting } from "../settings";
import { Decorations } from "./decorations";
import { hasRival, TokenProviders } from "./tokens";

const SEMANTIC_HIGHLIGHTING = "editor.semanticHighlighting.enabled";

/** Chooses between tokens and decorations for each language, and keeps the decorations up to date. */
export function showHighlights(server: Server): Disposable {
  const decorations = new Decorations();
  const decorated = new Set<string>();
  let tokens: TokenProviders | undefined;

  /** Gives whether the style of the document's language changed. */
  async function chooseStyle(document: TextDocument): Promise<boolean> {
    const { languageId } = document;
    const style = await styleOf(document);
    tokens?.serve(languageId, style === "tokens");
    if (decorated.has(languageId) === (style === "decorations")) return false;
    if (!decorated.delete(languageId)) decorated.add(languageId);
    return true;
  }

  async function paint(editor: TextEditor): Promise<void> {
    const { document } = editor;
    const answer = decorated.has(document.languageId) ? await server.marksOf(document) : undefined;
    // Marks of an earlier version would land beside their words; the edit has already asked for new ones.
    if (!answer || answer.version === document.version) decorations.paint(editor, answer?.marks ?? []);
  }

  function paintAll(): void {
    for (const editor of window.visibleTextEditors) void paint(editor);
  }

  async function update(): Promise<void> {
    await Promise.all(visiblePapers().map(({ document }) => chooseStyle(document)));
    paintAll();
  }

  const afterEdit = new Delayed(30, paintAll);
  return Disposable.from(
    decorations,
    afterEdit,
    server.onDidStart((client) => {
      tokens = new TokenProviders(client);
      return update();
    }),
    server.onDidChange(paintAll),
    server.onDidAskTokens(async (document) => {
      if (await chooseStyle(document)) paintAll();
    }),
    window.onDidChangeVisibleTextEditors(update),
    workspace.onDidOpenTextDocument(async (document) => {
      if (isPaper(document)) await update();
    }),
    workspace.onDidChangeTextDocument(({ document }) => {
      if (decorated.has(document.languageId)) afterEdit.schedule();
    }),
    workspace.onDidChangeConfiguration(async (event) => {
      if (!affects(event, "highlight.style") && !event.affectsConfiguration(SEMANTIC_HIGHLIGHTING)) return;
      tokens?.withdraw();
      await update();
    }),
  );
}

async function styleOf(document: TextDocument): Promise<"tokens" | "decorations" | "off"> {
  const style = setting("highlight.style");
  if (style !== "auto") return style;
  const tokensShow = workspace.getConfiguration(undefined, document).get(SEMANTIC_HIGHLIGHTING) !== false;
  return tokensShow && !(await hasRival(document)) ? "tokens" : "decorations";
}
