import type { Block, Role } from "./block";
import { Inclusions } from "./inclusions";
import { LIMITS, pastLimit, refuseIfTooLong } from "./limits";
import { Memory } from "./memory";
import type { Files, Paper } from "./paper";
import { ProseBuilder } from "./prose-builder";
import { withoutConflicts } from "./regions";
import { ADDRESS, CAPTION_LABEL, NUMBERED_CITATION } from "./running-text";
import { isNamedSection } from "./sections";
import { withFrontMatterFound } from "./typed-front-matter";

interface Paragraph {
  readonly text: string;
  readonly start: number;
}

const LONGEST_TITLE = 250;
const LONGEST_HEADING = 100;

const BLANK_LINE_OR_ITEM = /\n\s*\n|\r\s*\r|\n(?=[ \t]*[-*•] )/g;
const SECTION_NUMBER =
  /^(?:\d{1,2}(?:\.\d{1,2})*\.?|[IVX]{1,4}\.|[A-Z](?:\.\d{1,2})+\.?|[A-Z]\.)\s+(?=\p{Lu}|\d\p{L})/u;
const ABSTRACT_LABEL = /^(?:abstract\s?[:.—–]|(?:Abstract|ABSTRACT)\r?\n)\s*(?=\S)/i;
const BULLET = /^[-*•]\s+/;
const NOT_PROSE = new RegExp(`${ADDRESS.source}|${NUMBERED_CITATION.source}`, "gu");

/** Plain prose: blank lines part paragraphs, and the shape of a paragraph tells its role. */
export function readPlain(root: string, files: Files, memory: Memory): Paper {
  const { text } = new Inclusions(files, root).readRoot();
  refuseIfTooLong(root, text.length);
  const found = withFrontMatterFound(blocksOf(text, root, memory));
  return {
    ...found,
    root,
    format: "plain",
    files: [{ uri: root, text, format: "plain" }],
    acronyms: [],
    index: [],
    notes: [],
  };
}

/** The blocks of a text that is in no file, such as a corpus's abstract. */
export function plainBlocks(text: string, file: string): Block[] {
  return [...withFrontMatterFound(blocksOf(text, file, new Memory())).blocks];
}

function blocksOf(text: string, file: string, memory: Memory): Block[] {
  const paragraphs = paragraphsOf(withoutConflicts(text), file);
  return paragraphs.flatMap((paragraph, i) => {
    const { label, ...kind } = kindOf(paragraph.text, i === 0, i < paragraphs.length - 1);
    const prose = memory.recall("plain", paragraph.text.slice(label.length), proseOf);
    return prose ? [{ ...prose, ...kind, file, offset: paragraph.start + label.length + prose.offset }] : [];
  });
}

function paragraphsOf(text: string, file: string): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let start = 0;
  const closeAt = (end: number): void => {
    const lines = text.slice(start, end);
    const trimmed = lines.trimStart();
    if (trimmed) paragraphs.push({ text: trimmed.trimEnd(), start: start + lines.length - trimmed.length });
    if (paragraphs.length > LIMITS.blocks) throw pastLimit(file, LIMITS.blocks, "paragraphs");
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
  const isNamed = text.length <= LONGEST_HEADING && isNamedSection(text);
  if (isFirst && hasNext && isLine && !isNamed && isTitle(text)) return { role: "title", label: "" };
  if (isNamed || (hasNext && isLine && isHeading(text))) {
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

function proseOf(text: string): ReturnType<ProseBuilder["finish"]> {
  const builder = new ProseBuilder();
  let at = 0;
  for (const { 0: match, index } of text.matchAll(NOT_PROSE)) {
    builder.typed(text.slice(at, index), at);
    at = index + match.length;
    builder.gap(index, at);
  }
  builder.typed(text.slice(at), at);
  return builder.finish();
}
