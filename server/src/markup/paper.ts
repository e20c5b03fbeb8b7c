import type { Block, Span } from "./block";

export type Format = "latex" | "markdown" | "plain";

/** A stretch of a file, which is named by its URI. */
export interface Place extends Span {
  readonly file: string;
}

export interface SourceFile {
  readonly uri: string;
  /** Without a byte order mark; line ends are as saved. */
  readonly text: string;
  readonly format: Format | "yaml";
}

/** An acronym that the markup declares, as `\newacronym` does. */
export interface Acronym {
  readonly short: string;
  readonly long: string;
}

export interface IndexEntry extends Place {
  /** The entry's levels as they print: `\index{group!abelian}` has "group" and "abelian". */
  readonly levels: readonly string[];
}

/** One of the author's keywords. Its span counts from the start of its list. */
export interface ListedKeyword extends Span {
  readonly text: string;
}

/** A list of keywords in LaTeX. A dormant one stands in a branch that is not compiled; metadata is the PDF's. */
export interface KeywordList extends Place {
  readonly kind: "keywords" | "dormant keywords" | "metadata keywords";
  readonly keywords: readonly ListedKeyword[];
}

/** A command of LaTeX's front matter that decides how and where keywords are written, such as `\maketitle`. */
export type Landmark =
  | KeywordList
  | (Place & { readonly kind: "class"; readonly name: string })
  | (Place & {
      readonly kind: "title" | "maketitle" | "abstract" | "abstract end" | "frontmatter end" | "keywords macro";
    });

/** A whole work: a root file and all that it includes. */
export interface Paper {
  readonly root: string;
  readonly format: Format;
  readonly files: readonly SourceFile[];
  /** In reading order. */
  readonly blocks: readonly Block[];
  /** The author's own keywords, as they print. They are in no block. */
  readonly keywords: readonly string[];
  /** Where they stand, if Markdown or plain text lists them in a line such as "Keywords: a, b". */
  readonly keywordsLine?: Place;
  readonly acronyms: readonly Acronym[];
  readonly index: readonly IndexEntry[];
  readonly landmarks?: readonly Landmark[];
  /** Lines for the log, such as a missing include or a cycle. They name files and never quote prose. */
  readonly notes: readonly string[];
}

/** All that the readers know of the disk and the open editors. Files and folders are URIs. */
export interface Files {
  /** The text, or nothing where there is no such file. Throws a `Refusal` for one that cannot or may not be read. */
  read(file: string): string | undefined;
  /** What a folder holds; nothing where it cannot be listed. */
  list(folder: string): readonly { readonly name: string; readonly isFolder: boolean }[];
  /** The folder that a paper with this root may read from: the workspace, else the git root, else the folder above the root's. */
  projectFolder(root: string): string;
  /** Whether a file lies inside a folder, once links are followed. */
  isInside(file: string, folder: string): boolean;
}
