import { fileNames, Session } from "./cli/session";
import { tagFile } from "./cli/spans";
import { paperRecord } from "./export/record";

/** The types of this file are its own, so that its declarations stand alone. The compiler checks that they fit. */

export interface InspectorOptions {
  /** A folder that `train` wrote, in place of the shipped model. */
  readonly model?: string;
  /** `auto` by default. */
  readonly device?: "auto" | "cpu" | "gpu";
  /** Whether the disk cache is used; true by default. */
  readonly cache?: boolean;
  /** Told of what stops nothing, such as a missing include or bytes that are not UTF-8. */
  readonly warn?: (line: string) => void;
}

export interface ExtractOptions {
  /** How many terms; 20 by default. */
  readonly top?: number | "all";
  /** The work that the file is part of (the default), its chapter, or the file alone. */
  readonly scope?: "work" | "chapter" | "file";
}

export type TermType = "Material" | "Process" | "Task";

/** `start` and `end` count UTF-16 units of the file's text, and `end` is exclusive. `line` and `column` count from 1. */
export interface Occurrence {
  readonly file: string;
  readonly start: number;
  readonly end: number;
  readonly line: number;
  readonly column: number;
}

export interface Term {
  readonly text: string;
  readonly acronym?: string;
  readonly score: number;
  readonly type?: TermType;
  /** One for each of the paper's topics, highest relevance first. */
  readonly topics: readonly { readonly name: string; readonly relevance: number }[];
  readonly occurrences: readonly Occurrence[];
}

/** What `extract --format json` prints. */
export interface KeyTerms {
  readonly file: string;
  readonly words: number;
  /** False where there is too little text for the ranks and topics to mean much. */
  readonly established: boolean;
  readonly english: boolean;
  readonly topics: readonly { readonly name: string; readonly probability: number }[];
  /** Best first. */
  readonly terms: readonly Term[];
}

/** What `tag` prints. */
export interface TypedSpans {
  readonly file: string;
  readonly spans: readonly {
    readonly start: number;
    readonly end: number;
    readonly type: TermType;
    readonly text: string;
  }[];
}

/** A loaded model, for any number of files. A file that cannot be used rejects with an error that names it and the cause. */
export interface Inspector {
  extract(file: string, options?: ExtractOptions): Promise<KeyTerms>;
  tag(file: string): Promise<TypedSpans>;
  /** Ends the model's process. */
  close(): Promise<void>;
}

/** Throws for a model that is missing or damaged. */
export function createInspector(options: InspectorOptions = {}): Inspector {
  const session = new Session(options);
  return {
    async extract(file, { top, scope = "work" } = {}) {
      if (typeof top === "number" && !(top >= 1)) throw new RangeError(`top must be above 0, or "all", not ${top}.`);
      const opened = session.open(file);
      const analysis = await session.analyze(opened, scope);
      return paperRecord(analysis, {
        top: top === "all" ? Infinity : top,
        fileName: fileNames(opened),
        file: opened.uri,
      });
    },
    tag: async (file) => tagFile(session.model, session.open(file)),
    close: () => session.close(),
  };
}

/** The key terms of one file. For many, `createInspector` loads the model once. */
export async function extract(file: string, options: InspectorOptions & ExtractOptions = {}): Promise<KeyTerms> {
  const inspector = createInspector(options);
  try {
    return await inspector.extract(file, options);
  } finally {
    await inspector.close();
  }
}
