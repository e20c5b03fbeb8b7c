import { LRUCache } from "lru-cache";
import { formatOf } from "./formats";
import { LatexReader } from "./latex/reader";
import { LIMITS } from "./limits";
import { markdownRoot } from "./markdown/roots";
import { readMarkdown } from "./markdown/work";
import { Memory } from "./memory";
import type { Files, Format, Paper } from "./paper";
import { readPlain } from "./plain";
import { Refusal } from "./refusal";
import { nameOf } from "./uris";

export { formatOf };

export interface ReaderOptions {
  /** Which arguments of further LaTeX commands are prose. */
  readonly latexCommands?: Readonly<Record<string, string>>;
}

const REMEMBERED_PAPERS = 16;

/** Reads papers in every format. After an edit it parses again only what changed. */
export class PaperReader {
  private readonly latex: LatexReader;
  private readonly memories = new LRUCache<string, Memory>({ max: REMEMBERED_PAPERS, maxSize: LIMITS.characters + 1 });

  constructor(
    private readonly files: Files,
    { latexCommands }: ReaderOptions = {},
  ) {
    this.latex = new LatexReader(files, latexCommands);
  }

  /** The root of the work that a file belongs to. `format` is for a file whose name does not tell. */
  rootOf(file: string, format = formatOf(file)): string {
    if (format === "latex") return this.latex.rootOf(file);
    if (format !== "markdown") return file;
    return markdownRoot(file, this.files, (root) => this.read(root).files.map(({ uri }) => uri));
  }

  /** Throws a `Refusal` for a root that cannot be read, and for a work that passes a limit. */
  read(root: string, format: Format | undefined = formatOf(root)): Paper {
    if (format === undefined) {
      throw new Refusal(
        `${nameOf(root)} is not a paper: its name must end in .md, .markdown, .qmd, .Rmd, .tex, .ltx or .txt.`,
      );
    }
    if (format === "latex") return this.latex.read(root);
    const memory = this.memories.get(root) ?? new Memory();
    // A reading that is refused half way leaves nothing behind.
    this.memories.delete(root);
    const paper = (format === "markdown" ? readMarkdown : readPlain)(root, this.files, memory);
    this.memories.set(root, memory, { size: paper.files.reduce((sum, { text }) => sum + text.length, 1) });
    return { ...paper, blocks: memory.settle(paper.blocks) };
  }
}
