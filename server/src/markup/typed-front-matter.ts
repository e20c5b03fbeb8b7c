import { type Block, GAP, sourceSpan } from "./block";
import type { Paper } from "./paper";
import { keywordsIn, splitKeywords } from "./running-text";
import { isNamedSection, withAbstract, withoutBackMatter } from "./sections";

/** Markdown and plain text often say by layout alone what is the title, the byline, the abstract and the keywords. */

type Found = Pick<Paper, "blocks" | "keywords" | "keywordsLine">;

const ABSTRACT_LABEL = /^abstract ?[:.—–] ?(?=\S)/i;
const KEYWORDS_HEADING = /^(?:key ?words|index terms)[:.]?$/i;
const AFFILIATION = /\b(?:Universit|Department|Dept\.|Institut|Laborator|College|School of|Corresponding author)/;
/** How many blocks may stand before an abstract's label, and how long one that names authors may be. */
const LONGEST_OPENING = 30;
const LONGEST_BYLINE = 400;
const LONGEST_KEYWORD = 80;

/** The blocks that are about the subject, each with its role, and the keywords that the text itself declares. */
export function withFrontMatterFound(all: readonly Block[]): Found {
  const { blocks, ...keywords } = withoutKeywords(withTitle(all));
  return { ...keywords, blocks: withAbstract(withoutBackMatter(withoutByline(withLabelledAbstract(blocks)))) };
}

/** An opening heading is the title if no other is as high, or if the first named section comes after it. */
function withTitle(blocks: readonly Block[]): readonly Block[] {
  const [first, ...headings] = blocks.filter((block, i) => i === 0 || block.role === "heading");
  if (first?.role !== "heading" || first.level === 0 || isNamedSection(first.text) || /^\d/.test(first.text))
    return blocks;
  const isHighest = headings.every(({ level = 1 }) => level > (first.level ?? 1));
  const isTitle =
    (isHighest && first.level === 1) || /^[\d. ]*(?:abstract|summary|introduction)\b/i.test(headings[0]?.text ?? "");
  return isTitle ? blocks.with(0, { ...first, role: "title", level: undefined }) : blocks;
}

function withoutKeywords(blocks: readonly Block[]): Found {
  const index = blocks.findIndex(({ text }) => KEYWORDS_HEADING.test(text) || keywordsIn(text));
  if (index < 0) return { blocks, keywords: [] };
  const onItsLine = keywordsIn(blocks[index].text);
  const listing = onItsLine ? [blocks[index]] : listAfter(blocks, index);
  const keywords = onItsLine ?? listing.flatMap(({ text }) => splitKeywords(text));
  const rest = blocks.filter((block, i) => i !== index && !listing.includes(block));
  if (listing.length !== 1 || keywords.length === 0) return { blocks: rest, keywords };
  const [line] = listing;
  const start = line.text.indexOf(keywords[0], onItsLine ? line.text.search(/[:—–]/) : 0);
  const end = line.text.replace(/ ?\.$/, "").length;
  return { blocks: rest, keywords, keywordsLine: { file: line.file, ...sourceSpan(line, { start, end }) } };
}

/** What stands under the heading "Keywords": one line, or an item for each. */
function listAfter(blocks: readonly Block[], heading: number): Block[] {
  const following = blocks.slice(heading + 1, heading + 1 + LONGEST_OPENING);
  const isList = ({ role, text }: Block): boolean =>
    role === "body" && splitKeywords(text).every(({ length }) => length <= LONGEST_KEYWORD);
  if (following.length > 0 && /[,;·•|]/.test(following[0].text)) return following.slice(0, 1).filter(isList);
  const end = following.findIndex((block) => !isList(block) || block.text.endsWith("."));
  return end < 0 ? following : following.slice(0, end);
}

/** "Abstract: We show ..." */
function withLabelledAbstract(blocks: readonly Block[]): readonly Block[] {
  const index = blocks
    .slice(0, LONGEST_OPENING)
    .findIndex(({ role, text }) => role === "body" && ABSTRACT_LABEL.test(text));
  if (index < 0) return blocks;
  const { text, starts, ends } = blocks[index];
  const from = text.length - text.replace(ABSTRACT_LABEL, "").length;
  const prose = { text: text.slice(from), starts: starts.subarray(from), ends: ends.subarray(from) };
  return blocks.with(index, { ...blocks[index], ...prose, role: "abstract" });
}

/** Leaves out the names and addresses under the title, and the notes to an editor above the heading "Abstract". */
function withoutByline(blocks: readonly Block[]): readonly Block[] {
  const start = blocks.findIndex(({ role }) => role !== "title");
  if (start <= 0) return blocks;
  const opening = blocks.slice(start, start + LONGEST_OPENING);
  const label = opening.findIndex(({ role, text }) => role === "heading" && /^abstract[:.]?$/i.test(text));
  const isPreamble = label >= 0 && opening.slice(0, label).every(({ text }) => text.length <= LONGEST_BYLINE);
  if (isPreamble) return blocks.toSpliced(start, label + (opening[label + 1]?.role === "abstract" ? 1 : 0));
  const end = opening.findIndex((block) => !isByline(block));
  return blocks.toSpliced(start, end < 0 ? opening.length : end);
}

/** Mostly capitalised words, with the commas, marks or words of a list of authors. */
function isByline({ role, text }: Block): boolean {
  if (role !== "body" || text.length > LONGEST_BYLINE) return false;
  const words = text.match(/\p{L}{2,}/gu)?.filter((word) => !/^(?:and|of|for|the|de|van|von|der)$/.test(word)) ?? [];
  const isCapitalised = words.filter((word) => /^\p{Ll}/u.test(word)).length <= words.length / 5;
  return isCapitalised && (AFFILIATION.test(text) || text.includes(GAP) || /,| and |\p{Lu}\. /u.test(text));
}
