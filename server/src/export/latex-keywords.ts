import { sourceSpan } from "../markup/block";
import type { KeywordList, Paper, Place } from "../markup/paper";
import { Refusal } from "../markup/refusal";
import { nameOf } from "../markup/uris";
import { escapeLatex, typedMath } from "./latex-text";
import { PLAIN_VENUE, type Venue, venueOf } from "./latex-venues";
import { fileText } from "./source";

type Edit = Place & { readonly text: string };

/** The number that the Unified Astronomy Thesaurus gives a keyword. Only the author can supply one. */
const THESAURUS_NUMBER = / ?\(\d+\)$/;

/** The keywords in the syntax of the paper's venue. A list that the paper has keeps its command and its separator. */
export function latexKeywordsLine(paper: Paper, keywords: readonly string[]): string {
  const venue = venueOf(paper);
  const list = listOf(paper, "keywords");
  const separator = (list && separatorOf(paper, list)?.replace(/\s+/g, " ")) ?? venue.separator;
  return lineOf(paper, keywords, { ...venue, ...(list && wrapperOf(paper, list)), separator }).trim();
}

/** The one edit that makes these the paper's keywords. */
export function latexKeywordsEdit(paper: Paper, keywords: readonly string[]): Edit {
  const venue = venueOf(paper);
  const position = positionOf(paper, venue);
  const isPlainBook = venue === PLAIN_VENUE && !position;
  const list = listOf(paper, "keywords") ?? (isPlainBook ? listOf(paper, "metadata keywords") : undefined);
  if (list) return replacement(paper, list, keywords, venue);
  const place = position ?? endOfAbstract(paper);
  if (!place) throw new Refusal(`${nameOf(paper.root)} has no title or abstract yet for the keywords to follow.`);
  return insertion(paper, place, lineOf(paper, keywords, venue));
}

function listOf({ landmarks = [] }: Paper, kind: KeywordList["kind"]): KeywordList | undefined {
  return landmarks.find((landmark): landmark is KeywordList => landmark.kind === kind);
}

function lineOf(paper: Paper, keywords: readonly string[], venue: Venue): string {
  return venue.open + keywords.map((keyword) => sourceFor(paper, keyword, venue)).join(venue.separator) + venue.close;
}

/** Only the keywords are replaced, so that comments, a closing full stop and subject codes around them stay. */
function replacement(paper: Paper, list: KeywordList, keywords: readonly string[], venue: Venue): Edit {
  const { file, keywords: present } = list;
  const separator = separatorOf(paper, list) ?? (list.kind === "keywords" ? venue.separator : ", ");
  const text = keywords.map((keyword) => sourceFor(paper, keyword, { ...venue, separator })).join(separator);
  const source = fileText(paper, file);
  if (present.length > 0) {
    return {
      file,
      ...withWholeGroups(source, list.start + present[0].start, list.start + present[present.length - 1].end),
      text,
    };
  }
  const isOnLines = /^[ \t]*[\r\n]/.test(source.slice(list.start, list.end));
  return { file, start: list.start, end: list.start, text: isOnLines ? lineEndOf(source) + text : text };
}

