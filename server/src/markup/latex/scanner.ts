import { GAP } from "../block";
import { regionSwitch } from "../regions";
import { ADDRESS } from "../running-text";
import { readArguments } from "./arguments";
import type { Budget } from "./budget";
import { CODE_COMMANDS, readCodeGroup } from "./code";
import { COMMAND_TABLE } from "./command-table";
import { CONDITIONAL_COMMANDS, readConditional } from "./conditionals";
import { DEFINING_COMMANDS } from "./defining";
import type { Definitions } from "./definitions";
import { ENVIRONMENT_COMMANDS } from "./environments";
import { type Call, type Fragment, originAt, SEAM } from "./fragment";
import { GLOSSARY_COMMANDS } from "./glossary";
import { INCLUDE_COMMANDS } from "./includes";
import { BLANK_LINE, type Cursor, type Input, isBlankLine } from "./input";
import { expand } from "./macros";
import { MATH_COMMANDS, readDollars } from "./math";
import { LINE, Page, START } from "./page";
import type { Signature, Signatures } from "./signatures";
import { TEXT_COMMANDS } from "./text";
import type { Command, Typesetter } from "./typesetter";
import { readUnknownCommand } from "./unknown";

const COMMANDS: ReadonlyMap<string, Command> = new Map([
  ...TEXT_COMMANDS,
  ...CODE_COMMANDS,
  ...MATH_COMMANDS,
  ...ENVIRONMENT_COMMANDS,
  ...DEFINING_COMMANDS,
  ...CONDITIONAL_COMMANDS,
  ...GLOSSARY_COMMANDS,
  ...INCLUDE_COMMANDS,
]);

/** Whatever does not print as it is typed. */
const SPECIAL = new RegExp(String.raw`\\(?:[a-zA-Z@]+|[^\r\n])?|%.*|[{}$&~#${SEAM}]|---?|\`\`?|''|${BLANK_LINE}`, "g");
const LIGATURES: Readonly<Record<string, string>> = { "~": " ", "--": "–", "---": "—", "`": "‘", "``": "“", "''": "”" };
const LINE_END = new RegExp(String.raw`(?!\r?(?:${BLANK_LINE}))(?:\r\n?|\n)[ \t\xA0]*`, "y");
const ADDRESSES = new RegExp(ADDRESS.source, "gu");
const PLAIN_WORDS = /^[a-zA-Z\d ,.()-]*$/;

/** Reads LaTeX as TeX does, from left to right, and prints what is prose on a page. */
export class Scanner implements Typesetter {
  private openGroups = 0;

  constructor(
    readonly input: Input,
    public page: Page,
    readonly definitions: Definitions,
    readonly budget: Budget,
    readonly settings: Signatures,
  ) {}

  /**
   * Reads the file to the next place that a later reading can start from: after a blank line, or after an include,
   * whose definitions the rest may need. Says whether it was a blank line.
   */
  readSegment(): boolean {
    const { input, page } = this;
    let itemsSeen = 0;
    let hasInclude = false;
    let isBlank = false;
    while (!input.atEnd && page.context.stage !== "end") {
      const isInFile = input.cursor === input.fileCursor;
      for (; itemsSeen < page.items.length; itemsSeen++) hasInclude ||= page.items[itemsSeen].kind === "include";
      if (isInFile && hasInclude) break;
      isBlank = isBlankLine(this.step()) && isInFile;
      if (isBlank) break;
    }
    page.endBlock();
    return isBlank;
  }

  read(fragment: Fragment): void {
    this.input.within(fragment, () => {
      while (!this.input.atEnd) this.step();
    });
  }

  textOf(fragment: Fragment): string {
    if (PLAIN_WORDS.test(fragment.text) && !/--| {2}/.test(fragment.text)) return fragment.text.trim();
    const { page } = this;
    const line = (this.page = new Page(page.file, START));
    line.inStyle(LINE, () => this.read(fragment));
    this.page = page;
    const texts = line.items.flatMap((item) => (item.kind === "block" ? [item.block.text] : []));
    return texts.join(" ").replaceAll(GAP, "").replace(/ +/g, " ").trim();
  }

