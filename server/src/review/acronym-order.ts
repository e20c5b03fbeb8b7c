import type { Analysis } from "../analysis/analysis";
import type { Pause } from "../analysis/pause";
import { expansionOf } from "../export/expansions";
import { inPlural, inSingular } from "../export/number";
import { placeOf } from "../export/source";
import type { Block } from "../markup/block";
import type { Paper } from "../markup/paper";
import { phraseKey } from "../phrases/key";
import { PhraseMatcher } from "../phrases/matcher";
import { sentenceAround } from "../phrases/sentences";
import { countWords } from "../phrases/words";
import { type AcronymDefinition, acronymDefinitions } from "../terms/acronyms";
import { textOf } from "../terms/mentions";
import type { Occurrence } from "../terms/term";
import { withCapitalsOf } from "./capitals";
import type { Finding, Fix } from "./hint";
import { reword } from "./rewording";

const WORD_WITH_CAPITAL = /(?<![\p{L}\p{N}])[\p{Ll}\p{N}]*\p{Lu}[\p{L}\p{N}]*(?:-[\p{Lu}\p{N}][\p{L}\p{N}]*)*/gu;

/** Acronyms whose first use comes before any definition. So the abstract and each chapter may define one afresh. */
export async function acronymsBeforeDefinition({ paper }: Analysis, pause: Pause): Promise<Finding[]> {
  const definitions = acronymDefinitions(paper.blocks);
  const awaited = new Map(definitions.toReversed().map((definition) => [definition.short, definition]));
  // The glossaries and acronym packages spell one out at its first use by themselves.
  for (const { short } of paper.acronyms) awaited.delete(short);
  const findings: Finding[] = [];
  // What is typed above the title, such as a note's text, is printed somewhere else.
  const title = paper.blocks.findIndex(({ role }) => role === "title");
  for (const block of paper.blocks.slice(Math.max(title, 0))) {
    if (awaited.size === 0) break;
    await pause();
    for (const use of readsInOrder(block) ? capitalisedWords(block) : []) {
      const definition = awaited.get(textOf(use)) ?? awaited.get(inSingular(textOf(use)));
      if (!definition || continuesName(use)) continue;
      awaited.delete(definition.short);
      if (!isExplained(use, definition)) findings.push(finding(paper, use, definition));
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

/** The CI of "Travis CI". */
function continuesName({ block, start }: Occurrence): boolean {
  return /\p{Ll},? \p{Lu}\p{L}* $/u.test(block.text.slice(Math.max(0, start - 30), start));
}

/** Its sentence holds the long form, or has it with brackets, or is too short to be one, as in a list of acronyms. */
function isExplained({ block: { text }, start, end }: Occurrence, { long }: AcronymDefinition): boolean {
  const span = sentenceAround(text, start);
  const sentence = text.slice(span.start, span.end);
  const isBracketed = (text[start - 1] === "(" && /[),;]/.test(text[end])) || text.startsWith(" (", end);
  return isBracketed || countWords(sentence) < 2 || new PhraseMatcher([phraseKey(long)]).find(sentence).length > 0;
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

function spellOut(paper: Paper, use: Occurrence, definition: AcronymDefinition): Fix[] {
  const written = textOf(use);
  const { text } = use.block;
  // "a long short-term memory (LSTM)-based model" would not read.
  if (/[-/(]/.test(text[use.start - 1] ?? "") || /[-/)'’]/.test(text[use.end] ?? "")) return [];
  const long = expansionOf(definition, paper.blocks);
  const spelled = `${withCapitalsOf(use, written, written === definition.short ? long : inPlural(long))} (${written})`;
  const edits = reword(paper, use, spelled);
  return edits ? [{ title: `Define it here: ${spelled}`, edits }] : [];
}
