import { posix } from "node:path";
import { env, type QuickPickItem, type TextDocument, type TextEditor, Uri, window, workspace } from "vscode";
import writeFileAtomic from "write-file-atomic";
import type { ScopeName } from "../../../server/src/lsp/protocol";
import { placeOf } from "../places";
import { whileReading } from "../progress";
import type { Server } from "../server";
import { setting } from "../settings";

const TITLE = "Export Key Terms";

interface Format extends QuickPickItem {
  readonly name: string;
  /** The paper's own where it is left out. */
  readonly language?: keyof typeof EXTENSIONS;
}

const EXTENSIONS = { plaintext: "txt", csv: "csv", json: "json", markdown: "md", html: "html", latex: "tex" };

const FORMATS: readonly Format[] = [
  { name: "text", language: "plaintext", label: "Text", description: "a table to read" },
  { name: "csv", language: "csv", label: "CSV", description: "for a spreadsheet" },
  { name: "json", language: "json", label: "JSON", description: "with scores, topics and every use" },
  { name: "markdown", language: "markdown", label: "Markdown", description: "a table to paste" },
  { name: "keywords", label: "Keywords line", description: "in the venue's syntax" },
  { name: "glossary", label: "Glossary", description: "each term with the sentence that introduces it" },
  { name: "abbreviations", label: "Abbreviations", description: "a list that prints with no package" },
  { name: "html", language: "html", label: "Web page", description: "the marked prose and the concept map, offline" },
];

interface Export {
  readonly text: string;
  readonly language: keyof typeof EXTENSIONS;
  /** For a file, without its extension. */
  readonly suffix: string;
  readonly paper: TextDocument;
}

const DESTINATIONS = [
  { label: "New editor", deliver: openInEditor },
  { label: "Clipboard", deliver: copyToClipboard },
  { label: "File…", deliver: saveToFile },
];

export async function exportKeyTerms(server: Server, editor: TextEditor): Promise<void> {
  const place = placeOf(editor);
  const format = await window.showQuickPick(FORMATS, { title: TITLE, placeHolder: "In which format?" });
  const scope = format && (await chooseScope(server, editor));
  const destination = scope && (await window.showQuickPick(DESTINATIONS, { title: TITLE, placeHolder: "Where to?" }));
  if (!destination) return;

  const text = await whileReading(server.execute("export", { ...place, scope, format: format.name }));
  if (text.trim() === "") return void window.showInformationMessage("There is nothing to export in this format.");
  await destination.deliver({
    text,
    language: format.language ?? (editor.document.languageId === "latex" ? "latex" : "markdown"),
    suffix: format.language ? "terms" : format.name,
    paper: editor.document,
  });
}

/** Asks only where there is a choice. The setting's scope comes first. */
async function chooseScope(server: Server, editor: TextEditor): Promise<ScopeName | undefined> {
  const chapter = (await whileReading(server.execute("terms", { ...placeOf(editor), scope: "chapter" })))?.chapter;
  const choices: (QuickPickItem & { scope: ScopeName })[] = [{ scope: "work", label: "Whole work" }];
  if (chapter !== undefined) choices.push({ scope: "chapter", label: "This chapter", description: chapter });
  if (!editor.selection.isEmpty) choices.push({ scope: "selection", label: "Selection" });
  if (choices.length === 1) return "work";
  const preferred = setting("scope");
  choices.sort((a, b) => Number(b.scope === preferred) - Number(a.scope === preferred));
  return (await window.showQuickPick(choices, { title: TITLE, placeHolder: "Of which part?" }))?.scope;
}

async function openInEditor({ text, language }: Export): Promise<void> {
  // VS Code has a CSV language only with an extension for it, and opens an unknown language as plain text.
  await window.showTextDocument(await workspace.openTextDocument({ content: text, language }));
}

async function copyToClipboard({ text }: Export): Promise<void> {
  await env.clipboard.writeText(text);
  window.setStatusBarMessage("Key terms copied to the clipboard.", 5000);
}

async function saveToFile({ text, language, suffix, paper }: Export): Promise<void> {
  const name = `${posix.parse(paper.uri.path).name}-${suffix}.${EXTENSIONS[language]}`;
  const defaultUri = paper.isUntitled ? undefined : Uri.joinPath(paper.uri, "..", name);
  const file = await window.showSaveDialog({ title: TITLE, defaultUri });
  if (!file) return;
  if (file.toString() === paper.uri.toString()) throw new Error("That is the paper itself. Export to another file.");
  if (file.scheme === "file") await writeFileAtomic(file.fsPath, text);
  else await workspace.fs.writeFile(file, Buffer.from(text));
  window.setStatusBarMessage(`Key terms saved to ${posix.basename(file.path)}.`, 5000);
}