/** In a paragraph set by hand, the first or last keyword may stand in a command such as `\emph`. */
function withWholeGroups(source: string, start: number, end: number): { start: number; end: number } {
  const marks = source.slice(start, end).replace(/\\.|[^{}]/gs, "");
  let unmatched = marks;
  while (unmatched.includes("{}")) unmatched = unmatched.replaceAll("{}", "");
  const opening = unmatched.startsWith("}")
    ? /(?:\\[a-zA-Z]+\{|\{(?:\\[a-zA-Z]+ ?)?)$/.exec(source.slice(Math.max(0, start - 40), start))
    : null;
  return {
    start: start - (opening?.[0].length ?? 0),
    end: unmatched.endsWith("{") && source[end] === "}" ? end + 1 : end,
  };
}

/** What the author put between the first two keywords. A line break counts only if every keyword has its own line. */
function separatorOf(paper: Paper, { file, start, keywords }: KeywordList): string | undefined {
  const source = fileText(paper, file);
  const between = keywords
    .slice(1)
    .map((keyword, i) => source.slice(start + keywords[i].end, start + keyword.start))
    .map((text) => text.replace(/%.*|\\(?:emph|text..)\{|(?<!\{)\}/g, ""))
    .filter((text) => text !== "");
  return between.find((text) => !text.includes("\n")) ?? between.at(0);
}

/** The command or environment that holds a list, if it is one. */
function wrapperOf(paper: Paper, { file, start }: KeywordList): Pick<Venue, "open" | "close"> | undefined {
  const before = fileText(paper, file).slice(Math.max(0, start - 40), start);
  const [, environment, command] = /\\begin\{(\w+)\}$|(\\[a-zA-Z]+)\s*\{$/.exec(before) ?? [];
  if (environment) return { open: `\\begin{${environment}}\n`, close: `\n\\end{${environment}}` };
  return command && /keyword/i.test(command) ? { open: `${command}{`, close: "}" } : undefined;
}

/** A keyword that the author has keeps its source, and a term with math in it is written as the paper writes it. */
function sourceFor(paper: Paper, keyword: string, { separator, capitalises }: Venue): string {
  const typed = authorsSource(paper, keyword);
  if (typed) return typed;
  const source = sourceInProse(paper, keyword) ?? escapeLatex(keyword);
  const cased = capitalises ? source.replace(/^[a-z](?=[a-z]+\b)/, (first) => first.toUpperCase()) : source;
  const mark = separator.trim();
  return mark !== "" && cased.includes(mark) ? `{${cased}}` : cased;
}

function authorsSource(paper: Paper, keyword: string): string | undefined {
  const list = listOf(paper, "keywords");
  const bare = (text: string): string => text.replace(THESAURUS_NUMBER, "").toLowerCase();
  const own = list?.keywords.find(({ text }) => bare(text) === bare(keyword));
  if (!list) return undefined;
  const source = fileText(paper, list.file);
  const spanOf = ({ start, end }: { start: number; end: number }): string => {
    const whole = withWholeGroups(source, list.start + start, list.start + end);
    return source.slice(whole.start, whole.end);
  };
  if (own && list.keywords.filter(({ start }) => start === own.start).length === 1) return spanOf(own);
  const wrapsEach = list.keywords.length > 0 && spanOf(list.keywords[0]).startsWith("\\kwd");
  return wrapsEach ? `\\kwd{${escapeLatex(keyword)}}` : undefined;
}

function sourceInProse(paper: Paper, keyword: string): string | undefined {
  for (const block of paper.blocks) {
    const start = keyword === "" ? -1 : block.text.indexOf(keyword);
    if (start < 0) continue;
    const span = sourceSpan(block, { start, end: start + keyword.length });
    return typedMath(fileText(paper, block.file).slice(span.start, span.end));
  }
  return undefined;
}

/** Where a new line goes, and on which side of what stands there. */
interface Spot {
  readonly file: string;
  readonly at: number;
  readonly side: "before" | "after";
}

function positionOf({ landmarks = [] }: Paper, { positions }: Venue): Spot | undefined {
  for (const [side, kind] of positions) {
    const landmark = landmarks.find((candidate) => candidate.kind === kind);
    if (landmark) return { file: landmark.file, at: side === "before" ? landmark.start : landmark.end, side };
  }
  return undefined;
}

/** The end of the paragraph that closes an abstract which no command marks, as in a thesis. */
function endOfAbstract(paper: Paper): Spot | undefined {
  const block = paper.blocks.findLast(({ role }) => role === "abstract");
  if (!block) return undefined;
  const { end } = sourceSpan(block, { start: 0, end: block.text.length });
  const rest = fileText(paper, block.file).slice(end);
  return {
    file: block.file,
    at: end + rest.search(/\r?\n\s*\n|\s*\\(?:end\{document\}|(?:sub)*section|chapter)|\s*$/),
    side: "after",
  };
}

/** The new text stands on lines of its own, indented as its neighbour is, with the file's line ends. */
function insertion(paper: Paper, { file, at, side }: Spot, lines: string): Edit {
  const source = fileText(paper, file);
  const lineStart = source.lastIndexOf("\n", at - 1) + 1;
  const head = source.slice(lineStart, at);
  const indent = /^[ \t]*/.exec(head)?.[0] ?? "";
  const indented = lines.replace(/^(?=.)/gm, indent);
  const edit = (start: number, text: string): Edit => ({
    file,
    start,
    end: start,
    text: text.replaceAll("\n", lineEndOf(source)),
  });
  if (side === "before") return head === indent ? edit(lineStart, `${indented}\n`) : edit(at, `\n${indented}\n`);
  const tail = /^[ \t]*(?:%.*)?(?=[\r\n]|$)/.exec(source.slice(at))?.[0];
  if (tail === undefined) return edit(at, `\n${indented}\n`);
  const isFollowedByBlank = /^\s*$|^\r?\n[ \t]*\r?\n/.test(source.slice(at + tail.length));
  return edit(at + tail.length, `\n${isFollowedByBlank ? indented.replace(/\n$/, "") : indented}`);
}

function lineEndOf(source: string): string {
  return source.includes("\r\n") ? "\r\n" : "\n";
}
