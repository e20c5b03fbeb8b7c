import type { SyntaxNode } from "@lezer/common";
import { decodeHTML } from "entities/decode";
import { WORDS } from "../latex/symbols";
import { mathInWord } from "../latex/word-math";
import { ProseBuilder } from "../prose-builder";
import { regionSwitch } from "../regions";
import type { Kind, Part } from "./parts";

const PUNCTUATION = new Map(Object.entries({ "--": "–", "---": "—", "...": "…" }));
const PROSE_ROLES = /^(?:emphasis|strong|u|underline|sc|smallcaps|abbr|term|index|dfn|span)$/;
const BLOCK_TAG =
  /^(?:p|div|t[dhr]|table|li|[uod]l|d[dt]|blockquote|center|figure|section|details|summary|hr|h[1-6]|(?:fig)?caption)$/;
const CELL_BORDER = /\||\n|\t| {2,}|[-=+:]{4,}/g;
const PIPE_BORDER = /\|(?: +[-*] )?|\n|[-=+:]{4,}/g;
const NEIGHBOURHOOD = 24;
const CAPTION: Kind = { role: "caption" };

/** How a table parts its cells. */
export type Borders = "pipes" | "spaces";

/** Turns the running text of one paragraph or heading into parts. */
export class InlineReader {
  private readonly builder = new ProseBuilder();
  private readonly parts: Part[] = [];
  /** Footnotes and captions follow the sentence that they interrupt. */
  private asides: Part[] = [];
  private kind: Kind;

  constructor(
    private readonly source: string,
    /** Whether some code is a name that the paper's title holds. */
    private readonly isName: (code: string) => boolean,
    private readonly outerKind: Kind,
    private readonly borders?: Borders,
  ) {
    this.kind = outerKind;
  }

  read(node: SyntaxNode, from = node.from, to = node.to): Part[] {
    this.children(node, from, to);
    this.endBlock();
    return this.parts;
  }

  private children(parent: SyntaxNode, from = parent.from, to = parent.to): void {
    let at = from;
    for (let child = parent.firstChild; child && child.from < to; child = child.nextSibling) {
      if (child.to <= from) continue;
      this.text(at, child.from);
      this.node(child, this.source.slice(child.from, child.to));
      at = child.to;
    }
    this.text(at, to);
  }

  private text(from: number, to: number): void {
    let at = from;
    if (this.borders) {
      const border = this.borders === "pipes" ? PIPE_BORDER : CELL_BORDER;
      for (const { 0: match, index } of this.source.slice(from, to).matchAll(border)) {
        this.builder.typed(this.source.slice(at, from + index), at);
        this.endBlock();
        at = from + index + match.length;
      }
    }
    this.builder.typed(this.source.slice(at, to), at);
  }