  isBuiltIn(name: string): boolean {
    return COMMANDS.has(name) || COMMAND_TABLE.has(name);
  }

  /** Prints the plain text up to the next special token, runs that, and returns it. */
  private step(): string {
    const { cursor } = this.input;
    SPECIAL.lastIndex = cursor.at;
    const match = SPECIAL.exec(cursor.fragment.text);
    const start = match?.index ?? cursor.fragment.text.length;
    if (start > cursor.at) this.print(cursor, start);
    const token = match?.[0] ?? "";
    this.input.advance(cursor, start + token.length);
    this.budget.spend("commands", 1);
    if (token && token !== SEAM) this.run(token, callAt(cursor.fragment, start, token.length));
    return token;
  }

  /** Seams part an expansion's own text from its arguments, so a run of plain text is all one or all the other. */
  private print({ fragment, at }: Cursor, end: number): void {
    const text = fragment.text.slice(at, end);
    const origin = originAt(fragment, at);
    if (origin < 0) {
      if (fragment.call) this.page.printed(fragment.call.silent ? " " : text, fragment.call);
      return;
    }
    let printed = 0;
    for (const { 0: address, index } of /[/@]|www/.test(text) ? text.matchAll(ADDRESSES) : []) {
      this.page.typed(text.slice(printed, index), origin + printed);
      printed = index + address.length;
      this.page.gap({ start: origin + index, end: origin + printed });
    }
    this.page.typed(text.slice(printed), origin + printed);
  }

  private run(token: string, call: Call): void {
    const { input, page } = this;
    if (token.startsWith("\\")) this.command(token.slice(1), call);
    else if (token.startsWith("%")) this.comment(token, call);
    else if (token === "$") readDollars(this, call);
    else if (token === "{") input.refuseIfDeep(readCodeGroup(this, call) ? this.openGroups : ++this.openGroups);
    else if (token === "}") this.openGroups = Math.max(0, this.openGroups - 1);
    else if (token in LIGATURES) page.printed(LIGATURES[token], call);
    else if (token !== "#") {
      page.endBlock();
      page.isCell = token === "&";
    }
  }

  /** A comment takes its line end with it. An empty one only joins lines. */
  private comment(comment: string, call: Call): void {
    const region = regionSwitch(comment.slice(1));
    if (region) this.page.enter({ off: region === "off" });
    else if (/[^%\s]/.test(comment)) this.page.pause(call);
    this.input.take(LINE_END);
  }

  /** The user's settings come first, then the author's definitions, then what we know. */
  private command(name: string, call: Call): void {
    if (name.trim() === "") return this.page.printed(" ", call);
    const chosen = this.settings.commands.get(name);
    if (chosen) return this.follow(chosen, call);
    const meaning = this.definitions.get("command", name);
    if (meaning && "body" in meaning) return expand(this, meaning, call, name);
    const builtIn = meaning?.builtIn ?? name;
    const command = COMMANDS.get(builtIn);
    const signature = COMMAND_TABLE.get(builtIn);
    if (command) command(this, call, builtIn);
    else if (signature) this.follow(signature, call);
    else if (!readConditional(this, builtIn)) readUnknownCommand(this, call, builtIn);
    if (signature?.steps.length === 0 && /^[a-z]/i.test(builtIn)) this.input.skipSpaces();
  }

  private follow(signature: Signature, call: Call): void {
    if (signature.steps.length > 0) this.input.take(/\*/y);
    readArguments(this, signature, call);
  }
}

/** A token that the author typed stands for itself, even in a macro's argument. Any other stands for the macro's call. */
function callAt(fragment: Fragment, at: number, length: number): Call {
  const start = originAt(fragment, at);
  return start < 0 && fragment.call ? fragment.call : { start, end: start + length, chain: [], silent: false };
}
