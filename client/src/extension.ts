import { type ExtensionContext, window } from "vscode";
import { registerCommands } from "./commands/commands";
import { ConceptMap } from "./commands/concept-map";
import { showHighlights } from "./highlights/highlights";
import { Pane } from "./pane/pane";
import { CurrentPaper } from "./papers";
import { Server } from "./server";
import { showStatusBar } from "./status-bar";
import { reportVisibleRanges } from "./visible-ranges";

let server: Server | undefined;

export function activate(context: ExtensionContext): void {
  const log = window.createOutputChannel("INSPECT Keyphrases", { log: true });
  server = new Server(context.asAbsolutePath("dist/cli.cjs"), log);
  const paper = new CurrentPaper();
  const pane = new Pane(server, paper, context.globalState);
  const map = new ConceptMap(server);
  context.subscriptions.push(
    showHighlights(server),
    showStatusBar(server),
    reportVisibleRanges(server),
    registerCommands({ context, log, server, paper, pane, map }),
    map,
    pane,
    paper,
    server,
    log,
  );
  void server.restart();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
