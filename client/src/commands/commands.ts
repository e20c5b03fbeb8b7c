import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { commands, Disposable, type ExtensionContext, type OutputChannel, window, workspace } from "vscode";
import { SETTINGS_SECTION } from "../../../server/src/lsp/protocol";
import { changeTerm, chooseGrouping } from "../pane/actions";
import type { Pane } from "../pane/pane";
import type { TermNode } from "../pane/term-tree";
import type { CurrentPaper } from "../papers";
import { reveal } from "../places";
import type { Server } from "../server";
import { setting } from "../settings";
import type { ConceptMap } from "./concept-map";
import { exportKeyTerms } from "./export";
import { updateKeywords } from "./keywords";
import { learnTopics, useModel } from "./learn-topics";

export interface Parts {
  readonly context: ExtensionContext;
  readonly log: OutputChannel;
  readonly server: Server;
  readonly paper: CurrentPaper;
  readonly pane: Pane;
  readonly map: ConceptMap;
}

export function registerCommands({ context, log, server, paper, pane, map }: Parts): Disposable {
  const uri = (): string => paper.require().document.uri.toString();
  return Disposable.from(
    register("export", () => exportKeyTerms(server, paper.require())),
    register("updateKeywords", () => updateKeywords(server, paper.require())),
    register("showMap", () => map.show(paper.require())),
    register("showTerms", () => commands.executeCommand("inspect.terms.focus")),
    register("groupTerms", () => chooseGrouping(pane)),
    ...(["pin", "unpin", "ignore", "merge"] as const).map((action) =>
      register(action, (row?: TermNode) => changeTerm(action, server, paper, row)),
    ),
    register("reveal", reveal),
    register("markTopic", (topic?: string) => server.execute("markTopic", { uri: uri(), topic })),
    register("markAllTopics", () => server.execute("markTopic", { uri: uri() })),
    register("markFile", () => server.execute("markFile", { uri: uri() })),
    register("toggleHighlights", () => toggleHighlights(server)),
    register("learnTopics", () => learnTopics(server, join(context.globalStorageUri.fsPath, "models"))),
    register("useShippedTopics", () => useModel(undefined)),
    register("clearCache", () => clearCache(server)),
    register("restartServer", () => server.restart()),
    register("showLog", () => log.show()),
    register("openExample", () => openExample(context.asAbsolutePath("examples/ion-channels.tex"))),
  );
}

/** A failure is shown as its one line, without VS Code's account of the command that failed. */
function register<Argument>(name: string, run: (argument: Argument) => unknown): Disposable {
  return commands.registerCommand(`inspect.${name}`, async (argument: Argument) => {
    try {
      await run(argument);
    } catch (error) {
      void window.showErrorMessage(withoutLinks((error as Error).message));
    }
  });
}

/** A notification makes a link of `[text](target)`, and a message may quote a file's name or a term. */
function withoutLinks(message: string): string {
  return message.replaceAll("](", "] (");
}

async function toggleHighlights(server: Server): Promise<void> {
  if (setting("highlight.style") !== "off") return void (await server.execute("toggleHighlights", undefined));
  const choice = await window.showInformationMessage('The setting "inspect.highlight.style" is off.', "Open Setting");
  if (choice) await commands.executeCommand("workbench.action.openSettings", `${SETTINGS_SECTION}.highlight.style`);
}

async function clearCache(server: Server): Promise<void> {
  await server.execute("clearCache", undefined);
  window.setStatusBarMessage("The key terms cache is cleared.", 5000);
}

/** As an untitled copy, which the writer may change freely. */
async function openExample(file: string): Promise<void> {
  const content = await readFile(file, "utf8");
  await window.showTextDocument(await workspace.openTextDocument({ content, language: "latex" }));
}
