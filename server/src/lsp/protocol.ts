/** All that the server and an editor agree on beyond standard LSP. Types and constants only: the client imports it. */
import type { Location, Range } from "vscode-languageserver";
import { NOT_PAPERS } from "../markup/formats";

export const SETTINGS_SECTION = "inspect";

export const HIGHLIGHT_STYLES = ["auto", "tokens", "decorations", "off"] as const;
export const FREQUENCIES = ["every", "paragraph", "section"] as const;
export const SCOPES = ["work", "chapter", "selection"] as const;
export const DEVICES = ["auto", "cpu", "gpu"] as const;
export const MOST_MARKED_TERMS = 100;

export type ScopeName = (typeof SCOPES)[number];

/** The settings under `inspect.`, by their dotted names. */
export interface Settings {
  readonly "highlight.style": (typeof HIGHLIGHT_STYLES)[number];
  /** How many terms are marked, from 0 to `MOST_MARKED_TERMS`. */
  readonly "highlight.terms": number;
  readonly "highlight.frequency": (typeof FREQUENCIES)[number];
  /** In a paper without chapters, the chapter is the whole work. With nothing selected, the selection is the chapter. */
  readonly scope: ScopeName;
  /** Globs of the files that are left alone: paths from the workspace folder, or file names. */
  readonly exclude: readonly string[];
  /** A model folder; empty for the shipped one. A relative path starts at the first workspace folder. */
  readonly model: string;
  readonly device: (typeof DEVICES)[number];
  readonly "cache.enabled": boolean;
  /** Which arguments of a LaTeX command are prose. */
  readonly "latex.commands": Readonly<Record<string, string>>;
  readonly "hints.missingFromAbstract": boolean;
  readonly "hints.acronymBeforeDefinition": boolean;
  readonly "hints.acronymConflict": boolean;
  readonly "hints.spelling": boolean;
  readonly "hints.missingIndexEntry": boolean;
  readonly "hints.unusedKeyword": boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  "highlight.style": "auto",
  "highlight.terms": 15,
  "highlight.frequency": "paragraph",
  scope: "chapter",
  exclude: NOT_PAPERS,
  model: "",
  device: "auto",
  "cache.enabled": true,
  "latex.commands": {},
  "hints.missingFromAbstract": true,
  "hints.acronymBeforeDefinition": true,
  "hints.acronymConflict": true,
  "hints.spelling": true,
  "hints.missingIndexEntry": true,
  "hints.unusedKeyword": false,
};

/** All of it is optional: the server works with none. */
export interface InitializationOptions {
  /** Whether the client wants the notifications below. */
  readonly notifications?: boolean;
  /** For a client that does not answer `workspace/configuration`: nested, or by dotted names. */
  readonly settings?: unknown;
}

export const TOKEN_TYPE = "keyphrase";
export const TOKEN_MODIFIERS = ["top", "material", "process", "task"] as const;

export interface DocumentArgument {
  readonly uri: string;
}

/** A part of the paper that holds a document. */
export interface Target extends DocumentArgument {
  /** The `scope` setting where it is left out. */
  readonly scope?: ScopeName;
  /** The selection, or the cursor that tells the chapter. */
  readonly range?: Range;
}

export interface TermArgument extends DocumentArgument {
  /** The term's text. */
  readonly term: string;
}

