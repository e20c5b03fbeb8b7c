import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, extname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { onTestFinished, vi } from "vitest";
import {
  type ClientCapabilities,
  createMessageConnection,
  type Diagnostic,
  type Position,
  type Range,
  type TextEdit,
  type WorkspaceEdit,
} from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { homeVariables } from "../../bench/editor";
import { COMMAND_PREFIX, type Commands, type Settings, TOKEN_MODIFIERS } from "../../server/src/lsp/protocol";
import { CLI_BUNDLE } from "../../server/src/runtime/paths";

export interface EditorOptions {
  /** Written to a new folder, which is the workspace. */
  files?: Record<string, string | Buffer>;
  settings?: Partial<Settings>;
  /** In place of those of a full-featured editor. */
  capabilities?: ClientCapabilities;
  /** The workspace folders, in place of the new folder itself. */
  folders?: string[];
  /** False for a client that knows only standard LSP, and so never hears a status. */
  notifications?: boolean;
}

const CAPABILITIES: ClientCapabilities = {
  workspace: {
    applyEdit: true,
    configuration: true,
    workspaceFolders: true,
    semanticTokens: { refreshSupport: true },
    workspaceEdit: { documentChanges: true, resourceOperations: ["create"] },
  },
  window: { workDoneProgress: true },
};
const LANGUAGES = { ".tex": "latex", ".md": "markdown", ".qmd": "quarto" };

/** Retries a check until it holds. */
export function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  return vi.waitFor(check, { timeout: 60_000, interval: 30 });
}

/** An editor on the built server, over real stdio. It is closed when the test ends. */
export async function startEditor(options: EditorOptions = {}) {
  const editor = new Editor(options);
  onTestFinished(() => editor.stop());
  await editor.initialize();
  return editor;
}

/** The server's children whose command line holds some text. */
export function childrenOf({ process: server }: Editor, text: string) {
  const lines = spawnSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="], { encoding: "utf8" }).stdout.split("\n");
  const processes = lines.filter((line) => line.includes(text)).map((line) => line.trim().split(/\s+/).map(Number));
  return processes.filter(([, parent]) => parent === server.pid).map(([pid]) => pid);
}

/** Files are named by their path from `folder`, or by a whole URI. */
export class Editor {
  readonly home = realpathSync(mkdtempSync(join(tmpdir(), "inspect-lsp-")));
  readonly folder = join(this.home, "project");
  readonly process = spawn(process.execPath, [CLI_BUNDLE, "lsp", "--stdio"], {
    env: { ...process.env, ...homeVariables(this.home) },
  });
  readonly exited = once(this.process, "exit");
  readonly connection = createMessageConnection(this.process.stdout, this.process.stdin);
  /** All that the server has sent of its own accord. */
  readonly received: { method: string; params }[] = [];
  stderr = "";
  private readonly documents = new Map<string, TextDocument>();

  constructor(private readonly options: EditorOptions) {
    mkdirSync(this.folder);
    for (const [name, text] of Object.entries(options.files ?? {})) this.write(name, text);
    this.process.stderr.on("data", (data) => (this.stderr += data));
    this.connection.onNotification((method, params) => void this.received.push({ method, params }));
    this.connection.onUnhandledProgress((params) => this.received.push({ method: "$/progress", params }));
    this.connection.onRequest((method, params) => {
      this.received.push({ method, params });
      if (method === "workspace/applyEdit") this.apply((params as { edit: WorkspaceEdit }).edit);
      return { "workspace/configuration": [options.settings], "workspace/applyEdit": { applied: true } }[method];
    });
    this.connection.onClose(() => this.connection.dispose());
    this.connection.listen();
  }

  async initialize() {
    const { folders = ["."], capabilities = CAPABILITIES, notifications = true, settings } = this.options;
    this.initialized = await this.request("initialize", {
      processId: process.pid,
      workspaceFolders: folders.map((name) => ({ uri: this.uri(name), name })),
      capabilities,
      initializationOptions: notifications ? { notifications, settings } : undefined,
    });
    this.notify("initialized", {});
  }

  /** The server's answer to `initialize`. */
  initialized;

