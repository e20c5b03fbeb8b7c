import { type ChildProcess, spawn } from "node:child_process";
import type { LogOutputChannel } from "vscode";
import {
  CloseAction,
  ErrorAction,
  LanguageClient,
  type Middleware,
  RevealOutputChannelOn,
} from "vscode-languageclient/node";
import { type InitializationOptions, SETTINGS_SECTION } from "../../server/src/lsp/protocol";
import { PAPER_LANGUAGES } from "./papers";

/** Besides papers, the files that bear on them: the server must see their unsaved text too. */
const DOCUMENTS = [
  ...[...PAPER_LANGUAGES, "keyterms"].map((language) => ({ language })),
  { pattern: "**/{_quarto,myst,metadata}.{yml,yaml}" },
];

export function spawnServer(command: string): ChildProcess {
  // On the desktop, `execPath` is Electron, which must be told to act as Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: "1" };
  return spawn(process.execPath, [command, "lsp", "--stdio"], { env, windowsHide: true });
}

/** A client for one server process. It never restarts it and shows no error of its own: `Server` does both. */
export class QuietClient extends LanguageClient {
  constructor(server: ChildProcess, log: LogOutputChannel, middleware: Middleware) {
    super(SETTINGS_SECTION, log.name, () => Promise.resolve(server), {
      documentSelector: DOCUMENTS,
      initializationOptions: { notifications: true } satisfies InitializationOptions,
      middleware,
      outputChannel: log,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      initializationFailedHandler: () => false,
      errorHandler: {
        error: () => ({ action: ErrorAction.Continue, handled: true }),
        closed: () => ({ action: CloseAction.DoNotRestart, handled: true, message: "The server stopped." }),
      },
    });
  }

  /** The library forces a notification for each failed start, whatever `revealOutputChannelOn` says, and logs its stack. */
  override error(message: string, data?: unknown): void {
    super.error(message, data instanceof Error ? data.message : data, false);
  }
}
