import { type Block, GAP, type Prose, type Role, type Span } from "../block";
import type { Acronym, IndexEntry, Landmark } from "../paper";
import { ProseBuilder } from "../prose-builder";
import { keywordsParagraph } from "./keywords-paragraph";

/** All that one stretch of LaTeX hands to the next, definitions aside. */
export interface Context {
  /** A file with no `\documentclass` is all document. */
  readonly stage: "start" | "preamble" | "document" | "end";
  /** Inside a package that lies beside the paper. */
  readonly inPackage: boolean;
  readonly abstract: boolean;
  /** After an `inspect: off` comment. */
  readonly off: boolean;
}

export const START: Context = { stage: "start", inPackage: false, abstract: false, off: false };

export interface Include {
  /** As the author wrote it, perhaps without its extension. */
  readonly path: string;
  /** The folder that `\import` names, and whether it counts from the importing file's. */
  readonly folder?: { readonly path: string; readonly isRelative: boolean };
  /** A package: it prints nothing, and is usually not in the project. */
  readonly isPackage?: boolean;
}

export type Item =
  /** A large block is set in a large font, as a title made by hand is. */
  | { readonly kind: "block"; readonly block: Block; readonly isLarge: boolean }
  | { readonly kind: "index"; readonly entry: IndexEntry }
  | { readonly kind: "landmark"; readonly landmark: Landmark }
  | { readonly kind: "acronym"; readonly acronym: Acronym }
  | { readonly kind: "include"; readonly include: Include; readonly context: Context };

export interface Style {
  readonly role: Role;
  readonly level?: number;
}

/** What math prints between these neighbours, if it is part of a word. */
type WordMath = (before: string, after: string) => string | undefined;

interface Piece extends Span {
  readonly text: string;
  readonly isTyped?: boolean;
  readonly math?: WordMath;
  /** A gap that matters only between two words. */
  readonly isPause?: boolean;
}

const BODY: Style = { role: "body" };
/** Text that is wanted as a string, such as a keyword. As in a title, code is spelled out, and so is all short math. */
export const LINE: Style = { role: "title" };
const NEIGHBOURHOOD = 12;

/** Gathers what LaTeX prints into blocks, and what it declares into items between them. */
export class Page {
  readonly items: Item[] = [];
  style = BODY;
  isLarge = false;
  /** Whether the open block is a table's cell, and not the first of its row. */
  isCell = false;
  private pieces: Piece[] = [];
  private footnotes: Item[] = [];

  constructor(
    readonly file: string,
    public context: Context,
  ) {}

  typed(text: string, start: number): void {
    this.pieces.push({ text, start, end: start + text.length, isTyped: true });
  }

  printed(text: string, { start, end }: Span): void {
    this.pieces.push({ text, start, end });
  }

  gap(span: Span): void {
    this.printed(GAP, span);
  }

  /** A comment, a note or a footnote mark: no phrase crosses it, but it leaves no trace in a sentence's margins. */
  pause({ start, end }: Span): void {
    if (/[\p{L}\p{N}-]\s*$/u.test(this.tail)) {
      this.pieces.push({ text: GAP, start, end, isPause: true });
    }
  }

  math({ start, end }: Span, math: WordMath): void {
    this.pieces.push({ text: GAP, start, end, math });
  }

  mark(landmark: Landmark): void {
    if (!this.context.inPackage || landmark.kind === "keywords macro") this.items.push({ kind: "landmark", landmark });
  }

  /** The last few characters of the open block. */
  get tail(): string {
    return textBefore(this.pieces, this.pieces.length);
  }

  /** Ends the block, and goes on in another context. */
  enter(change: Partial<Context>): void {
    this.endBlock();
    this.context = { ...this.context, ...change };
  }

  /** What `print` prints makes blocks of its own. */
  inStyle(style: Style, print: () => void): void {
    const outer = this.style;
    this.endBlock();
    this.style = style;
    print();
    this.endBlock();
    this.style = outer;
  }

  /** What `print` prints comes after the open block, which then goes on. */
  asFootnote(print: () => void): void {
    const { pieces, footnotes, context } = this;
    const first = this.items.length;
    [this.pieces, this.footnotes, this.context] = [[], [], { ...context, abstract: false }];
    this.inStyle(BODY, print);
    for (const item of this.items.splice(first)) footnotes.push(item);
    [this.pieces, this.footnotes, this.context] = [pieces, footnotes, context];
  }

