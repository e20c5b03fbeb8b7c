import type { Block } from "../markup/block";
import type { Acronym } from "../markup/paper";
import type { ModelInfo } from "../model/model";
import { acronymDefinitions } from "./acronyms";
import { type Mention, mentionsOf, type ReadPassage } from "./mentions";
import type { TermRules } from "./term";
import { type PaperTopics, paperTopics } from "./topics";
import { VariantGroups, type Variants } from "./variants";

/** Passages that the model has read: a paper's, or any of them. */
export interface ReadText {
  readonly passages: readonly ReadPassage[];
  /** Those that the markup declares, or that are defined outside the passages. */
  readonly acronyms: readonly Acronym[];
  readonly rules: TermRules;
}

/** Awaited every few milliseconds of work, so that a server can answer requests. It may throw to cancel. */
export type Pause = () => Promise<void>;

/** A text's terms before they are ranked. */
export interface Survey {
  readonly terms: readonly Variants[];
  readonly blocks: readonly Block[];
  readonly words: number;
  readonly foreignWords: number;
  readonly topics: PaperTopics;
  /** For a term of several words, the terms inside it. */
  readonly parts: ReadonlyMap<Variants, readonly Variants[]>;
}

const PASSAGES_PER_PAUSE = 16;

export async function surveyText(
  text: ReadText,
  info: Pick<ModelInfo, "topics" | "neutral" | "exclusive">,
  pause?: Pause,
): Promise<Survey> {
  const { passages, acronyms, rules } = text;
  const blocks = [...new Set(passages.flatMap(({ passage }) => passage.parts.map(({ block }) => block)))];
  const groups = new VariantGroups([...acronyms, ...acronymDefinitions(blocks)], rules);
  const parts = new Map<Variants, Variants[]>();
  const words = passages.reduce((sum, { reading }) => sum + reading.words, 0);
  const foreignWords = passages.reduce((sum, { reading }) => sum + reading.foreignWords, 0);
  const isTrusted = ({ reading }: ReadPassage): boolean => 2 * foreignWords <= words || isClearlyEnglish(reading);
  let wordsBefore = 0;
  for (const [i, passage] of passages.entries()) {
    if (i % PASSAGES_PER_PAUSE === 0) await pause?.();
    const mentions = isTrusted(passage) ? mentionsOf(passage, wordsBefore) : [];
    const terms = mentions.map((mention) => groups.add(mention));
    terms.forEach(
      (term, at) =>
        parts.has(term) ||
        parts.set(
          term,
          inside(mentions, at).map((part) => terms[part]),
        ),
    );
    wordsBefore += passage.reading.words;
  }
  return {
    terms: groups.all(),
    blocks,
    words,
    foreignWords,
    topics: paperTopics(passages.filter(isTrusted), info),
    parts,
  };
}

/** In a paper in another language, a heading or a table cell that gave no sign is in that language too. */
function isClearlyEnglish({ words, foreignWords }: ReadPassage["reading"]): boolean {
  return words - foreignWords >= 40 && 4 * foreignWords < words;
}

/** Mentions stand by start and then by end, so those inside one are its neighbours. */
function inside(mentions: readonly Mention[], at: number): number[] {
  const { block, start, end } = mentions[at];
  const found: number[] = [];
  for (let i = at - 1; mentions[i]?.block === block && mentions[i].start === start; i--) found.push(i);
  for (let i = at + 1; mentions[i]?.block === block && mentions[i].start < end; i++)
    if (mentions[i].end <= end) found.push(i);
  return found;
}
