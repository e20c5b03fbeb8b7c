import type { Block, Role } from "./block";
import { ProseBuilder } from "./prose-builder";
import { withoutConflicts } from "./regions";
import { ADDRESS, keywordsIn, NUMBERED_CITATION } from "./running-text";
import { isBackMatter, withAbstract, withoutBackMatter } from "./sections";

interface Paragraph {
  readonly text: string;
  readonly start: number;
}

const LONGEST_TITLE = 250;
const LONGEST_HEADING = 100;

const BLANK_LINE_OR_ITEM = /\n\s*\n|\r\s*\r|\n(?=[ \t]*[-*•] )/g;
const SECTION_NUMBER =
  /^(?:\d{1,2}(?:\.\d{1,2})*\.?|[IVX]{1,4}\.|[A-Z](?:\.\d{1,2})+\.?|[A-Z]\.)\s+(?=\p{Lu}|\d\p{L})/u;
const CAPTION_LABEL = /^(?:Fig(?:ure|\.)|Table|Scheme|Listing|Algorithm) ?[A-Z]?\d[\d.]{0,5}\s?[:.]\s+/i;
const ABSTRACT_LABEL = /^(?:abstract\s?[:.—–]|(?:Abstract|ABSTRACT)\r?\n)\s*(?=\S)/i;
const BULLET = /^[-*•]\s+/;
const NOT_PROSE = new RegExp(`${ADDRESS.source}|${NUMBERED_CITATION.source}`, "gu");

/** Plain prose: blank lines part paragraphs, and the shape of a paragraph tells its role. */
export function plainBlocks(text: string, file: string): Block[] {
  return [...withAbstract(withoutBackMatter(readPlain(text, file).blocks))];
}

/** Every block, back matter too, and the author's keywords. */
export function readPlain(text: string, file: string): { blocks: Block[]; keywords: string[] } {
  const blocks: Block[] = [];
  let keywords: string[] = [];
  const paragraphs = paragraphsOf(withoutConflicts(text));
  paragraphs.forEach((paragraph, i) => {
    const declared = keywordsIn(paragraph.text.replace(/\s+/g, " "));
    if (declared) {
      keywords = declared;
      return;
    }
    const { label, ...kind } = kindOf(paragraph.text, i === 0, i < paragraphs.length - 1);
    const prose = proseOf(paragraph, label.length);
    if (prose) blocks.push({ ...prose, ...kind, file });
  });
  return { blocks, keywords };
}

function paragraphsOf(text: string): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let start = 0;
  const closeAt = (end: number): void => {
    const lines = text.slice(start, end);
    const trimmed = lines.trimStart();
    if (trimmed) paragraphs.push({ text: trimmed.trimEnd(), start: start + lines.length - trimmed.length });
    start = end;
  };
  for (const { index } of text.matchAll(BLANK_LINE_OR_ITEM)) closeAt(index);
  closeAt(text.length);
  return paragraphs;
}

/** The `label` is what opens the paragraph and is not prose: a number, a bullet, "Figure 1:". */
function kindOf(text: string, isFirst: boolean, hasNext: boolean): { role: Role; level?: number; label: string } {
  const abstract = ABSTRACT_LABEL.exec(text);
  if (abstract) return { role: "abstract", label: abstract[0] };
  const caption = CAPTION_LABEL.exec(text);
  if (caption) return { role: "caption", label: caption[0] };
  const isLine = !/[\r\n]/.test(text);
  const isNamedSection = /^(?:1\.? )?(?:abstract|summary|introduction)[.:]?$/i.test(text) || isBackMatter(text);
  if (isFirst && hasNext && isLine && !isNamedSection && isTitle(text)) return { role: "title", label: "" };
  if (isNamedSection || (hasNext && isLine && isHeading(text))) {
    const label = SECTION_NUMBER.exec(text)?.[0] ?? "";
    return { role: "heading", level: 1 + (label.match(/\.\d/g)?.length ?? 0), label };
  }
  return { role: "body", label: BULLET.exec(text)?.[0] ?? "" };
}

/** A long line that ends as a sentence does is a short paragraph. */
function isTitle(line: string): boolean {
  return line.length <= (line.endsWith(".") ? LONGEST_HEADING : LONGEST_TITLE);
}

function isHeading(line: string): boolean {
  const name = line.replace(SECTION_NUMBER, "");
  return name.length <= LONGEST_HEADING && /^(?:\p{Lu}|\d\p{L})/u.test(name) && !/[.,;:]$|\p{Ll}{2}\. /u.test(name);
}

function proseOf({ text, start }: Paragraph, from: number): ReturnType<ProseBuilder["finish"]> {
  const builder = new ProseBuilder();
  let at = from;
  for (const { 0: match, index } of text.matchAll(NOT_PROSE)) {
    if (index < at) continue;
    builder.typed(text.slice(at, index), start + at);
    at = index + match.length;
    builder.gap(start + index, start + at);
  }
  builder.typed(text.slice(at), start + at);
  return builder.finish();
}
