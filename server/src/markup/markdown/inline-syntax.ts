import type { InlineContext, MarkdownConfig } from "@lezer/markdown";
import { ADDRESS, NUMBERED_CITATION } from "../running-text";

/** What the dialects add to CommonMark's running text, named by what it does to the prose. */
const NODES = [
  /** Prints something that is not prose. */
  "Gap",
  /** Prints nothing. */
  "Hidden",
  /** A comment. */
  "Remark",
  "Math",
  /** A subscript or a superscript. */
  "Script",
  /** MyST's {name}`text`. */
  "Role",
  "Include",
  /** Dashes, dots and spaces that print as another character. */
  "Punctuation",
  /** A LaTeX command with its arguments. */
  "Command",
  /** Starts what may end in a later paragraph. It takes the rest of this one. */
  "Opening",
  /** Prose in the sentence, and prose beside it. Their one child, "Content", holds it. */
  "Styled",
  "Aside",
  "Content",
] as const;

type NodeName = (typeof NODES)[number];
type Rule = readonly [firstCharacters: string, node: NodeName, pattern: RegExp];

const BRACES = nested("\\{", "\\}");
const BRACKETS = nested("\\[", "\\]");
const CITATION_KEY = String.raw`@(?:\{[^{}\s]+\}|[\p{L}\d_](?:[\p{L}\d_]|[:.#$%&+?<>~/=-]{1,3}(?=[\p{L}\d_]))*)`;
const ATTRIBUTE = String.raw`(?:[#.][^\s{}]+|[\w:.-]+ ?= ?(?:"[^"]*"|'[^']*'|[^\s{}"']*)|-)`;
const MATH_ENVIRONMENT = String.raw`(?:equation|align(?:at|ed)?|eqnarray|gather|multline|flalign|displaymath)\*?`;
const OPAQUE_TAG = "pre|script|style|svg|math|textarea|code|kbd|tt|samp|del|s|strike|address";
const LINE_START = String.raw`(?<=(?:^|\n)[ \t]{0,20})`;

