import type { Block } from "./block";

const THANKS = String.raw`acknowledge?ments?|acknowlegements?|funding(?: (?:information|sources?|statement))?|financial support`;
const SOURCES = String.raw`references(?: cited)?|bibliography|(?:literature|works) cited`;
const AUTHORS = String.raw`(?:authors?['’]?s?['’]? |credit authorship )(?:contributions?(?: statement)?|information|biograph(?:y|ies))|about the authors?|authors?|affiliations?|correspondence`;
const INTERESTS = String.raw`(?:declarations? of )?(?:competing (?:financial )?interests?|conflicts? of interests?)(?: statement)?|disclosures?`;
const NOT_THE_WORK = `(?:${THANKS}|${SOURCES}|${AUTHORS}|${INTERESTS})`;
const BACK_MATTER = new RegExp(
  `^(?:${NOT_THE_WORK}|(?:${THANKS})(?:,| and| &) .*|.* (?:and|&) acknowledge?ments?)$`,
  "i",
);

const STOCK_SECTION =
  /^(?:abstract|summary|preface|introduction|background|related work|(?:materials and )?methods?|materials|results|discussion|conclusions?)$/i;

/** Whether a heading opens thanks, a bibliography or facts about the authors: text that is not about the subject. */
export function isBackMatter(heading: string): boolean {
  return BACK_MATTER.test(bareHeading(heading));
}

/** Whether a heading is one that any paper may have, and so is no title. */
export function isNamedSection(heading: string): boolean {
  return STOCK_SECTION.test(bareHeading(heading)) || isBackMatter(heading);
}

/** Leaves out each section of back matter with its subsections. */
export function withoutBackMatter(blocks: readonly Block[]): Block[] {
  let skippedLevel: number | undefined;
  return blocks.filter(({ role, text, level = 1 }) => {
    if (role === "heading" && (skippedLevel === undefined || level <= skippedLevel || opensAppendix(text))) {
      skippedLevel = isBackMatter(text) ? level : undefined;
    }
    // Journals ask for all the figures at the end, with no heading of their own.
    return skippedLevel === undefined || role === "title" || role === "caption";
  });
}

/**
 * Where the markup names no abstract, the Abstract section is it, else the Summary section that opens the paper,
 * else the opening paragraph. The word "Abstract" is a label and not prose, so that heading is left out.
 */
export function withAbstract(blocks: readonly Block[]): readonly Block[] {
  if (blocks.some((block) => block.role === "abstract")) return blocks;
  const label = blocks.findIndex((block) => isHeading(block, /^abstract$/i));
  const heading = label >= 0 ? label : openingSummary(blocks);
  const marked = [...blocks];
  let at = 0;
  for (const block of heading >= 0 ? sectionBody(blocks, heading) : openingParagraph(blocks)) {
    marked[(at = blocks.indexOf(block, at))] = asAbstract(block);
  }
  return label >= 0 ? marked.toSpliced(label, 1) : marked;
}

/** A Summary further on closes a paper or a chapter. */
function openingSummary(blocks: readonly Block[]): number {
  const firstHeadings = blocks.filter((block) => block.role === "heading").slice(0, 3);
  const summary = firstHeadings.find((block) => isHeading(block, /^(?:executive )?summary$|^introduction$/i));
  return summary && /summary/i.test(summary.text) ? blocks.indexOf(summary) : -1;
}

/** An abstract may have parts under headings of their own. If it has none, it ends with its file. */
function sectionBody(blocks: readonly Block[], heading: number): Block[] {
  const { file, level = 1 } = blocks[heading];
  const body: Block[] = [];
  for (const block of blocks.slice(heading + 1)) {
    const ends = block.role === "heading" ? body.length > 0 || (block.level ?? 1) <= level : block.file !== file;
    if (ends) break;
    if (block.role === "body") body.push(block);
  }
  return body;
}

const SHORTEST_PARAGRAPH = 80;

/** A date or a line of names may stand before it. A preface tells of the book's making, and not of its subject. */
function openingParagraph(blocks: readonly Block[]): Block[] {
  const firstHeading = blocks.find(({ role }) => role === "heading");
  const hasPreface = firstHeading && isHeading(firstHeading, /^(?:preface|foreword)$/i);
  const start = hasPreface ? blocks.findIndex((block) => isHeading(block, /^introduction$/i)) : 0;
  const body = blocks
    .slice(Math.max(0, start))
    .filter((block) => block.role === "body")
    .slice(0, 5);
  const opening = body.find((block) => block.text.length >= SHORTEST_PARAGRAPH) ?? body.at(0);
  return opening ? [opening] : [];
}

/** A block keeps its identity from one reading to the next, in either role: caches are keyed by it. */
const abstracts = new WeakMap<Block, Block>();

function asAbstract(block: Block): Block {
  const abstract = abstracts.get(block) ?? { ...block, role: "abstract" };
  abstracts.set(block, abstract);
  return abstract;
}

function isHeading(block: Block, name: RegExp): boolean {
  return block.role === "heading" && name.test(bareHeading(block.text));
}

function opensAppendix(heading: string): boolean {
  return /^(?:appendi|supplement)/i.test(bareHeading(heading));
}

/** A heading without its number and its closing punctuation. */
function bareHeading(heading: string): string {
  return heading.replace(/^(?:[\d.]+|[IVX]+\.|[A-Z]\.) /, "").replace(/ ?[.:]$/, "");
}
