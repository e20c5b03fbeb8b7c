import type { Span } from "../block";
import { LIMITS, pastLimit } from "../limits";
import type { Budget } from "./budget";
import { type Fragment, NOTHING, originAt, SEAM, slice } from "./fragment";

export interface Cursor {
  readonly fragment: Fragment;
  at: number;
}

/** What a search makes of a token: the end that it looks for, the sign that there is none, or neither. */
export type Verdict = "found" | "missing" | undefined;

export const BLANK_LINE = String.raw`\n[ \t\r\xA0]*\n|\r[ \t]*\r`;
export const COMMAND = String.raw`\\(?:[a-zA-Z@]+|[^])`;
/** In these a percent sign or a brace is only a character. */
const VERBATIM = String.raw`\\(?:url|href)\{[^{}\n]{0,2000}\}|\\(?:verb|lstinline)\*?([^a-zA-Z\s{[]).{0,500}?\1`;

/** What may stand between a command and its argument: anything blank but a blank line. */
const BLANKS = new RegExp(`(?:[ \\t\\xA0${SEAM}]+|%.*|(?!${BLANK_LINE})[\\r\\n]){0,200}`, "y");
const GROUP_TOKEN = new RegExp(String.raw`${VERBATIM}|\\[^]|%.*|[{}]`, "g");
const OPTION_TOKEN = new RegExp(String.raw`\\[^]|%.*|[{}[\]()<>]|${BLANK_LINE}`, "g");
const ONE_TOKEN = new RegExp(`${COMMAND}|[^\\s}]`, "uy");
const SPACES = /[ \t\xA0]*/y;
const REST_OF_LINE = /[^\r\n]*/y;
const END_OF_PARAGRAPH = new RegExp(`(?=${BLANK_LINE})|$`, "g");

export function isBlankLine(token: string): boolean {
  return token.startsWith("\n") || token.startsWith("\r");
}

/** What is left to read: a file, and above it the macro expansions and arguments that are under way. */
export class Input {
  /** How far into the file a search has looked without reading: an edit up to there may change the result. */
  reach = 0;
  private readonly cursors: Cursor[];
  /** The cursors below this one wait for an argument to be read to its end. */
  private floor = 0;
  private nesting = 0;
  private lastRead = 0;

  constructor(
    readonly file: string,
    readonly fileCursor: Cursor,
    private readonly budget: Budget,
  ) {
    this.cursors = [fileCursor];
  }

  /** Where the next character is. It is at its end only when the file, or the argument being read, is. */
  get cursor(): Cursor {
    const { cursors } = this;
    while (cursors.length - 1 > this.floor && isSpent(cursors[cursors.length - 1])) cursors.pop();
    return cursors[cursors.length - 1];
  }

  get atEnd(): boolean {
    return isSpent(this.cursor);
  }

  /** Puts a fragment before the rest. Its last command may take arguments from what follows. */
  push(fragment: Fragment): void {
    this.cursors.push({ fragment, at: 0 });
  }

  /** While `read` runs, the fragment is all the input. */
  within(fragment: Fragment, read: () => void): void {
    const { floor, lastRead } = this;
    this.refuseIfDeep(++this.nesting);
    this.floor = this.cursors.length;
    this.push(fragment);
    read();
    this.cursors.length = this.floor;
    this.floor = floor;
    this.lastRead = lastRead;
    this.nesting--;
  }

  refuseIfDeep(depth: number): void {
    if (depth > LIMITS.nesting) throw pastLimit(this.file, LIMITS.nesting, "levels of nesting");
  }

  /** A span that has grown to hold what was read since. */
  spanSince({ start, end }: Span): Span {
    return { start, end: Math.max(end, this.lastRead) };
  }

  advance(cursor: Cursor, to: number): void {
    if (to > cursor.at) this.lastRead = originAt(cursor.fragment, to - 1) + 1;
    cursor.at = to;
  }

  /** What a sticky pattern matches here. It must not look past a blank line. */
  peek(pattern: RegExp): string | undefined {
    const { fragment, at } = this.cursor;
    pattern.lastIndex = at;
    return pattern.exec(fragment.text)?.[0];
  }

