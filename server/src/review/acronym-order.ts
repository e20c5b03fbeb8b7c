import type { Analysis } from "../analysis/analysis";
import { placeOf } from "../export/source";
import type { Block } from "../markup/block";
import type { Paper } from "../markup/paper";
import { type AcronymDefinition, acronymDefinitions } from "../terms/acronyms";
import { textOf } from "../terms/mentions";
import type { Occurrence } from "../terms/term";
import type { Finding, Fix } from "./hint";
import { inPlural, inSingular, isPlural, withCapitalsOf } from "./inflection";
import { reword } from "./rewording";

const WORD_WITH_CAPITAL = /[\p{L}\p{N}]*\p{Lu}[\p{L}\p{N}]*(?:-[\p{Lu}\p{N}][\p{L}\p{N}]*)*/gu;

/** Acronyms whose first use comes before any definition. So the abstract and each chapter may define one afresh. */
export function acronymsBeforeDefinition({ paper }: Analysis): Finding[] {
  const definitions = acronymDefinitions(paper.blocks);
  const awaited = new Map(definitions.toReversed().map((definition) => [definition.short, definition]));
  // The glossaries and acronym packages spell one out at its first use by themselves.
  for (const { short } of paper.acronyms) awaited.delete(short);
  const findings: Finding[] = [];
  for (const block of paper.blocks) {
    if (awaited.size === 0) break;
    for (const use of readsInOrder(block) ? capitalisedWords(block) : []) {
      const definition = awaited.get(inSingular(textOf(use))) ?? awaited.get(textOf(use));
      if (!definition) continue;
      awaited.delete(definition.short);
      if (definition.block !== block && !isExplained(use)) findings.push(finding(paper, use, definition));
    }
    for (const { short } of acronymDefinitions([block])) awaited.delete(short);
  }
  return findings;
}

/** A title or a heading has no room for a definition, and a caption is printed where its figure floats to. */
function readsInOrder({ role }: Block): boolean {
  return role === "abstract" || role === "body";
}

function capitalisedWords(block: Block): Occurrence[] {
  const words = [...block.text.matchAll(WORD_WITH_CAPITAL)];
  return words.map(({ 0: word, index }) => ({ block, start: index, end: index + word.length }));
}

/** In brackets, or before them, it is being explained in words that do not spell it. */
function isExplained({ block: { text }, start, end }: Occurrence): boolean {
  return (text[start - 1] === "(" && /[),;]/.test(text[end])) || text.startsWith(" (", end);
}

function finding(paper: Paper, use: Occurrence, definition: AcronymDefinition): Finding {
  const { short, long } = definition;
  return {
    phrase: short,
    place: placeOf(use),
    message: `${short} is used here before it is defined as "${long}".`,
    related: [{ place: placeOf(definition), message: `${short} is defined here` }],
    fixes: spellOut(paper, use, definition),
  };
}

function spellOut(paper: Paper, use: Occurrence, { short, long }: AcronymDefinition): Fix[] {
  const written = textOf(use);
  const { text } = use.block;
  // "a long short-term memory (LSTM)-based model" would not read.
  if (/[-/(]/.test(text[use.start - 1] ?? "") || /[-/)'’]/.test(text[use.end] ?? "")) return [];
  const name = isPlural(written) && written !== short ? inPlural(long) : inSingular(long);
  const spelled = `${withCapitalsOf(use, short, name)} (${written})`;
  const edits = reword(paper, use, spelled);
  return edits ? [{ title: `Define it here: ${spelled}`, edits }] : [];
}
