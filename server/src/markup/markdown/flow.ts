import type { Block, Role } from "../block";
import { LIMITS, pastLimit } from "../limits";
import type { Memory } from "../memory";
import { nameOf } from "../uris";
import { type Content, contentOf } from "./directives";
import { type Excerpt, fenceAt } from "./fences";
import { dedented } from "./layout";
import { readLine, readParagraphs } from "./paragraphs";
import type { Opening, Part } from "./parts";
import { latexParts } from "./raw-latex";
import { isTooDeep, metadataEnd, stretchEnd, withShortWords } from "./stretches";
import { namesIn } from "./title-names";

/** What the files of one paper share. */
export interface Manuscript {
  readonly memory: Memory;
  /** The source of the title: code that it holds is a name. */
  readonly title: string;
  /** Whether a heading with one hash opens a chapter. */
  readonly hasChapters: boolean;
  add(block: Block): void;
  include(path: string, from: string, role?: Role): void;
  note(line: string): void;
}

const SENTENCE = /\n\s*\n[^]*(?: \p{L}{2,}){6}/u;

/**
 * Reads the Markdown of one file from top to bottom. It is parsed a few paragraphs at a time, and what each stretch
 * holds is remembered by its text, so that an edit costs one stretch and the result never depends on earlier edits.
 */
export class Flow {
  private isOff = false;
  private depth = 0;
  private stretches = 0;
  private readonly isName: (code: string) => boolean;

  constructor(
    private readonly file: string,
    private readonly manuscript: Manuscript,
  ) {
    this.isName = namesIn(manuscript.title);
  }

  /** A `role` is that of all the prose inside, as a figure's is "caption". */
  markdown(excerpt: Excerpt, role?: Role): void {
    if (++this.depth > LIMITS.nesting) throw this.tooDeep();
    const { text } = excerpt;
    const unclosed = new Set<string>();
    // What follows a fence in a list item is still indented, though its item is out of sight.
    let indent = 0;
    for (let at = 0; at < text.length;) {
      if (++this.stretches > LIMITS.blocks) throw pastLimit(this.file, LIMITS.blocks, "paragraphs");
      const fence = fenceAt(excerpt, at, this.file);
      if (fence) for (const content of contentOf(fence)) this.content(content, role);
      at = fence?.end ?? metadataEnd(text, at) ?? this.stretch(excerpt, at, indent, unclosed, role);
      indent = fence?.indent ?? 0;
    }
    this.depth--;
  }

  line({ text, offset }: Excerpt, role: Role, level?: number): void {
    for (const part of this.partsOf("line", text.slice(0, stretchEnd(text, 0)), readLine)) {
      this.place(part.type === "prose" ? { ...part, role, level } : part, offset);
    }
  }

  private content(content: Content, role?: Role): void {
    if (content.type === "markdown") this.markdown(content, content.role ?? role);
    else if (content.type === "line") this.line(content, content.role);
    else if (content.type === "latex") this.latex(content, role);
    else this.place(content, 0, role);
  }

  /** Returns where the text goes on. `unclosed` holds the closers that it is known to lack. */
  private stretch(excerpt: Excerpt, at: number, indent: number, unclosed: Set<string>, role?: Role): number {
    const { text, offset } = excerpt;
    const end = stretchEnd(text, at);
    for (const part of this.partsOf("paragraphs", dedented(text.slice(at, end), indent), readParagraphs)) {
      if (part.type !== "opening") {
        this.place(part, offset + at, role);
        continue;
      }
      const enclosed = enclosedBy({ ...part, start: at + part.start }, text, unclosed);
      if (enclosed === undefined) continue;
      if (enclosed.startsWith("\\")) this.latex({ text: enclosed, offset: offset + at + part.start }, role);
      return at + part.start + enclosed.length;
    }
    return end;
  }

  private latex({ text, offset }: Excerpt, role?: Role): void {
    for (const part of this.partsOf("latex", text, latexParts)) this.place(part, offset, role);
  }

  private partsOf(way: string, text: string, read: typeof readLine): readonly Part[] {
    const title = text.includes("`") ? this.manuscript.title : "";
    const parts = this.manuscript.memory.recall(`${way} ${title}`, text, (source) => {
      if (isTooDeep(source)) throw this.tooDeep();
      try {
        return read(withShortWords(source), this.isName);
      } catch {
        return null;
      }
    });
    if (!parts) this.manuscript.note(`A paragraph of ${nameOf(this.file)} could not be parsed, and is left out.`);
    return parts ?? [];
  }

  private place(part: Part, offset: number, outerRole?: Role): void {
    if (part.type === "switch") this.isOff = part.isOff;
    if (this.isOff) return;
    if (part.type === "include") this.manuscript.include(part.path, this.file, outerRole);
    if (part.type !== "prose") return;
    const { text, starts, ends } = part.prose;
    const keepsRole = part.role === "caption" || (part.role === "heading" && outerRole === "abstract");
    const role = keepsRole ? part.role : (outerRole ?? part.role);
    const block: Block = { text, starts, ends, role, file: this.file, offset: offset + part.prose.offset };
    const level = (part.level ?? 1) - (this.manuscript.hasChapters ? 1 : 0);
    this.manuscript.add(role === "heading" ? { ...block, level } : block);
  }

  private tooDeep(): Error {
    return pastLimit(this.file, LIMITS.nesting, "levels of nesting");
  }
}

/** The text from an opening to the end of its closer. Nothing while the closer is yet to be typed. */
function enclosedBy({ start, closer }: Opening, text: string, unclosed: Set<string>): string | undefined {
  const end = unclosed.has(closer) ? -1 : text.indexOf(closer, start + 2);
  if (end < 0) return void unclosed.add(closer);
  const enclosed = text.slice(start, end + closer.length);
  // Dollars that are still open must not pair with those of the next formula, a paragraph further on.
  return closer === "$$" && SENTENCE.test(enclosed) ? undefined : enclosed;
}