/** For `workspace/executeCommand`. Each command takes one argument, and fails with one line for the writer. */
export interface Commands {
  /**
   * Answers at once, from what is known; null for a file that is left alone, or before the first terms.
   * With another `scope` than the setting's, it waits until that is read.
   */
  terms: { argument: Target; result: TermList | null };
  /** Waits until the scope is read. `format` is one of the command line's. */
  export: { argument: Target & { format?: string; top?: number | "all" }; result: string };
  suggestKeywords: { argument: DocumentArgument; result: KeywordChoice[] };
  /** Edits the paper through `workspace/applyEdit`, and gives the place of the edit. */
  setKeywords: { argument: DocumentArgument & { keywords?: string[] }; result: Location };
  /** The whole page, with its content security policy. A click on it posts a `Location` to the editor. */
  conceptMap: { argument: Target; result: string };
  pin: { argument: TermArgument; result: null };
  unpin: { argument: TermArgument; result: null };
  ignore: { argument: TermArgument; result: null };
  /** Without `into`, the server asks through `window/showMessageRequest`. */
  merge: { argument: TermArgument & { into?: string }; result: null };
  dismissHint: { argument: DocumentArgument & { hint: string }; result: null };
  /** Gives whether highlights are now on. It lasts as long as the server. */
  toggleHighlights: { argument: undefined; result: boolean };
  /** Treats an open file as a paper although `exclude` names it. */
  markFile: { argument: DocumentArgument; result: null };
  /** Marks only one topic's terms in a paper; without a topic, all of them again. */
  markTopic: { argument: DocumentArgument & { topic?: string }; result: null };
  /**
   * Trains a model in the folder `out` from `source`, a folder of papers or a .bib file (both are paths), and gives
   * `out`. The server uses it until the `model` setting changes. It shows its own progress, and can be cancelled.
   */
  learnTopics: { argument: { source: string; out: string }; result: string | null };
  clearCache: { argument: undefined; result: null };
}

/** The command `export` is sent as "inspect-keyphrases.export". */
export const COMMAND_PREFIX = "inspect-keyphrases.";

export interface KeywordChoice {
  readonly text: string;
  /** Whether the paper declares it already. */
  readonly present: boolean;
}

export interface TermList {
  /** The root file of the paper. */
  readonly root: string;
  /** The chapter's title, where the list is a chapter's. */
  readonly chapter?: string;
  /** Whether there is text enough for ranks and topics. Without it, `topics` is empty. */
  readonly established: boolean;
  /** Likeliest first. None is likely when the first is at most one half. */
  readonly topics: readonly { readonly name: string; readonly probability: number }[];
  /** The topic that `markTopic` chose. */
  readonly markedTopic?: string;
  /** The titles of the sections, in reading order. */
  readonly sections: readonly string[];
  /** Best first. */
  readonly terms: readonly ListedTerm[];
}

export interface ListedTerm {
  readonly text: string;
  readonly acronym?: string;
  readonly pinned: boolean;
  /** Only where the tagger is sure. */
  readonly type?: string;
  /** The index in `topics` of the one that it signals most, if it signals any. */
  readonly topic?: number;
  readonly occurrences: readonly ListedOccurrence[];
}

export interface ListedOccurrence extends Location {
  /** An index in `sections`. */
  readonly section: number;
  /** The prose around it, and where in that it stands. */
  readonly excerpt: { readonly text: string; readonly start: number; readonly end: number };
}

/** A request from the client, with a `DocumentArgument`: the marks to paint as decorations. Answered at once. */
export const MARKS_REQUEST = "inspect/marks";

export interface Marks {
  /** The version of the document that they lie on. */
  readonly version: number;
  /** Each lies on one line. `topic` is as in `ListedTerm`. */
  readonly marks: readonly { readonly range: Range; readonly top: boolean; readonly topic?: number }[];
}

/** To the client, with no parameters: marks or terms changed otherwise than by its own edit, so ask again. */
export const CHANGED_NOTIFICATION = "inspect/changed";

/** To the client, with a `Status`, whenever an open document's changes. */
export const STATUS_NOTIFICATION = "inspect/status";

export interface Status extends DocumentArgument {
  /** A `draft` has too little text for ranks. `failed` is a refused paper, or a model that cannot be used. */
  readonly state: "leftAlone" | "reading" | "draft" | "ready" | "notEnglish" | "failed";
  /** One line for the writer, where the state is `failed`. */
  readonly message?: string;
  /** While `reading`: from 0 to 100. */
  readonly percentage?: number;
  /** How many terms are marked. */
  readonly terms: number;
  /** False after `toggleHighlights`, and with the style `off`. */
  readonly highlights: boolean;
  /** Where the encoder runs, once it does. */
  readonly device?: string;
}

/** From the client, with a `View`: what is on screen is read before the rest. */
export const VIEW_NOTIFICATION = "inspect/view";

export interface View extends DocumentArgument {
  readonly visible: readonly Range[];
  readonly selection?: Range;
}
