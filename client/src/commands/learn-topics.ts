import { createHash } from "node:crypto";
import { basename, join, parse } from "node:path";
import { ConfigurationTarget, type OpenDialogOptions, ProgressLocation, window, workspace } from "vscode";
import { SETTINGS_SECTION } from "../../../server/src/lsp/protocol";
import type { Server } from "../server";

const TITLE = "Learn Topics";

/** On Windows and Linux, one dialog cannot offer both files and folders. */
const SOURCES: readonly { label: string; description: string; dialog: OpenDialogOptions }[] = [
  {
    label: "A folder of papers",
    description: "LaTeX, Markdown or plain text",
    dialog: { canSelectFolders: true, canSelectFiles: false },
  },
  {
    label: "A BibTeX file",
    description: "with abstracts, as Zotero exports it",
    dialog: { filters: { BibTeX: ["bib"] } },
  },
];

/** `storage` is the folder that holds the learned models. */
export async function learnTopics(server: Server, storage: string): Promise<void> {
  const kind = await window.showQuickPick(SOURCES, { title: TITLE, placeHolder: "From what?" });
  const chosen = kind && (await window.showOpenDialog({ ...kind.dialog, title: TITLE, openLabel: "Learn" }))?.[0];
  if (!chosen) return;
  if (chosen.scheme !== "file") throw new Error("Topics can be learned only from papers on a disk.");

  const source = chosen.fsPath;
  const out = join(storage, `${parse(source).name}-${createHash("sha256").update(source).digest("hex").slice(0, 8)}`);
  // VS Code puts the server's own progress into the status bar, where no button cancels it.
  const model = await window.withProgress(
    { location: ProgressLocation.Notification, title: `Learning topics from ${basename(source)}`, cancellable: true },
    (_, token) => server.execute("learnTopics", { source, out }, token),
  );
  if (model === null) return;

  await useModel(model);
  void window.showInformationMessage(
    `Now using the topics learned from ${basename(source)}. To go back, run "Use the Shipped Topics".`,
  );
}

/** The path is this machine's, so it goes into a workspace's settings only where those already name a model. */
export async function useModel(folder: string | undefined): Promise<void> {
  const settings = workspace.getConfiguration(SETTINGS_SECTION);
  const inWorkspace = settings.inspect("model")?.workspaceValue !== undefined;
  if (inWorkspace) await settings.update("model", folder ?? "", ConfigurationTarget.Workspace);
  else await settings.update("model", folder, ConfigurationTarget.Global);
}
