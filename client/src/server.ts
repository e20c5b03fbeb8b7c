import type { ChildProcess } from "node:child_process";
import {
  type CancellationToken,
  type Disposable,
  EventEmitter,
  type LogOutputChannel,
  type TextDocument,
  window,
} from "vscode";
import { ExecuteCommandRequest, type LanguageClient, State } from "vscode-languageclient/node";
import {
  CHANGED_NOTIFICATION,
  COMMAND_PREFIX,
  type Commands,
  type Marks,
  MARKS_REQUEST,
  type Status,
  STATUS_NOTIFICATION,
  type View,
  VIEW_NOTIFICATION,
} from "../../server/src/lsp/protocol";
import { QuietClient, spawnServer } from "./language-client";

const MOST_CRASHES = 5;
const CRASH_MINUTES = 3;
export const CRASH_LOOP = `The key terms server stopped ${MOST_CRASHES} times in ${CRASH_MINUTES} minutes, so it was not started again.`;

interface Run {
  readonly process: ChildProcess;
  readonly client: LanguageClient;
  ready: boolean;
}

/** The language server's process: started again when it dies, until it keeps dying. */
export class Server implements Disposable {
  private run?: Run;
  private starting: Promise<void> = Promise.resolve();
  private crashes: number[] = [];
  private readonly statuses = new Map<string, Status>();

  private readonly started = new EventEmitter<LanguageClient>();
  private readonly changed = new EventEmitter<void>();
  private readonly statusChanged = new EventEmitter<void>();
  private readonly tokensAsked = new EventEmitter<TextDocument>();
  readonly onDidStart = this.started.event;
  /** Marks or terms changed otherwise than by an edit. */
  readonly onDidChange = this.changed.event;
  readonly onDidChangeStatus = this.statusChanged.event;
  /** VS Code asked for a document's semantic tokens, as it does whenever a provider comes or goes. */
  readonly onDidAskTokens = this.tokensAsked.event;

  constructor(
    private readonly command: string,
    private readonly log: LogOutputChannel,
  ) {}

  get gaveUp(): boolean {
    return this.crashes.length >= MOST_CRASHES;
  }

  statusOf(document: TextDocument): Status | undefined {
    return this.statuses.get(document.uri.toString());
  }

  /** Starts the server, in place of any that runs. */
  restart(): Promise<void> {
    this.crashes = [];
    // One that hangs while it starts would hold up the queue for ever.
    if (!this.run?.ready) void this.stop();
    return this.queueStart();
  }

  async stop(): Promise<void> {
    const { run } = this;
    this.run = undefined;
    // A frozen server does not answer, and the wait for it ends in an error.
    if (run?.ready) await run.client.stop().catch(() => undefined);
    run?.process.kill("SIGKILL");
  }

  async execute<Name extends keyof Commands>(
    name: Name,
    argument: Commands[Name]["argument"],
    token?: CancellationToken,
  ): Promise<Commands[Name]["result"]> {
    await this.starting;
    if (!this.run) throw new Error(CRASH_LOOP);
    const parameters = { command: COMMAND_PREFIX + name, arguments: argument ? [argument] : [] };
    return this.run.client.sendRequest(ExecuteCommandRequest.type, parameters, token);
  }

  /** Nothing while the server is away; `onDidChange` tells when it is back. */
  async marksOf({ uri }: TextDocument): Promise<Marks | undefined> {
    return this.client?.sendRequest<Marks>(MARKS_REQUEST, { uri: uri.toString() }).catch(() => undefined);
  }

  report(view: View): void {
    this.client?.sendNotification(VIEW_NOTIFICATION, view).catch(() => undefined);
  }

  private get client(): LanguageClient | undefined {
    return this.run?.ready ? this.run.client : undefined;
  }

  /** One after another: two clients at once would claim the same commands. */
  private queueStart(): Promise<void> {
    this.starting = this.starting.then(async () => {
      await this.stop();
      this.statuses.clear();
      if (!this.gaveUp) await this.start();
      this.statusChanged.fire();
      this.changed.fire();
    });
    return this.starting;
  }

  private async start(): Promise<void> {
    const process = spawnServer(this.command);
    const run: Run = { process, client: this.connect(process), ready: false };
    this.run = run;
    process.on("error", (error) => this.log.error(error.message));
    run.client.onDidChangeState(({ newState }) => {
      if (newState === State.Stopped) this.crashed(run);
    });
    try {
      await run.client.start();
    } catch {
      return this.crashed(run);
    }
    run.ready = true;
    this.started.fire(run.client);
  }

  private connect(process: ChildProcess): LanguageClient {
    const client = new QuietClient(process, this.log, {
      provideDocumentSemanticTokens: (document, token, next) => {
        this.tokensAsked.fire(document);
        return next(document, token);
      },
      provideDocumentSemanticTokensEdits: (document, previous, token, next) => {
        this.tokensAsked.fire(document);
        return next(document, previous, token);
      },
      didClose: (document, next) => {
        this.statuses.delete(document.uri.toString());
        return next(document);
      },
    });
    client.onNotification(CHANGED_NOTIFICATION, () => this.changed.fire());
    client.onNotification(STATUS_NOTIFICATION, (status: Status) => {
      this.statuses.set(status.uri, status);
      this.statusChanged.fire();
    });
    return client;
  }

  private crashed(run: Run): void {
    if (this.run !== run) return;
    this.run = undefined;
    run.process.kill("SIGKILL");
    const now = Date.now();
    this.crashes = [...this.crashes.filter((time) => now - time < CRASH_MINUTES * 60_000), now];
    void this.queueStart();
    if (this.gaveUp) void this.offerRestart();
  }

  private async offerRestart(): Promise<void> {
    const choice = await window.showErrorMessage(CRASH_LOOP, "Restart Server", "Show Log");
    if (choice === "Restart Server") await this.restart();
    if (choice === "Show Log") this.log.show();
  }

  dispose(): void {
    for (const emitter of [this.started, this.changed, this.statusChanged, this.tokensAsked]) emitter.dispose();
  }
}
