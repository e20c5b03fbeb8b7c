import { Disposable, StatusBarAlignment, ThemeColor, window, workspace } from "vscode";
import { isPaper } from "./papers";
import { CRASH_LOOP, type Server } from "./server";
import { STARTING, type StatusText, statusText } from "./status-text";

const STOPPED: StatusText = {
  text: "$(warning) Key terms stopped",
  tooltip: `${CRASH_LOOP} Click to restart it.`,
  command: "inspect.restartServer",
  warning: true,
};

export function showStatusBar(server: Server): Disposable {
  const item = window.createStatusBarItem("status", StatusBarAlignment.Right, 100);
  item.name = "Key Terms";

  function update(): void {
    const document = window.activeTextEditor?.document;
    if (!document || !isPaper(document)) return item.hide();
    const status = server.statusOf(document);
    const { text, tooltip, command, warning } = server.gaveUp ? STOPPED : status ? statusText(status) : STARTING;
    const backgroundColor = warning ? new ThemeColor("statusBarItem.warningBackground") : undefined;
    Object.assign(item, { text, tooltip, command, backgroundColor });
    item.show();
  }

  update();
  return Disposable.from(
    item,
    server.onDidChangeStatus(update),
    window.onDidChangeActiveTextEditor(update),
    workspace.onDidOpenTextDocument(update),
  );
}