  async stop() {
    this.process.kill();
    await this.exited;
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  request(method: string, params?: object): Promise<any> {
    return params ? this.connection.sendRequest(method, params) : this.connection.sendRequest(method);
  }

  notify(method: string, params?: object) {
    void (params ? this.connection.sendNotification(method, params) : this.connection.sendNotification(method));
  }

  command<Name extends keyof Commands>(name: Name, argument?: unknown): Promise<Commands[Name]["result"]> {
    const command = COMMAND_PREFIX + name;
    return this.request("workspace/executeCommand", { command, arguments: argument ? [argument] : [] });
  }

  configure(settings: Partial<Settings>) {
    this.options.settings = settings;
    this.notify("workspace/didChangeConfiguration", { settings: null });
  }

  uri(name: string) {
    return /^[a-z-]{2,}:/.test(name) ? name : pathToFileURL(resolve(this.folder, name)).href;
  }

  path(name: string) {
    return fileURLToPath(this.uri(name));
  }

  write(name: string, text: string | Buffer) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text);
  }

  /** The editor's text where the file is open, else the disk's. */
  text(name: string) {
    return this.document(name).getText();
  }

  open(name: string, text = this.text(name), languageId = LANGUAGES[extname(name)] ?? "plaintext") {
    const uri = this.uri(name);
    this.documents.set(uri, TextDocument.create(uri, languageId, 1, text));
    this.notify("textDocument/didOpen", { textDocument: { uri, languageId, version: 1, text } });
  }

  close(name: string) {
    this.documents.delete(this.uri(name));
    this.notify("textDocument/didClose", { textDocument: { uri: this.uri(name) } });
  }

  save(name: string) {
    if (this.uri(name).startsWith("file:")) this.write(name, this.text(name));
    this.notify("textDocument/didSave", { textDocument: { uri: this.uri(name) } });
  }

  edit(name: string, range: Range, text: string) {
    const document = this.document(name);
    TextDocument.update(document, [{ range, text }], document.version + 1);
    const textDocument = { uri: document.uri, version: document.version };
    this.notify("textDocument/didChange", { textDocument, contentChanges: [{ range, text }] });
  }

  /** At the end of the file, unless told where. */
  type(name: string, text: string, at: Position = this.document(name).positionAt(Infinity)) {
    this.edit(name, { start: at, end: at }, text);
  }

  replace(name: string, old: string, text: string) {
    this.edit(name, this.rangeOf(name, old), text);
  }

  /** Of the first use of some text, or the nth after it. */
  rangeOf(name: string, text: string, nth = 0): Range {
    const document = this.document(name);
    const pieces = document.getText().split(text);
    if (pieces.length < nth + 2) throw new Error(`${name} does not hold "${text}".`);
    const start = pieces.slice(0, nth + 1).join(text).length;
    return { start: document.positionAt(start), end: document.positionAt(start + text.length) };
  }

  /** The parameters of a request about the start of some text. */
  at(name: string, text: string, nth = 0) {
    return { textDocument: { uri: this.uri(name) }, position: this.rangeOf(name, text, nth).start };
  }

  textAt(name: string, range: Range) {
    return this.document(name).getText(range);
  }

  async hover(name: string, text: string, nth = 0): Promise<string | undefined> {
    return (await this.request("textDocument/hover", this.at(name, text, nth)))?.contents.value;
  }

  /** The semantic tokens, each with the text that it paints. */
  async marks(name: string) {
    const { data } = await this.request("textDocument/semanticTokens/full", { textDocument: { uri: this.uri(name) } });
    return this.decode(name, data);
  }

  async marked(name: string) {
    return (await this.marks(name)).map(({ text }) => text);
  }

  decode(name: string, data: number[]) {
    const marks: { text: string; line: number; character: number; modifiers: string[] }[] = [];
    for (let i = 0; i < data.length; i += 5) {
      const last = marks.at(-1) ?? { line: 0, character: 0 };
      const start = { line: last.line + data[i], character: data[i + 1] + (data[i] ? 0 : last.character) };
      const text = this.textAt(name, { start, end: { ...start, character: start.character + data[i + 2] } });
      marks.push({ ...start, text, modifiers: TOKEN_MODIFIERS.filter((_, bit) => data[i + 4] & (1 << bit)) });
    }
    return marks;
  }

  /** The parameters of each message of one kind from the server. */
  sent(method: string) {
    return this.received.filter((message) => message.method === method).map(({ params }) => params);
  }

  status(name: string) {
    return this.sent("inspect/status").findLast(({ uri }) => uri === this.uri(name));
  }

  /** Waits until a document has been read, or refused, and gives its status. */
  ready(name: string) {
    return eventually(() => {
      const status = this.status(name);
      if (!status || status.state === "reading") throw new Error(`${name} is still being read. ${this.log}`);
      return status;
    });
  }

  /** As last published. */
  diagnostics(name: string): Diagnostic[] | undefined {
    return this.sent("textDocument/publishDiagnostics").findLast(({ uri }) => uri === this.uri(name))?.diagnostics;
  }

  /** What the writer has been shown. */
  get messages(): string[] {
    return this.sent("window/showMessage").map(({ message }) => message);
  }

  get log() {
    return [...this.sent("window/logMessage").map(({ message }) => message), this.stderr].join("\n");
  }

  /** A file that is not open is changed on disk. */
  apply({ changes = {}, documentChanges = [] }: WorkspaceEdit) {
    for (const change of documentChanges) {
      if ("edits" in change) this.applyEdits(change.textDocument.uri, change.edits as TextEdit[]);
      else if (change.kind === "create") writeFileSync(this.path(change.uri), "", { flag: "a" });
    }
    for (const [uri, edits] of Object.entries(changes)) this.applyEdits(uri, edits);
  }

  private applyEdits(uri: string, edits: TextEdit[]) {
    const document = this.document(uri);
    const text = TextDocument.applyEdits(document, edits);
    if (!this.documents.has(uri)) return this.write(uri, text);
    this.edit(uri, { start: document.positionAt(0), end: document.positionAt(Infinity) }, text);
  }

  private document(name: string) {
    const uri = this.uri(name);
    return this.documents.get(uri) ?? TextDocument.create(uri, "", 0, readFileSync(this.path(name), "utf8"));
  }
}
