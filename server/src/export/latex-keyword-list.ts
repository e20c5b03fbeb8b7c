import { sourceSpan, type Span } from "../markup/block";
import type { KeywordList, Paper } from "../markup/paper";
import { escapeLatex, typedMath } from "./latex-text";
import type { Venue } from "./latex-venues";
import { fileText } from "./source";

/** The number that the Unified Astronomy Thesaurus gives a keyword. Only the author can supply one. */
const THESAURUS_NUMBER = / ?\(\d+\)$/;
const GROUP_OPENING = /(?:\\[a-zA-Z]+\{|\{(?:\\[a-zA-Z]+ ?)?)$/;
/** The first letter of a word in small letters. "mRNA" and "p-value" have none. */
const FIRST_OF_KEYWORD = /^[a-z](?=[a-z]+\b)/;
const FIRST_OF_EACH_WORD = /(?<=^| )(?!(?:and|for|the|with|from|of|in|on|to|by|at|or)\b)[a-z](?=[a-z]+\b)/g;

export function listOf({ landmarks = [] }: Paper, kind: KeywordList["kind"]): KeywordList | undefined {
  return landmarks.find((landmark): landmark is KeywordList => landmark.kind === kind);
}

/** The keywords as source, in the manner of the list that they replace, else of the venue. */
export function listSource(paper: Paper, keywords: readonly string[], venue: Venue, list?: KeywordList): string {
  const source = list ? fileText(paper, list.file) : "";
  const separator = (list && separatorOf(source, list)) ?? venue.separator;
  const typed = list ? typedKeywords(source, list) : new Map<string, string>();
  const initials = list?.keywords.length ? initialsIn(list) : venue.capitalises && FIRST_OF_KEYWORD;
  const wrapsEach = [...typed.values()].some((keyword) => keyword.startsWith("\\kwd"));
  const newSource = (keyword: string): string => {
    const plain = mathInProse(paper, keyword) ?? escapeLatex(keyword);
    const cased = initials ? plain.replace(initials, (letter) => letter.toUpperCase()) : plain;
    return wrapsEach ? `\\kwd{${cased}}` : guarded(cased, separator.trim());
  };
  return keywords.map((keyword) => typed.get(bare(keyword)) ?? newSource(keyword)).join(separator);
}

/** Where the keywords of a list stand, from the first to the last, without what surrounds them. */
export function keywordsSpan(source: string, { start, keywords }: KeywordList): Span {
  return withWholeGroups(source, start + keywords[0].start, start + keywords[keywords.length - 1].end);
}

/** A keyword that stays keeps its source. Those that one macro prints together have none of their own. */
function typedKeywords(source: string, list: KeywordList): Map<string, string> {
  const typed = new Map<string, string>();
  for (const { text, start, end } of list.keywords) {
    const span = withWholeGroups(source, list.start + start, list.start + end);
    const isAlone = list.keywords.filter((other) => other.start === start).length === 1;
    if (isAlone) typed.set(bare(text), source.slice(span.start, span.end));
  }
  return typed;
}

function bare(keyword: string): string {
  return keyword.replace(THESAURUS_NUMBER, "").toLowerCase();
}

/** Which letters the author writes as capitals: none, a keyword's first, or each word's first. */
function initialsIn({ keywords }: KeywordList): RegExp | undefined {
  const texts = keywords.map(({ text }) => text).filter((text) => /\p{Ll}/u.test(text));
  if (texts.length === 0 || texts.some((text) => FIRST_OF_KEYWORD.test(text))) return undefined;
  const isTitleCase =
    texts.some((text) => / \p{Lu}/u.test(text)) && texts.every((text) => text.search(FIRST_OF_EACH_WORD) < 0);
  return isTitleCase ? FIRST_OF_EACH_WORD : FIRST_OF_KEYWORD;
}

/**
 * Braces keep a separator inside its keyword, and "[" would open an option. IEEEtran garbles a list that opens with "="
 * or with a group, so no keyword is put in braces as a whole.
 */
function guarded(source: string, separator: string): string {
  const whole = separator === "" ? source : source.replaceAll(separator, (inner) => `{${inner}}`);
  return whole.replace(/^[=[]/, "\\mbox{$&}");
}

/** What the author puts between keywords. A line break counts only if every keyword has its own line. */
function separatorOf(source: string, { start, keywords }: KeywordList): string | undefined {
  const between = keywords
    .slice(1)
    .map((keyword, i) => source.slice(start + keywords[i].end, start + keyword.start))
    .map((text) => text.replace(/%.*|\\(?:emph|text..)\{|(?<!\{)\}/g, ""))
    .filter((text) => text !== "");
  return between.find((text) => !text.includes("\n")) ?? between.at(0);
}

/** In a paragraph set by hand, a stretch may begin or end inside a command such as `\emph`. */
function withWholeGroups(source: string, start: number, end: number): Span {
  let unmatched = source.slice(start, end).replace(/\\.|[^{}]/gs, "");
  while (unmatched.includes("{}")) unmatched = unmatched.replaceAll("{}", "");
  const opening = unmatched.startsWith("}") ? GROUP_OPENING.exec(source.slice(Math.max(0, start - 40), start)) : null;
  const closes = unmatched.endsWith("{") && source[end] === "}";
  return { start: start - (opening?.[0].length ?? 0), end: closes ? end + 1 : end };
}

/** A term with math in it, as the paper writes it. */
function mathInProse(paper: Paper, keyword: string): string | undefined {
  const block = paper.blocks.find(({ text }) => text.includes(keyword));
  if (!block || keyword === "") return undefined;
  const start = block.text.indexOf(keyword);
  const span = sourceSpan(block, { start, end: start + keyword.length });
  return typedMath(fileText(paper, block.file).slice(span.start, span.end));
}