  take(pattern: RegExp): Fragment | undefined {
    const match = this.peek(pattern);
    return match === undefined ? undefined : this.readTo(this.cursor.at + match.length);
  }

  /** Takes `text` if it is next, blanks aside. */
  accept(text: string): boolean {
    const { cursor } = this;
    const at = cursor.at + (this.peek(BLANKS)?.length ?? 0);
    const isNext = cursor.fragment.text.startsWith(text, at);
    if (isNext) this.advance(cursor, at + text.length);
    return isNext;
  }

  /** The spaces that end the name just read. Those after a macro that ends with the name are not its. */
  skipSpaces(): void {
    if (!isSpent(this.cursors[this.cursors.length - 1])) this.take(SPACES);
  }

  skipBlanks(): void {
    for (let blanks = this.peek(BLANKS); blanks; blanks = this.peek(BLANKS)) this.cursor.at += blanks.length;
  }

  token(): Fragment {
    this.skipBlanks();
    return this.take(ONE_TOKEN) ?? NOTHING;
  }

  /** A group or one token. */
  argument(): Fragment {
    this.skipBlanks();
    return this.group() ?? this.token();
  }

  /** An argument in braces, if one is next. One that is not closed yet ends with its line. */
  group(): Fragment | undefined {
    return this.accept("{") ? (this.restOfGroup() ?? this.restOfLine()) : undefined;
  }

  /** Reads through the brace that closes the open group. */
  restOfGroup(): Fragment | undefined {
    let depth = 0;
    return this.upTo(GROUP_TOKEN, (token) => {
      if (token === "{") this.refuseIfDeep(++depth);
      return token === "}" && depth-- === 0 ? "found" : undefined;
    });
  }

  optional(open = "[", close = "]"): Fragment | undefined {
    const { cursor } = this;
    const { at } = cursor;
    if (!this.accept(open)) return undefined;
    let depth = 0;
    const option = this.upTo(OPTION_TOKEN, (token) => {
      if (token === close && depth === 0) return "found";
      if (token === "{") depth++;
      return isBlankLine(token) || (token === "}" && depth-- === 0) ? "missing" : undefined;
    });
    if (!option) cursor.at = at;
    return option;
  }

  /** Reads through the token that `judge` finds, and gives what stood before it. If there is none, reads nothing. */
  upTo(tokens: RegExp, judge: (token: string) => Verdict): Fragment | undefined {
    const { cursor } = this;
    const { text } = cursor.fragment;
    let match: RegExpExecArray | null;
    let verdict: Verdict;
    tokens.lastIndex = cursor.at;
    while ((match = tokens.exec(text)) && !(verdict = judge(match[0])));
    const stop = match ? match.index + match[0].length : text.length;
    this.budget.spend("searched", stop - cursor.at);
    if (cursor === this.fileCursor) this.reach = Math.max(this.reach, stop + 1);
    if (!match || verdict === "missing") return undefined;
    const before = slice(cursor.fragment, cursor.at, match.index);
    this.advance(cursor, stop);
    return before;
  }

  /** Like `upTo`, for an end that may lie beyond the macro that printed the start, as `\ee` lies beyond `\be`. */
  upToOutside(tokens: RegExp, judge: (token: string) => Verdict): Fragment | undefined {
    let before = this.upTo(tokens, judge);
    while (!before && this.leaveExpansion()) before = this.upTo(tokens, judge);
    return before;
  }

  restOfLine(): Fragment {
    return this.take(REST_OF_LINE) ?? NOTHING;
  }

  restOfParagraph(): Fragment {
    return this.upTo(END_OF_PARAGRAPH, () => "found") ?? NOTHING;
  }

  /** Drops the rest of the expansion being read, if there is one. */
  private leaveExpansion(): boolean {
    const inside = this.cursor !== this.cursors[this.floor];
    if (inside) this.cursors.pop();
    return inside;
  }

  private readTo(end: number): Fragment {
    const { cursor } = this;
    const read = slice(cursor.fragment, cursor.at, end);
    this.advance(cursor, end);
    return read;
  }
}

function isSpent({ fragment, at }: Cursor): boolean {
  return at >= fragment.text.length;
}
