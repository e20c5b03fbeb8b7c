import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { dirname, extname } from "node:path";
import { setTimeout } from "node:timers/promises";
import {
  createProtocolConnection,
  type Position,
  type ProtocolConnection,
  type Range,
  type SemanticTokens,
  type SemanticTokensDelta,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver/node";
import { COMMAND_PREFIX, type Settings, type Status, STATUS_NOTIFICATION } from "../server/src/lsp/protocol";
import { fileUri } from "../server/src/runtime/disk-files";
import { CLI_BUNDLE } from "../server/src/runtime/paths";

export interface EditorOptions {
  /** The file that it opens. Its folder is the workspace. */
  readonly path: string;
  /** Stands for the user's home, so that the server's cache is in it. */
  readonly home: string;
  readonly settings?: Partial<Settings>;
}

export interface Mark extends Position {
  readonly length: number;
}

const TOKEN_FIELDS = 5;
const POLL_MS = 10;
const PATIENCE_MS = 10 * 60 * 1000;

/** The variables that put the platform's cache folder inside `home`. */
export function homeVariables(home: string): NodeJS.ProcessEnv {
  return { HOME: home, XDG_CACHE_HOME: home, LOCALAPPDATA: home };
}

/** An editor with one document, on the built server. It asks for tokens as VS Code does: all once, and then deltas. */
export class Editor {
  private readonly process: ChildProcessWithoutNullStreams;
  private readonly connection: ProtocolConnection;
  private readonly textDocument: { readonly uri: string };
  private version = 1;
  private tokens: SemanticTokens = { data: [] };
  private status?: Status;

  private constructor({ path, home }: EditorOptions) {
    const env = { ...process.env, ...homeVariables(home) };
    this.process = spawn(process.execPath, [CLI_BUNDLE, "lsp", "--stdio"], { env });
    this.process.stderr.pipe(process.stderr);
    this.textDocument = { uri: fileUri(path) };
    const { stdin, stdout } = this.process;
    this.connection = createProtocolConnection(new StreamMessageReader(stdout), new StreamMessageWriter(stdin));
    this.connection.onNotification(STATUS_NOTIFICATION, (status: Status) => void (this.status = status));
    this.connection.onClose(() => this.connection.dispose());
    this.connection.listen();
  }

  /** Starts a server, opens the file, runs `use`, and ends the server. */
  static async open<T>(options: EditorOptions, use: (editor: Editor) => Promise<T>): Promise<T> {
    const editor = new Editor(options);
    const exited = once(editor.process, "exit");
    try {
      await editor.initialize(options);
      const result = await use(editor);
      await editor.connection.sendRequest("shutdown");
      return result;
    } finally {
      editor.process.kill();
      await exited;
    }
  }

  get pid(): number {
    return this.process.pid as number;
  }

  /** Whether the whole work has been read. */
  get isReady(): boolean {
    if (this.status?.state === "failed") throw new Error(this.status.message);
    return this.status?.state === "ready";
  }

  async until(holds: () => boolean | Promise<boolean>): Promise<void> {
    for (const began = performance.now(); !(await holds()); await setTimeout(POLL_MS)) {
      if (performance.now() - began > PATIENCE_MS) throw new Error(`The server is still ${this.status?.state}.`);
    }
  }

  untilReady(): Promise<void> {
    return this.until(() => this.isReady);
  }

  async edit(range: Range, text: string): Promise<void> {
    const textDocument = { ...this.textDocument, version: ++this.version };
    await this.connection.sendNotification("textDocument/didChange", {
      textDocument,
      contentChanges: [{ range, text }],
    });
  }

  /** Tells the server of a save. The file on disk is not touched. */
  async save(): Promise<void> {
    await this.connection.sendNotification("textDocument/didSave", { textDocument: this.textDocument });
  }

  /** Waits until the whole work, as it now stands, has been analysed. */
  async export(): Promise<string> {
    const target = { ...this.textDocument, scope: "work", format: "text" };
    const command = `${COMMAND_PREFIX}export`;
    return this.connection.sendRequest("workspace/executeCommand", { command, arguments: [target] });
  }

  hover(position: Position): Promise<unknown> {
    return this.connection.sendRequest("textDocument/hover", { textDocument: this.textDocument, position });
  }

  async marks(): Promise<Mark[]> {
    const before = this.tokens;
    const method = `textDocument/semanticTokens/full${before.resultId === undefined ? "" : "/delta"}`;
    const parameters = { textDocument: this.textDocument, previousResultId: before.resultId };
    const answer = await this.connection.sendRequest<SemanticTokens | SemanticTokensDelta | null>(method, parameters);
    this.tokens = answer && "edits" in answer ? withDelta(before, answer) : (answer ?? { data: [] });
    return marksOf(this.tokens);
  }

  private async initialize({ path, settings }: EditorOptions): Promise<void> {
    await this.connection.sendRequest("initialize", {
      processId: process.pid,
      workspaceFolders: [{ uri: fileUri(dirname(path)), name: "paper" }],
      capabilities: {},
      initializationOptions: { notifications: true, settings },
    });
    await this.connection.sendNotification("initialized", {});
    const languageId = extname(path) === ".tex" ? "latex" : "markdown";
    const textDocument = { ...this.textDocument, languageId, version: this.version, text: readFileSync(path, "utf8") };
    await this.connection.sendNotification("textDocument/didOpen", { textDocument });
  }
}

function withDelta({ data }: SemanticTokens, { resultId, edits }: SemanticTokensDelta): SemanticTokens {
  const lastFirst = edits.toSorted((a, b) => b.start - a.start);
  return {
    resultId,
    data: lastFirst.reduce((all, edit) => all.toSpliced(edit.start, edit.deleteCount, ...(edit.data ?? [])), data),
  };
}

function marksOf({ data }: SemanticTokens): Mark[] {
  const marks: Mark[] = [];
  for (let i = 0, line = 0, character = 0; i < data.length; i += TOKEN_FIELDS) {
    line += data[i];
    character = data[i + 1] + (data[i] === 0 ? character : 0);
    marks.push({ line, character, length: data[i + 2] });
  }
  return marks;
}