  endBlock(): void {
    if (this.pieces.length > 0 && !this.isHidden) this.addBlock();
    this.pieces = [];
    this.isCell = false;
    for (const footnote of this.footnotes.splice(0)) this.items.push(footnote);
  }

  private get isHidden(): boolean {
    const { stage, inPackage, abstract, off } = this.context;
    return off || inPackage || (stage === "preamble" && !abstract && this.style.role !== "title");
  }

  private addBlock(): void {
    const prose = build(inSourceOrder(settled(this.pieces)));
    if (!prose) return;
    const style: Style = this.context.abstract && this.style === BODY ? { role: "abstract" } : this.style;
    const block = blockOf(prose, style, this.file, prose.offset);
    const keywords = this.style === BODY ? keywordsParagraph(block) : undefined;
    if (keywords) this.mark(keywords);
    else this.items.push({ kind: "block", block, isLarge: this.isLarge });
    this.isLarge = false;
  }
}

/** All blocks are made here, so that they have one shape: V8 reads a mix of shapes several times slower. */
export function blockOf({ text, starts, ends }: Prose, { role, level }: Style, file: string, offset: number): Block {
  return { text, starts, ends, role, level, file, offset };
}

/** Decides what depends on the text that follows. */
function settled(pieces: readonly Piece[]): Piece[] {
  return pieces.map((piece, i) => {
    if (piece.math)
      return { ...piece, text: piece.math(textBefore(pieces, i), textAfter(pieces, i).normalize()) ?? GAP };
    if (piece.isPause && /^\s*(?:[.,;:)]|$)/.test(textAfter(pieces, i))) return { ...piece, text: "" };
    if (!piece.isTyped && /\S $/.test(piece.text) && pieces[i + 1]?.isTyped && /^[-/,.;:)]/.test(pieces[i + 1].text)) {
      // A macro that ends in a space, so that it can be typed without braces, is not meant to have one here.
      return { ...piece, text: piece.text.trimEnd() };
    }
    return piece;
  });
}

/** The last few characters before a piece. Indentation may hide them, so a run of spaces counts as one. */
function textBefore(pieces: readonly Piece[], index: number): string {
  let text = "";
  for (let i = index - 1; i >= Math.max(0, index - 50) && text.length < NEIGHBOURHOOD; i--) {
    const words = pieces[i].text.trimEnd();
    const space = words.length < pieces[i].text.length && !text.startsWith(" ") ? " " : "";
    text = words.slice(-NEIGHBOURHOOD) + space + text;
  }
  return text.normalize();
}

function textAfter(pieces: readonly Piece[], index: number): string {
  let text = "";
  for (let i = index + 1; i < Math.min(pieces.length, index + 50) && text.length < NEIGHBOURHOOD; i++) {
    const words = pieces[i].text.trimStart();
    const space = words.length < pieces[i].text.length && !text.endsWith(" ") ? " " : "";
    text += space + words.slice(0, NEIGHBOURHOOD);
  }
  return text;
}

/**
 * Arguments keep their own places, so a macro's text around them is left the parts of the call before and after.
 * An argument that is printed twice, or out of turn, counts as such text. So offsets never run backwards in a block.
 */
function inSourceOrder(pieces: readonly Piece[]): Piece[] {
  let start = 0;
  let end = 0;
  const forward = pieces.map((piece): Piece => {
    if (piece.start >= end) {
      [start, end] = [piece.start, piece.isTyped ? piece.end : piece.start + 1];
      return piece;
    }
    const wasTyped = end > start + 1;
    if (wasTyped) [start, end] = piece.end > end ? [end, end + 1] : [end - 1, end];
    return { text: piece.text, start, end: Math.max(piece.end, end) };
  });
  let nextEnd = Infinity;
  let nextStart = Infinity;
  for (let i = forward.length - 1; i >= 0; i--) {
    const piece = forward[i];
    const limit = nextStart > piece.start ? nextStart : nextEnd;
    if (piece.end > limit) forward[i] = { ...piece, end: limit };
    [nextStart, nextEnd] = [piece.start, forward[i].end];
  }
  return forward;
}

function build(pieces: readonly Piece[]): ReturnType<ProseBuilder["finish"]> {
  const builder = new ProseBuilder();
  for (const { text, start, end, isTyped } of pieces) {
    if (isTyped) builder.typed(text, start);
    else builder.printed(text, start, end);
  }
  return builder.finish();
}
