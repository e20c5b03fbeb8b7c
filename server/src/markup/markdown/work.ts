import type { Block, Role } from "../block";
import { formatOf } from "../formats";
import { type FoundFile, Inclusions } from "../inclusions";
import { LIMITS, pastLimit } from "../limits";
import type { Memory } from "../memory";
import type { Acronym, Files, Paper, SourceFile } from "../paper";
import { withoutConflicts } from "../regions";
import { withFrontMatterFound } from "../typed-front-matter";
import { folderOf, resolveFrom } from "../uris";
import type { Excerpt } from "./fences";
import { Flow, type Manuscript } from "./flow";
import { withPlainSpaces } from "./layout";
import { frontMatterOf, type Metadata, readMetadata } from "./metadata";
import { isBoilerplate, type Project, projectOf } from "./project";

/** A Markdown file or a metadata file, cut into its YAML and its text. */
interface Document extends FoundFile {
  readonly metadata: Metadata;
  /** Where the YAML starts. */
  readonly offset: number;
  readonly body: Excerpt;
}

const EXTENSIONS = ["", ".md", ".qmd", ".Rmd"];
const OPENING_HEADING = /^\s*(?:[#%] (.+)|(.+)\n=+ *\n)/;
const TITLE_BLOCK = /^\n?% +(?!inspect:)(.+(?:\n +\S.*)*)(?=\n%|\s*\n *\n)/;

export function readMarkdown(root: string, files: Files, memory: Memory): Paper {
  return new Work(root, files, memory).read();
}

/** One reading of a Markdown work: its metadata, then its documents with all that they include. */
class Work implements Manuscript {
  title = "";
  hasChapters = false;
  private readonly inclusions: Inclusions;
  private readonly project: Project;
  private readonly sources = new Map<string, SourceFile>();
  private readonly finished = new Set<string>();
  private readonly blocks: Block[] = [];
  /** The document that is being read, from whose folder Quarto resolves even a nested include. */
  private document: string;

  constructor(
    private readonly root: string,
    files: Files,
    readonly memory: Memory,
  ) {
    this.inclusions = new Inclusions(files, root);
    this.project = projectOf(root, files);
    this.document = root;
  }

  read(): Paper {
    const first = this.open(this.inclusions.readRoot());
    const describing = this.describing(first);
    const titled = describing.find(({ metadata }) => metadata.title);
    const heading = OPENING_HEADING.exec(first.body.text);
    this.title = titled?.metadata.title?.text ?? heading?.[1] ?? heading?.[2] ?? "";
    this.hasChapters = this.project.hasChapters || describing.some(({ metadata }) => metadata.isBook);
    if (titled) this.readTitle(titled);
    else this.readTitleBlock(first);
    const summarised = describing.find(({ metadata }) => metadata.abstract);
    if (summarised) this.readAbstract(summarised);
    for (const uri of this.project.documents) this.readDocument(uri, titled?.uri);

    const found = withFrontMatterFound(this.blocks);
    const declared = describing.find(({ metadata }) => metadata.keywords.length > 0)?.metadata.keywords;
    return {
      ...(declared ? { blocks: found.blocks, keywords: declared } : found),
      root: this.root,
      format: "markdown",
      files: [...this.sources.values()],
      acronyms: describing.flatMap(({ metadata }) => metadata.abbreviations.map(asAcronym)),
      index: [],
      notes: this.inclusions.notes,
    };
  }

  add(block: Block): void {
    if (this.blocks.push(block) > LIMITS.blocks) throw pastLimit(this.root, LIMITS.blocks, "paragraphs");
  }

  note(line: string): void {
    this.inclusions.note(line);
  }

  include(path: string, from: string, role?: Role): void {
    // Other files are included as code.
    if (/\.[a-z]{1,5}$/i.test(path) && (formatOf(path) ?? "latex") === "latex") return;
    const top = [folderOf(this.project.metadata ?? this.root), this.inclusions.projectFolder];
    // Quarto starts from the document's folder; MyST and knitr from that of the file that includes.
    const near = /\.qmd$/i.test(this.document) ? [this.document, from] : [from, this.document];
    const folders = path.startsWith("/") ? top : [...near.map(folderOf), ...top];
    const places = folders.flatMap((folder) => EXTENSIONS.map((end) => resolveFrom(folder, `./${path}${end}`)));
    const file = this.inclusions.find(path, places, from);
    if (file) this.readBody(this.open(file), role);
  }

  /** Where the title, the abstract and the keywords are looked for, in order. A book's first page is not the book. */
  private describing(first: Document): Document[] {
    const named = first.metadata.files.map((path) => resolveFrom(folderOf(this.root), path));
    const others = [...named, this.project.metadata ?? []].flat().flatMap((uri) => {
      const file = this.inclusions.find(uri.slice(uri.lastIndexOf("/") + 1), [uri], this.root);
      return file ? [this.open(file, "yaml")] : [];
    });
    return this.project.documents.length > 1 ? [...others, first] : [first, ...others];
  }

  private open(file: FoundFile, format: SourceFile["format"] = "markdown"): Document {
    this.sources.set(file.uri, { ...file, format });
    const text = withPlainSpaces(withoutConflicts(file.text));
    const whole = { start: 0, end: text.length, bodyStart: text.length };
    const { start = 0, end = 0, bodyStart = 0 } = (format === "yaml" ? whole : frontMatterOf(text)) ?? {};
    const metadata = this.memory.recall("yaml", text.slice(start, end), readMetadata);
    return { ...file, metadata, offset: start, body: { text: text.slice(bodyStart), offset: bodyStart } };
  }

  private readTitle({ uri, metadata: { title, subtitle }, offset }: Document): void {
    const flow = new Flow(uri, this);
    if (title) flow.line(moved(title, offset), "title");
    if (subtitle && subtitle.text !== title?.text) flow.line(moved(subtitle, offset), "title");
  }

  /** Pandoc's `% Title`, above `% Authors`. In the text, all such lines count as comments. */
  private readTitleBlock({ uri, body }: Document): void {
    const block = body.offset === 0 && TITLE_BLOCK.exec(body.text);
    if (block) new Flow(uri, this).line({ text: block[1], offset: block[0].length - block[1].length }, "title");
  }

  private readAbstract({ uri, metadata: { abstract }, offset }: Document): void {
    if (!abstract) return;
    if (/^\s*\S+\.md\s*$/.test(abstract.text)) this.include(abstract.text.trim(), uri, "abstract");
    else new Flow(uri, this).markdown(moved(abstract, offset), "abstract");
  }

  /** The title of a document that is not the work's is a heading. */
  private readDocument(uri: string, titled: string | undefined): void {
    const path = decodeURIComponent(uri.slice(uri.lastIndexOf("/") + 1));
    const file = this.sources.get(uri) ?? this.inclusions.find(path, [uri], this.project.metadata ?? this.root);
    if (!file) return;
    const document = this.open(file);
    const { title } = document.metadata;
    this.document = uri;
    if (title && uri !== titled) new Flow(uri, this).line(moved(title, document.offset), "heading", 1);
    if (!isBoilerplate(uri)) this.readBody(document);
  }

  /** A file that is included twice is read once: each of its words has one place. */
  private readBody(document: Document, role?: Role): void {
    if (this.finished.has(document.uri)) return;
    this.inclusions.enter(document, () => {
      new Flow(document.uri, this).markdown(document.body, role);
      this.finished.add(document.uri);
    });
  }
}

function moved({ text, offset }: Excerpt, by: number): Excerpt {
  return { text, offset: offset + by };
}

function asAcronym([short, long]: readonly [string, string]): Acronym {
  return { short, long };
}
