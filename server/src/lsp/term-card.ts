import { rangeOf } from "../analysis/lines";
import { readable } from "../analysis/outline";
import { introductionOf } from "../export/definitions";
import { escapeMarkdown } from "../export/markdown-text";
import { placeOf } from "../export/source";
import { nameWithAcronym, percent } from "../export/summary";
import type { Role } from "../markup/block";
import type { Paper } from "../markup/paper";
import { nameOf } from "../markup/uris";
import type { Occurrence, Term } from "../terms/term";
import type { TermInPaper, Vocabulary } from "./vocabulary";

interface Link {
  readonly text: string;
  readonly target: string;
}

/** What a hover says of a term, as plain text. */
export interface Card {
  readonly definition?: { readonly sentence: string; readonly where: Link };
  readonly name: string;
  readonly facts: readonly string[];
  readonly firstUse?: Link;
  /** The headings, then a row for each topic. Empty until there is text enough. */
  readonly table: readonly (readonly string[])[];
  readonly remark?: string;
}

/** The rank and the topics are those of the `vocabulary`. Where it is introduced is told from the `widest` text read. */
export function cardOf(term: Term, vocabulary: Vocabulary, widest: TermInPaper): Card {
  const { provisional, topics } = vocabulary;
  const { occurrence, sentence, defines } = introductionOf(widest.term, widest.paper);
  const { occurrences } = widest.term;
  const first = occurrences.find(({ block }) => block.role !== "title") ?? occurrences[0];
  const isUnlikely = topics.length > 0 && topics[0].probability <= 0.5;
  return {
    definition: defines ? { sentence, where: linkTo(occurrence, widest.paper) } : undefined,
    name: nameWithAcronym(term),
    facts: factsOf(term, vocabulary, occurrences.length),
    firstUse: provisional ? undefined : linkTo(first, widest.paper),
    table: topics.length > 0 ? topicTable(term, vocabulary) : [],
    remark: isUnlikely ? "No topic is likely. These are the nearest." : undefined,
  };
}

function factsOf(term: Term, { terms, established, provisional, part }: Vocabulary, usesInAll: number): string[] {
  const type = term.type && term.typeIsSure ? [term.type] : [];
  if (provisional) return [...type, "still reading…"];
  const rank = `${ordinal(terms.indexOf(term) + 1)} key term${part === "paper" ? "" : ` of the ${part}`}`;
  const uses = term.occurrences.length;
  const count = usesInAll > uses ? `${times(uses)} (${usesInAll} in the whole work)` : times(uses);
  return [...(term.pinned ? ["pinned"] : established ? [rank] : []), ...type, count];
}

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

function ordinal(rank: number): string {
  return `${rank}${SUFFIXES[ORDINALS.select(rank)] ?? "th"}`;
}

function times(count: number): string {
  return count === 1 ? "once" : `${count} times`;
}

/** Editors open `#L3,5` at line 3, column 5. */
function linkTo(occurrence: Occurrence, paper: Paper): Link {
  const { start } = rangeOf(paper, placeOf(occurrence));
  return {
    text: sectionName(occurrence, paper),
    target: `${occurrence.block.file}#L${start.line + 1},${start.character + 1}`,
  };
}

function sectionName({ block }: Occurrence, { blocks }: Paper): string {
  if (block.role === "title") return "the title";
  // A selection's blocks are clipped copies, so the block is found by its place.
  const at = blocks.findIndex(({ file, offset }) => file === block.file && offset === block.offset);
  // A paragraph that only stands in for the abstract is known to the writer by the heading just above it.
  const isAbove = (role: Role): boolean => (block.role === "abstract" ? role !== "abstract" : role === "heading");
  const above = blocks.findLast(({ role }, i) => i <= at && isAbove(role));
  if (above?.role === "heading") return readable(above.text);
  return block.role === "abstract" ? "the abstract" : nameOf(block.file);
}

const LONGEST_BAR = 5;

/** In a long paper each term has a small share, so bars compare a term's topics, and small figures get a third digit. */
function topicTable({ relevance }: Term, { topics, part }: Vocabulary): string[][] {
  const largest = Math.max(...relevance.map(Math.abs));
  const rows = topics.map(({ name, probability }, i) => {
    const bar = "▇".repeat(relevance[i] > 0 ? Math.round((LONGEST_BAR * relevance[i]) / largest) : 0);
    const figure = `${relevance[i] < 0 ? "−" : "+"}${Math.abs(relevance[i]).toFixed(largest < 0.1 ? 3 : 2)}`;
    return [name, percent(probability), `${bar} ${figure}`.trim()];
  });
  return [["topic", `the ${part}`, "this term's relevance"], ...rows];
}

/** The `gutter` follows each cell of the table but the last of its row. */
export function markdownCard({ definition, name, facts, firstUse, table, remark }: Card, gutter: string): string {
  const link = ({ text, target }: Link, lead = ""): string => `[${lead}${escapeMarkdown(text)}](${target})`;
  const rows = table.map((cells) => `| ${cells.map(escapeMarkdown).join(`${gutter} | `)} |`);
  return paragraphs([
    definition && `“${escapeMarkdown(definition.sentence)}” — ${link(definition.where)}`,
    [`**${escapeMarkdown(name)}**`, ...facts, ...(firstUse ? [link(firstUse, "first used in ")] : [])].join(" · "),
    rows.length > 0 ? rows.toSpliced(1, 0, "| :-- | --: | :-- |").join("\n") : undefined,
    remark,
  ]);
}

export function plainCard({ definition, name, facts, firstUse, table, remark }: Card): string {
  const padded = (cell: string, column: number): string =>
    cell.padEnd(Math.max(...table.map((row) => row[column].length)));
  return paragraphs([
    definition && `“${definition.sentence}” — ${definition.where.text}`,
    [name, ...facts, ...(firstUse ? [`first used in ${firstUse.text}`] : [])].join(" · "),
    table.map((cells) => cells.map(padded).join("  ").trimEnd()).join("\n"),
    remark,
  ]);
}

function paragraphs(parts: readonly (string | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
