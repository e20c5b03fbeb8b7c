import type { Block, Role } from "../block";
import { withAbstract, withoutBackMatter } from "../sections";
import { blockOf } from "./page";

const LONGEST_COVER_LINE = 200;
/** A title page, a dedication and a list of authors come to no more blocks than this. */
const FRONT_BLOCKS = 60;
const ABSTRACT_LABEL = /^abstract[.:]?$/i;
const RUN_IN_ABSTRACT = /^abstract ?[.:—–] ?(?=\S)/i;
const THANKS = /^acknowledge?ments?(?:[.:]?$|( ?[.:—–] ?\S))/i;
const LOWEST_HEADING = 5;

/** The paper's blocks, once what the author set by hand has the roles that commands would have given it. */
export function arranged(printed: readonly Block[], largeBlocks: ReadonlySet<Block>): readonly Block[] {
  return withAbstract(withoutBackMatter(withoutCover(withLabels(printed), largeBlocks)));
}

/** A bold "Abstract" or "Acknowledgments" is a heading, on a line of its own or run into its paragraph. */
function withLabels(blocks: readonly Block[]): Block[] {
  const lacksAbstract = !blocks.some(({ role }) => role === "abstract");
  const labelled: Block[] = [];
  let hasTitle = false;
  let isFront = true;
  for (const block of blocks) {
    const { role, text } = block;
    isFront &&= role !== "heading";
    // A second title, as a supplement has, heads a section.
    if (role === "title") labelled.push(hasTitle && !isFront ? recast(block, "heading", 1) : block);
    else if (role !== "body" || text[0] !== "A") labelled.push(block);
    else labelled.push(...withLabel(block, lacksAbstract && isFront));
    hasTitle ||= role === "title";
  }
  return labelled;
}

function withLabel(block: Block, mayBeAbstract: boolean): Block[] {
  const thanks = THANKS.exec(block.text);
  if (thanks) return thanks[1] ? [] : [recast(block, "heading", LOWEST_HEADING)];
  if (mayBeAbstract && ABSTRACT_LABEL.test(block.text)) return [recast(block, "heading", LOWEST_HEADING)];
  const label = mayBeAbstract ? RUN_IN_ABSTRACT.exec(block.text)?.[0].length : undefined;
  return [label ? recast(block, "abstract", undefined, label) : block];
}

/**
 * Before the abstract or the first heading, short lines in capitals are names and places, and a large one is the title.
 * In a book, anything short there is its copyright or its dedication.
 */
function withoutCover(blocks: readonly Block[], largeBlocks: ReadonlySet<Block>): readonly Block[] {
  const end = blocks.findIndex(({ role }) => role === "heading" || role === "abstract");
  if (end < 0 || end > FRONT_BLOCKS) return blocks;
  const front = blocks.slice(0, end);
  const hasTitle = blocks.some(({ role }) => role === "title");
  const title = hasTitle ? undefined : front.find((block) => largeBlocks.has(block));
  const isBook = (hasTitle || title) && blocks.some(({ level }) => level === 0);
  const isCover = (block: Block): boolean =>
    block.role === "body" && block.text.length <= LONGEST_COVER_LINE && (Boolean(isBook) || isCapitalised(block.text));
  const kept = front.flatMap((block) => (block === title ? recast(block, "title") : isCover(block) ? [] : block));
  return [...kept, ...blocks.slice(end)];
}

function isCapitalised(text: string): boolean {
  const words = text.match(/\p{L}{4,}/gu) ?? [];
  const capitalised = words.filter((word) => /^\p{Lu}/u.test(word));
  return capitalised.length > words.length * (text.endsWith(".") ? 0.8 : 0.5);
}

/** A block keeps its identity from one reading to the next, since later stages remember their work by it. */
const recastBlocks = new WeakMap<Block, Block>();

/** The block in another role, less its first `from` characters. */
function recast(block: Block, role: Role, level?: number, from = 0): Block {
  const known = recastBlocks.get(block);
  if (known?.role === role) return known;
  const prose = { text: block.text.slice(from), starts: block.starts.subarray(from), ends: block.ends.subarray(from) };
  const changed = blockOf(prose, { role, level }, block.file, block.offset);
  recastBlocks.set(block, changed);
  return changed;
}
