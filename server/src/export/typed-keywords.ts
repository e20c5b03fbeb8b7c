import type { Paper, Place } from "../markup/paper";
import { joinKeywords } from "../markup/running-text";
import { escapeMarkdown } from "./markdown-text";
import { fileText } from "./source";

/** Keywords as a line of the text itself: "Keywords: a, b". */

export function typedKeywordsLine(paper: Paper, keywords: readonly string[]): string {
  return `Keywords: ${listOf(paper, keywords)}`;
}

/** A new line goes under the abstract. */
export function typedKeywordsEdit(paper: Paper, keywords: readonly string[]): Place & { text: string } {
  if (paper.keywordsLine) return { ...paper.keywordsLine, text: listOf(paper, keywords) };
  const above = paper.blocks.findLast(({ role }) => role === "abstract");
  const file = above?.file ?? paper.root;
  const text = fileText(paper, file);
  const paragraphEnd = /[ \t]*(?:\r?\n[ \t]*\r?\n|\s*$)/g;
  paragraphEnd.lastIndex = above?.offset ?? text.trimEnd().length;
  const start = paragraphEnd.exec(text)?.index ?? text.length;
  const blankLine = start === 0 ? "" : text.includes("\r\n") ? "\r\n\r\n" : "\n\n";
  return { file, start, end: start, text: blankLine + typedKeywordsLine(paper, keywords) };
}

function listOf(paper: Paper, keywords: readonly string[]): string {
  const { file = paper.root, start = 0, end = 0 } = paper.keywordsLine ?? {};
  const present = fileText(paper, file).slice(start, end);
  const typed = keywords.map((text) =>
    paper.format === "plain" || present.includes(text) ? text : escapeMarkdown(text),
  );
  return joinKeywords(typed, present);
}
