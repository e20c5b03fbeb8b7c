import type { Block, Role } from "../block";
import { withAbstract, withoutBackMatter } from "../sections";

const LONGEST_COVER_LINE = 150;
/** A title page, a dedication and a list of authors come to no more blocks than this. */
const FRONT_BLOCKS = 60;
const ABSTRACT_LABEL = /^abstract[.:]?$/i;
const RUN_IN_ABSTRACT = /^abstract ?[.:—–] ?(?=\S)/i;
const THANKS = /^acknowledge?ments?(?:[.:]?$|( ?[.:—–] ?\S))/i;
const LOWEST_HEADING = 5;

/** The paper's blocks, once what the author set by hand has the roles that commands would have given it. */
export function arranged(printed: readonly Block[], largeBlocks: ReadonlySet<Block>): readonly Block[] {
  const blocks = withOneTitle(withLabels(printed));
  return withAbstract(withoutBackMatter(withoutCover(blocks, largeBlocks)));
}

/** A bold "Abstract" or "Acknowledgments" is a heading, on a line of its own or run into its paragraph. */
function withLabels(blocks: readonly Block[]): Block[] {
  const lacksAbstract = !blocks.some(({ role }) => role === "abstract");
  const firstHeading = blocks.findIndex(({ role }) => role === "heading");
  const frontEnd = Math.min(FRONT_BLOCKS, firstHeading < 0 ? Infinity : firstHeading);
  return blocks.flatMap((block, i) => {
    if (block.role !== "body" || !/^a/i.test(block.text)) return block;
    const thanks = THANKS.exec(block.text);
    if (thanks) return thanks[1] ? [] : recast(block, "heading", LOWEST_HEADING);
    if (!lacksAbstract || i >= frontEnd) return block;
    if (ABSTRACT_LABEL.test(block.text)) return recast(block, "heading", LOWEST_HEADING);
    const label = RUN_IN_ABSTRACT.exec(block.text)?.[0].length;
    return label ? recast(block, "abstract", undefined, label) : block;
  });
}

/** A second title, as a supplement has, heads a section. */
function withOneTitle(blocks: readonly Block[]): Block[] {
  const first = blocks.findIndex(({ role }) => role === "title");
  const past = blocks.findIndex(({ role }, i) => i > first && role === "heading");
  return blocks.map((block, i) =>
    block.role === "title" && past >= 0 && i > past ? recast(block, "heading", 1) : block,
  );
}

/** Before the abstract or the first heading, short lines in capitals are names and places. A large one is the title. */
function withoutCover(blocks: readonly Block[], largeBlocks: ReadonlySet<Block>): readonly Block[] {
  const end = blocks.findIndex(({ role }) => role === "heading" || role === "abstract");
  if (end < 0 || end > FRONT_BLOCKS) return blocks;
  const front = blocks.slice(0, end);
  const title = blocks.some(({ role }) => role === "title") ? undefined : front.find((block) => largeBlocks.has(block));
  const kept = front.flatMap((block) => (block === title ? recast(block, "title") : isCoverLine(block) ? [] : block));
  return [...kept, ...blocks.slice(end)];
}

function isCoverLine({ role, text }: Block): boolean {
  if (role !== "body" || text.length > LONGEST_COVER_LINE) return false;
  const words = text.match(/\p{L}{4,}/gu) ?? [];
  const capitalised = words.filter((word) => /^\p{Lu}/u.test(word));
  return capitalised.length > words.length * (text.endsWith(".") ? 0.8 : 0.5) && words.length > 0;
}

/** A block keeps its identity from one reading to the next, since later stages remember their work by it. */
const recastBlocks = new WeakMap<Block, Block>();

/** The block in another role, less its first `from` characters. */
function recast(block: Block, role: Role, level?: number, from = 0): Block {
  const known = recastBlocks.get(block);
  if (known?.role === role) return known;
  const prose = { text: block.text.slice(from), starts: block.starts.subarray(from), ends: block.ends.subarray(from) };
  const changed = { ...block, ...prose, role, level };
  recastBlocks.set(block, changed);
  return changed;
}