  /** Marks, and all other nodes that are not named here, print nothing. */
  private node(node: SyntaxNode, text: string): void {
    switch (node.name) {
      case "Emphasis":
      case "StrongEmphasis":
        return this.children(node);
      case "Styled":
        return this.children(node.firstChild ?? node);
      case "Aside":
        return this.aside(node.firstChild ?? node, text.startsWith("\\caption") ? CAPTION : { role: "body" });
      case "Link":
        return this.link(node);
      case "Image":
        return this.image(node);
      case "InlineCode":
        return this.code(node, text);
      case "Math":
        return this.math(node, text.startsWith("$") ? text.slice(1, -1) : text.slice(2, -2));
      case "Script":
        return this.math(node, scriptAsMath(text));
      case "Role":
        return this.role(node, text);
      case "HTMLTag":
        return this.tag(node, text);
      case "Remark":
        return this.remark(text);
      case "Include":
        return this.interrupt({ type: "include", path: text.replace(/^\{\{< *include +["']?|["']? *>\}\}$/g, "") });
      case "Opening":
        return this.interrupt({ type: "opening", start: node.from, closer: closerOf(text) });
      case "Command":
        return this.print(node, WORDS.get(text.slice(1).replace("{}", "")));
      case "Escape":
        return this.print(node, text[1]);
      case "Entity":
        return this.print(node, decodeHTML(text));
      case "Punctuation":
        return this.print(node, PUNCTUATION.get(text) ?? " ");
      case "Gap":
      case "Autolink":
        return this.print(node, undefined);
    }
  }

  /** What prints no prose is a gap. */
  private print({ from, to }: SyntaxNode, text: string | undefined): void {
    if (text === undefined) this.builder.gap(from, to);
    else this.builder.printed(text, from, to);
  }

  /** Brackets with no target and no attributes are punctuation. */
  private link(node: SyntaxNode): void {
    const [open, close] = node.getChildren("LinkMark");
    const isBare = close.to === node.to && !"{(".includes(this.source[node.to] ?? " ");
    if (open.to === close.from) return this.print(node, undefined);
    if (isBare) this.text(open.from, open.to);
    this.children(node, open.to, close.from);
    if (isBare) this.text(close.from, close.to);
  }

  /** The text of an image is its caption, unless it only names an icon or a file. */
  private image(node: SyntaxNode): void {
    const [open, close] = node.getChildren("LinkMark");
    const words = this.source.slice(open.to, close.from).trim().split(/\s+/).length;
    const opensParagraph = node.parent?.name === "Paragraph" && node.parent.from === node.from;
    if (words >= (opensParagraph ? 2 : 4)) this.aside(node, CAPTION, open.to, close.from);
    this.print(node, undefined);
  }

  private aside(node: SyntaxNode, kind: Kind, from?: number, to?: number): void {
    this.asides = this.asides.concat(new InlineReader(this.source, this.isName, kind).read(node, from, to));
  }

  private code(node: SyntaxNode, text: string): void {
    const name = /^(`+ ?)([^`\s]+) ?`+$/.exec(text);
    if (name && this.isName(name[2])) this.builder.typed(name[2], node.from + name[1].length);
    else this.print(node, undefined);
  }

  private math(node: SyntaxNode, latex: string): void {
    const before = this.source.slice(Math.max(0, node.from - NEIGHBOURHOOD), node.from);
    this.print(node, mathInWord(before, latex, this.source.slice(node.to, node.to + NEIGHBOURHOOD)));
  }

  private role(node: SyntaxNode, text: string): void {
    const name = text.slice(1, text.indexOf("}"));
    const opening = /^[^`]*`+/.exec(text)?.[0] ?? "";
    const content = text.slice(opening.length).replace(/`+$/, "");
    if (PROSE_ROLES.test(name)) this.builder.typed(content.replace(/<[^<>]*>$/, ""), node.from + opening.length);
    else if (name === "math") this.math(node, content);
    else if (/^su[bp]/.test(name)) this.math(node, `${name.startsWith("sub") ? "_" : "^"}{${content}}`);
    else this.print(node, undefined);
  }

  private tag(node: SyntaxNode, text: string): void {
    const name = /[a-z]\w*/i.exec(text)?.[0].toLowerCase() ?? "";
    if (BLOCK_TAG.test(name) || (name === "br" && this.borders)) {
      this.endBlock();
      if (/^h\d|caption/.test(name)) this.kind = text.startsWith("</") ? this.outerKind : kindOfTag(name);
    } else if (name === "br") this.print(node, " ");
    else if (name === "img") this.print(node, undefined);
  }

  private remark(text: string): void {
    const state = regionSwitch(text.replace(/^\W+/, ""));
    if (state) this.interrupt({ type: "switch", isOff: state === "off" });
  }

  private interrupt(part: Part): void {
    this.endBlock();
    this.parts.push(part);
  }

  private endBlock(): void {
    const prose = this.builder.finish();
    if (prose) this.parts.push({ type: "prose", prose, ...this.kind });
    for (const aside of this.asides.splice(0)) this.parts.push(aside);
  }
}

function kindOfTag(name: string): Kind {
  return name.endsWith("caption") ? CAPTION : { role: "heading", level: Number(name[1]) };
}

/** `~2~`, `<sub>2</sub>` and `\textsubscript{2}` are all `_{2}`. */
function scriptAsMath(text: string): string {
  const content = text.replace(/^(?:[~^]|<\w+>|\\\w+\{)|(?:[~^}]|<\/\w+>)$/g, "");
  return `${/^(?:~|<sub|\\textsub)/i.test(text) ? "_" : "^"}{${content}}`;
}

function closerOf(opening: string): string {
  if (opening.startsWith("\\begin")) return `\\end${opening.slice("\\begin".length, opening.indexOf("}") + 1)}`;
  if (opening.startsWith("<!--")) return "-->";
  if (opening.startsWith("<") && !opening.includes(">")) return ">";
  if (opening.startsWith("<")) return `</${/\w+/.exec(opening)?.[0]}>`;
  return opening.startsWith("$$") ? "$$" : "#}";
}
