import type {
  CancellationToken,
  ClientCapabilities,
  Connection,
  Position,
  Range,
  ServerCapabilities,
} from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import * as z from "zod";
import type { Analysis } from "../analysis/analysis";
import type { Files, Paper } from "../markup/paper";
import type { Term } from "../terms/term";
import { type Commands, SCOPES, type Settings, type Target } from "./protocol";
import type { Workspace } from "./workspace";

/** Registers its handlers, during `initialize`, and says what the server can therefore do. */
export type Feature = (context: FeatureContext) => ServerCapabilities;

/**
 * What a feature is handed. Editors spell one file's URI in several ways, so papers, `files` and `open` use one
 * spelling: every method here accepts any, and `clientUri` gives the editor's own for what is sent back.
 */
export interface FeatureContext {
  readonly connection: Connection;
  readonly capabilities: ClientCapabilities;
  /** The disk, under the unsaved editors. */
  readonly files: Files;
  readonly settings: () => Settings;
  /** Never give it a paper's text. */
  readonly log: (line: string) => void;
  readonly clientUri: (file: string) => string;
  readonly fileOf: (uri: string) => string;
  readonly open: (uri: string) => TextDocument | undefined;
  /** The paper that holds an open document, as its text now stands; nothing for one that is left alone or refused. */
  readonly paperOf: (uri: string) => Paper | undefined;
  /** The key term at a place. Answers at once: the term's `occurrences` may be older than the text. */
  readonly termAt: (uri: string, position: Position) => { readonly term: Term; readonly range: Range } | undefined;
  /** Waits until the target is read, and agrees with its text. Throws a `Refusal` that says why there is none. */
  readonly analyze: (target: Target, token?: CancellationToken) => Promise<Analysis>;
  /** Each time a whole work is analysed as it stands: after opening, a pause, a save, or a change of settings or rules. */
  readonly onAnalysis: (listener: (analysis: Analysis) => void) => void;
  /** When the last open document of a paper closes, or the paper is refused or left alone. */
  readonly onPaperClosed: (listener: (root: string) => void) => void;
  /** When any document opens, changes or closes, a `.keyterms` file too. */
  readonly onDocumentChanged: (listener: (file: string) => void) => void;
  /** To be called after writing a file, as not every editor watches the disk. */
  readonly fileChanged: (uri: string) => void;
  /** The argument is checked against the schema. A `Refusal` becomes the request's error. */
  readonly onCommand: <Name extends keyof Commands>(
    name: Name,
    schema: z.ZodType<Commands[Name]["argument"]>,
    run: CommandHandler<Name>,
  ) => void;
}

/** The server's own features work on the workspace itself. */
export interface CoreContext extends FeatureContext {
  readonly workspace: Workspace;
  /** Whether the client wants this server's own notifications. */
  readonly notifications: boolean;
}

type CommandHandler<Name extends keyof Commands> = (
  argument: Commands[Name]["argument"],
  token: CancellationToken,
) => Commands[Name]["result"] | Promise<Commands[Name]["result"]>;

const POSITION = z.object({ line: z.int().min(0), character: z.int().min(0) });

export const DOCUMENT = z.object({ uri: z.string() });
export const TARGET = DOCUMENT.extend({
  scope: z.enum(SCOPES).optional(),
  range: z.object({ start: POSITION, end: POSITION }).optional(),
});