/** The first rule that matches wins. */
const RULES: readonly Rule[] = [
  ["$", "Gap", /\$\$[^]+?\$\$(?: ?\([\w:-]+\)(?= *$))?|\$`[^`]+`\$/my],
  ["$", "Opening", /\$\$(?![$\d])[^]*/y],
  // Pandoc's rule keeps money out: no space just inside the dollars, and no digit after them.
  ["$", "Math", /\$(?![\s$])(?:\\[^]|[^\\$`])+(?<!\s)\$(?!\d)/y],
  ["$", "Gap", /\$(?! ?\d[\d,.]* \p{L})(?=[^$]*[\\^_=])(?:\\[^]|[^\\$`])+\$(?! ?\d)/uy],

  ["\\", "Math", /\\\((?=.\\\)|[^)]*[\\^_=][^)])[^]+?\\\)/y],
  ["\\", "Gap", /\\\[(?=\s|[^\]]*[\\^_=][^\]])[^]+?\\\]|\\@ref\([^()]*\)/y],
  ["\\", "Gap", sticky(String.raw`\\begin\{(${MATH_ENVIRONMENT})\}[^]*?\\end\{\1\}`)],
  ["\\", "Opening", /\\begin\{[^{}\s]+\}[^]*/y],
  ["\\", "Styled", sticky(String.raw`\\(?:emph|text(?:bf|it|sc|sl|sf|rm|up)|underline|uline|mbox|hl)(${BRACES})`)],
  ["\\", "Styled", sticky(String.raw`\\(?:textcolor|href)${BRACES}(${BRACES})`)],
  ["\\", "Aside", sticky(String.raw`\\(?:footnote|caption|(?:sub)*section\*?|paragraph)(${BRACES})`)],
  ["\\", "Script", /\\text(?:sub|super)script\{[^{}]*\}/y],
  ["\\", "Command", sticky(String.raw`\\[a-zA-Z]+(?:\*?(?:${BRACES}|${BRACKETS}(?!\())+)?`)],
  ["\\", "Punctuation", /\\(?= |$)/my],

  ["[", "Gap", sticky(String.raw`\[(?=[^\[\]]*?(?<![\p{L}\d/])@[\p{L}\d_{])[^\[\]]*\](?!\()`)],
  ["[", "Gap", sticky(String.raw`\[\^[^\s\[\]]+\]|${NUMBERED_CITATION.source}(?!\()`)],
  ["[", "Hidden", /(?<![^])\[(?:[ xX]\](?= )|![A-Za-z]+\](?!\())/y],
  ["@", "Gap", sticky(String.raw`(?<![\p{L}\d])${CITATION_KEY}(?: \[pp?\.[^\[\]]*\])?`)],

  ["{", "Include", /\{\{< *include +[^<>]+>\}\}/y],
  ["{", "Remark", /\{#[#\s-][^]*?#\}|\{>>[^]*?<<\}/y],
  ["{", "Opening", /\{#[#\s][^]*/y],
  ["{", "Gap", /\{\{[^]*?\}\}+|\{[+*!]?@[^\s{}]+\}/y],
  ["{", "Role", /\{[\w:+.-]+\}(`+)[^]*?\1/y],
  ["{", "Hidden", /\{%[^]*?%\}|\{--[^]*?--\}|\{~~[^]*?~>|\{(?:\+\+|==|=\w+\})/y],
  ["{", "Hidden", sticky(String.raw`\{:?\s*${ATTRIBUTE}(?:[\s,]+${ATTRIBUTE}){0,20}\s*\}`)],
  ["+=~", "Hidden", /(?:\+\+|==|~~)\}/y],

  ["<", "Remark", /<!--(?:-?>|[^]*?-->)/y],
  ["<", "Script", /<(su[bp])>[^<>]*<\/\1>/iy],
  ["<", "Gap", new RegExp(String.raw`<(${OPAQUE_TAG})(?:\s[^<>]*)?>[^]*?</\1>`, "iy")],
  ["<", "Opening", /<(?:!--|(?:pre|script|style|svg|math|textarea)[\s>])[^]*/iy],
  // A tag whose `>` opens a line, which CommonMark takes for a quote.
  ["<", "Opening", /<[a-z]+(?:\s+[\w-]+)*\s+[\w-]+=["'][^<>]*$/y],

  ["~", "Gap", /~~(?=[^\s~])[^]*?[^\s~]~~/y],
  ["~", "Script", /~(?:[^\s~\\]|\\.)+~/y],
  ["^", "Aside", sticky(String.raw`\^(${BRACKETS})(?![(^])`)],
  ["^", "Script", /\^(?:[^\s^\\]|\\.)+\^/y],
  ["-.", "Punctuation", /(?<!-)---?(?!-)|\.\.\./y],

  // A link's target that CommonMark rejects, as it does one with a space.
  ["(", "Hidden", /(?<=\])\([^()]*[./][^()]*\)/y],
  ["(", "Hidden", sticky(String.raw`${LINE_START}\([^()\s]+\)=|\(ref:[\w/-]+\)`)],
  ["%", "Remark", sticky(String.raw`${LINE_START}(?<!\d\s{1,20})%.*`)],
  [":", "Gap", /(?<!\S):[a-z][a-z_+-]+:(?![^\s.,])/y],
];

const ADDRESS_HERE = sticky(ADDRESS.source);

const RULES_BY_CHARACTER = new Map<number, Rule[]>();
for (const rule of RULES) {
  for (const character of rule[0]) {
    const code = character.charCodeAt(0);
    RULES_BY_CHARACTER.set(code, [...(RULES_BY_CHARACTER.get(code) ?? []), rule]);
  }
}

export const INLINE_SYNTAX: MarkdownConfig = {
  defineNodes: [...NODES],
  parseInline: [{ name: "Dialects", before: "Escape", parse: parseDialects }],
};

function parseDialects(cx: InlineContext, next: number, position: number): number {
  if (isLetterOrDigit(next)) {
    return isLetterOrDigit(cx.char(position - 1)) ? -1 : addMatch(cx, position, "Gap", ADDRESS_HERE);
  }
  for (const [, node, pattern] of RULES_BY_CHARACTER.get(next) ?? []) {
    const end = addMatch(cx, position, node, pattern);
    if (end >= 0) return end;
  }
  return -1;
}

/** The end of the new node, or -1. The content of a "Styled" or an "Aside" is its pattern's group, inside the brackets. */
function addMatch(cx: InlineContext, position: number, node: NodeName, pattern: RegExp): number {
  pattern.lastIndex = position - cx.offset;
  const match = pattern.exec(cx.text);
  if (!match) return -1;
  const end = position + match[0].length;
  if (node !== "Styled" && node !== "Aside") return cx.addElement(cx.elt(node, position, end));
  const start = end - match[1].length + 1;
  const content = cx.elt("Content", start, end - 1, cx.parser.parseInline(cx.slice(start, end - 1), start));
  return cx.addElement(cx.elt(node, position, end, [content]));
}

function isLetterOrDigit(code: number): boolean {
  return (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || (code >= 48 && code <= 57);
}

function sticky(source: string): RegExp {
  return new RegExp(source, "uy");
}

/** A pattern for a pair of brackets that may hold further pairs, a few levels deep. */
function nested(open: string, close: string, depth = 4): string {
  const inner = depth > 0 ? `|${nested(open, close, depth - 1)}` : "";
  return `${open}(?:[^${open}${close}]${inner})*${close}`;
}
