import { sourceSpan } from "../markup/block";
import type { KeywordList, Paper, Place } from "../markup/paper";
import { Refusal } from "../markup/refusal";
import { nameOf } from "../markup/uris";
import { keywordsSpan, listOf, listSource } from "./latex-keyword-list";
import { PLAIN_VENUE, type Venue, venueOf } from "./latex-venues";
import { fileText } from "./source";

type Edit = Place & { readonly text: string };

/** The keywords in the syntax of the paper's venue. A list that the paper has keeps its command and its separator. */
export function latexKeywordsLine(paper: Paper, keywords: readonly string[]): string {
  const venue = venueOf(paper);
  const list = listOf(paper, "keywords");
  const { open, close } = (list && wrapperOf(paper, list)) ?? venue;
  return (open + listSource(paper, keywords, venue, list).replace(/\s+/g, " ") + close).trim();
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
  return insertion(paper, place, venue.open + listSource(paper, keywords, venue) + venue.close);
}

/** Only the keywords are replaced, so that comments, a closing full stop and subject codes around them stay. */
function replacement(paper: Paper, list: KeywordList, keywords: readonly string[], venue: Venue): Edit {
  const { file, start, end } = list;
  const text = listSource(paper, keywords, venue, list);
  const source = fileText(paper, file);
  if (list.keywords.length > 0) return { file, ...keywordsSpan(source, list), text };
  const isOnLines = /^[ \t]*[\r\n]/.test(source.slice(start, end));
  return { file, start, end: start, text: isOnLines ? lineEndOf(source) + text : text };
}

/** The command or environment that holds a list, if it is one. */
function wrapperOf(paper: Paper, { file, start }: KeywordList): Pick<Venue, "open" | "close"> | undefined {
  const before = fileText(paper, file).slice(Math.max(0, start - 40), start);
  const [, environment, command] = /\\begin\{(\w+)\}$|(\\[a-zA-Z]+)\s*\{$/.exec(before) ?? [];
  if (environment) return { open: `\\begin{${environment}}\n`, close: `\n\\end{${environment}}` };
  return command && /keyword/i.test(command) ? { open: `${command}{`, close: "}" } : undefined;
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
