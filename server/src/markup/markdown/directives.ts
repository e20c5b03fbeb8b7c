import type { Role } from "../block";
import type { Excerpt, Fence } from "./fences";
import { dedented, unquoted } from "./layout";

/** What a fence prints. */
export type Content =
  | ({ readonly type: "line"; readonly role: Role } & Excerpt)
  | ({ readonly type: "markdown"; readonly role?: Role } & Excerpt)
  | ({ readonly type: "latex" } & Excerpt)
  | { readonly type: "include"; readonly path: string };

const ADMONITIONS = "admonition|attention|caution|danger|error|hint|important|note|seealso|tip|warning";
const THEOREMS = "prf:.*|theorem|lemma|corollary|proposition|conjecture|definition|example|exercise|proof|remark";
const BOXES = "dropdown|card|grid-item-card|tab-item|topic|sidebar|margin|aside|rubric|epigraph|pull-quote|blockquote";
/** The directives whose argument is a title, and those whose argument is a caption. */
const TITLED = new RegExp(`^(?:${ADMONITIONS}|${BOXES}|prf:.*|exercise)$`);
const CAPTIONED = /^(?:list-|csv-)?table$/;
/** Between backticks, a name that is not one of these is taken for a programming language. */
const PROSE = new RegExp(
  `^(?:${ADMONITIONS}|${THEOREMS}|${BOXES}|(?:list-)?table|figure(?:-md)?|subfigure|abstract|solution|glossary|` +
    "tab-set|grid|grid-item|div|container|toggle|only|block2?|asis|iframe)$",
);
/** Between colons, every directive but these holds prose. */
const OPAQUE =
  /^(?:math|code.*|literalinclude|raw.*|mermaid|graphviz|eval-rst|csv-table|image|embed|bibliography|toctree|tableofcontents|contents|index|show-index|todo|comment)$/;
const UNPRINTED =
  /(?:^|[\s{.#"])(?:hidden|comment|todo|refs|references|correspondence|authors?|affiliations?|acknowledge?ments?)(?![\w-])|\.content-hidden(?!.*(?:when|unless)-)/i;
/** A heading in one of these is the box's title, and opens no section. */
const BOXED = /\.callout|\.panel-|\.(?:proof|remark|solution)|#(?:thm|lem|cor|prp|cnj|def|exm|exr|rem|sol)-/;

const STRING = String.raw`"(?:\\[^]|[^"\\])*"|'[^']*'`;
const CAPTION_OPTION = new RegExp(
  String.raw`(?:\b(?:fig|tab|tbl)\.cap *= *|^(?:(?:#|//|%%|--)\| *(?:fig|tbl|lst)[-.]cap|:caption): *)` +
    String.raw`(${STRING}|[|>][-+]? *(?:\n\S+\| {2}.*)+|(?<=: *)[^\s!|>].*)`,
  "gm",
);
const CHILD_OPTION = /\bchild *(?:= *c\(([^()]*)\)|[=:] *("[^"]*"|'[^']*'|[^\s,}]+))/;
const DIRECTIVE_OPTIONS = /^(?:\n---[^]*?\n--- *$|(?:\n *:[\w-]+:.*(?:\n {2,}[^\s<*|-].*)*)*)/m;
const CELL_OPTIONS = /^(?:\n(?:(?:#|\/\/|%%|--)\||:[\w-]+:).*)*/;

export function contentOf(fence: Fence): Content[] {
  const { marker, info } = fence;
  const body = { ...fence.body, text: dedented(fence.body.text, fence.indent) };
  const [head, name] = /^ *\{([a-zA-Z=][\w:-]*)(?:\}|(?=[ ,]))/.exec(info.text) ?? [];
  const isCode = /[`~]/.test(marker);
  if (head === undefined) return isCode ? [] : divContent(info.text, body);
  const argument = { text: info.text.slice(head.length), offset: info.offset + head.length };
  if (name === "=html") return [{ type: "markdown", ...body }];
  if (/^=(?:la)?tex$/.test(name) || (name === "raw" && /latex/.test(argument.text)))
    return [{ type: "latex", ...body }];
  if (name === "include") {
    return /^:(?:literal|lang|language|code):/m.test(body.text)
      ? []
      : [{ type: "include", path: argument.text.trim() }];
  }
  const hasTitle = head.endsWith("}") && (TITLED.test(name) || CAPTIONED.test(name));
  const title: Content[] = hasTitle
    ? [{ type: "line", role: TITLED.test(name) ? "body" : "caption", ...argument }]
    : [];
  const isProse = isCode ? PROSE.test(name) : !OPAQUE.test(name);
  return [...title, ...(isProse ? directiveContent(name, body) : cellContent(info, body))];
}

function divContent(info: string, body: Excerpt): Content[] {
  if (UNPRINTED.test(info)) return [];
  if (/(?:^|[\s{.#"])abstract(?![\w-])/i.test(info)) return [{ type: "markdown", role: "abstract", ...body }];
  const role = /#fig[-:]/.test(info) ? "caption" : BOXED.test(info) ? "body" : undefined;
  return [{ type: "markdown", role, ...body }];
}

function directiveContent(name: string, body: Excerpt): Content[] {
  const options = DIRECTIVE_OPTIONS.exec(body.text);
  const { length } = options?.index === 0 ? options[0] : "";
  const text = body.text.slice(length);
  const indent = /^\s*\n( *)/.exec(text)?.[1].length ?? 0;
  const role = name === "abstract" ? "abstract" : /figure|iframe/.test(name) ? "caption" : "body";
  return [{ type: "markdown", role, text: dedented(text, indent), offset: body.offset + length }];
}

/** Of code, only the captions that its options give are prose, and the documents that knitr reads in its place. */
function cellContent(info: Excerpt, body: Excerpt): Content[] {
  const options = { ...body, text: CELL_OPTIONS.exec(body.text)?.[0] ?? "" };
  const children = CHILD_OPTION.exec(info.text + options.text);
  const paths = (children?.[1] ?? children?.[2])?.split(",") ?? [];
  return [
    ...[info, options].flatMap(captionsIn),
    ...paths.map((path): Content => ({ type: "include", path: unquoted(path.trim()).trim() })),
  ];
}

function captionsIn({ text, offset }: Excerpt): Content[] {
  return Array.from(text.matchAll(CAPTION_OPTION), ({ 0: option, 1: value, index }) => ({
    type: "line",
    role: "caption",
    text: unquoted(value).replace(/^[|>][-+]?|(?<=\n)\S+\|/g, (mark) => " ".repeat(mark.length)),
    offset: offset + index + option.length - value.length,
  }));
}
