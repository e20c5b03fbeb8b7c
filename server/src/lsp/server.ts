import {
  type Connection,
  createConnection,
  type InitializeParams,
  type InitializeResult,
} from "vscode-languageserver/node";
import { CommandTable } from "./commands";
import { followSettings } from "./configuration";
import type { CoreContext } from "./context";
import { documents } from "./documents";
import { fileOf } from "./editor-files";
import { highlights } from "./highlights";
import { hover } from "./hover";
import { Messages } from "./messages";
import { models } from "./models";
import { navigation } from "./navigation";
import type { InitializationOptions } from "./protocol";
import { status } from "./status";
import { analyzeTarget } from "./targets";
import { termAt } from "./term-at";
import { termList } from "./term-list";
import { Workspace } from "./workspace";
import { writer } from "./writer/writer";

const FEATURES = [documents, status, highlights, hover, navigation, termList, models, writer];

/** Speaks LSP on standard input and output, and ends the process when the editor says so or goes away. */
export function serve(): void {
  const connection = createConnection(process.stdin, process.stdout);
  const messages = new Messages(connection);
  const workspace = new Workspace(messages);
  // Node would print the error's message, which could quote a paper.
  process.on("uncaughtException", (error) => messages.explain(error));
  // Death by a signal would skip the handlers that end the children.
  for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => process.exit(1));
  connection.onInitialize((params) => initialize(connection, workspace, params));
  connection.onShutdown(() => workspace.stop());
  connection.listen();
}

function initialize(connection: Connection, workspace: Workspace, params: InitializeParams): InitializeResult {
  const commands = new CommandTable(workspace.messages);
  const context = contextOf(connection, workspace, params, commands);
  const offered = FEATURES.map((feature) => feature(context));

  const folders = params.workspaceFolders?.map(({ uri }) => uri) ?? (params.rootUri ? [params.rootUri] : []);
  workspace.setFolders(() => folders.map(folderUri));
  let starting: Promise<void> | undefined;
  connection.onInitialized(() => {
    if (params.capabilities.workspace?.workspaceFolders) followFolders(connection, workspace);
    starting = followSettings(connection, params, workspace).then(() => workspace.start());
  });
  connection.onExecuteCommand(async ({ command, arguments: given }, token) => {
    await starting;
    return commands.execute(command, given?.[0], token);
  });
  return {
    serverInfo: { name: "inspect-keyphrases" },
    capabilities: Object.assign({}, ...offered, {
      executeCommandProvider: { commands: commands.names },
      workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
    }),
  };
}

function followFolders(connection: Connection, workspace: Workspace): void {
  connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
    const gone = removed.map(({ uri }) => folderUri(uri));
    workspace.setFolders((folders) => [
      ...folders.filter((folder) => !gone.includes(folder)),
      ...added.map(({ uri }) => folderUri(uri)),
    ]);
  });
}

function folderUri(uri: string): string {
  return fileOf(uri).replace(/(?<![/:])\/$/, "");
}

function contextOf(
  connection: Connection,
  workspace: Workspace,
  { capabilities, initializationOptions }: InitializeParams,
  commands: CommandTable,
): CoreContext {
  const { files, works, messages } = workspace;
  return {
    connection,
    capabilities,
    workspace,
    notifications: (initializationOptions as InitializationOptions | undefined)?.notifications === true,
    files,
    settings: () => workspace.settings(),
    log: messages.log,
    clientUri: (file) => files.open.get(file)?.uri ?? file,
    fileOf,
    open: (uri) => files.open.get(fileOf(uri)),
    paperOf: (uri) => works.of(fileOf(uri))?.draft?.paper,
    termAt: (uri, position) => termAt(workspace, uri, position),
    analyze: (target, token) => analyzeTarget(workspace, target, token),
    onAnalysis: (listener) => workspace.on("analysis", listener),
    onPaperClosed: (listener) => workspace.on("paperClosed", listener),
    onDocumentChanged: (listener) => workspace.on("document", listener),
    fileChanged: (uri) => workspace.saved(fileOf(uri)),
    onCommand: commands.add,
  };
}
