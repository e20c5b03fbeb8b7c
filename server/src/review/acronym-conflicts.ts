import type { Analysis } from "../analysis/analysis";
import { placeOf } from "../export/source";
import { stemsOf } from "../export/varied";
import type { Block } from "../markup/block";
import type { Paper } from "../markup/paper";
import { type AcronymDefinition, acronymDefinitions } from "../terms/acronyms";
import type { Finding, Fix } from "./hint";
import { inPlural, inSingular, isPlural, withCapitalsOf } from "./inflection";
import { reword } from "./rewording";

interface Definition extends AcronymDefinition {
  /** The stems of its long form, so that "Small-Angle" and "small angle" are one expansion. */
  readonly meaning: string;
}

const BRACKETED = / \(([\p{L}\p{N}-]{2,12})\)/gu;

/** One acronym with two expansions, or two acronyms with one. The hint stands at the rarer pairing. */
export function acronymConflicts({ paper }: Analysis): Finding[] {
  const spelled = acronymDefinitions(paper.blocks);
  const definitions = [...spelled, ...paper.blocks.flatMap((block) => misspelledIn(block, spelled))].map(
    (definition) => ({ ...definition, meaning: stemsOf(definition.long).join("") }),
  );
  const pairings = byFrequency(definitions);
  return pairings.flatMap((odd, i) => {
    const better = pairings.slice(0, i);
    const usual =
      better.find(({ short }) => short === odd.short) ??
      better.find(({ short, meaning }) => meaning === odd.meaning && short !== odd.short);
    return usual ? [finding(paper, odd, usual)] : [];
  });
}

/** One definition for each pairing of the two forms, the commonest first and else the earliest. */
function byFrequency(definitions: readonly Definition[]): Definition[] {
  const pairings = new Map<string, Definition[]>();
  for (const definition of definitions) {
    const pairing = `${definition.short} ${definition.meaning}`;
    pairings.set(pairing, [...(pairings.get(pairing) ?? []), definition]);
  }
  return [...pairings.values()].sort((a, b) => b.length - a.length).map(([first]) => first);
}

/** A known acronym in brackets after words that miss spelling it by one letter: a word was dropped or mistaken. */
function misspelledIn(block: Block, known: readonly AcronymDefinition[]): AcronymDefinition[] {
  return [...block.text.matchAll(BRACKETED)].flatMap(({ 0: bracketed, 1: written, index }) => {
    const short = inSingular(written);
    const end = index + bracketed.length;
    const right = known.find((definition) => definition.short === short);
    if (!right || acronymDefinitions([block]).some((definition) => definition.end === end)) return [];
    const long = nearlyAs(right.long, block.text.slice(Math.max(0, index - 2 * right.long.length), index));
    return long ? [{ short, long, block, start: index - long.length, end }] : [];
  });
}

/** The end of `text`, if it opens as `long` does and differs from it by one word out of at least three. */
function nearlyAs(long: string, text: string): string | undefined {
  const wanted = stemsOf(long.replace(/\b\p{L}-/gu, ""));
  const endings = [...text.matchAll(/(?<=^| )\p{L}/gu)].map(({ index }) => text.slice(index)).reverse();
  const ending = endings.find((words) => stemsOf(words.split(" ")[0])[0] === wanted[0]);
  if (ending === undefined || wanted.length < 3 || /[^\p{L}\p{N} -]/u.test(ending)) return undefined;
  const found = stemsOf(ending.replace(/\b\p{L}-/gu, ""));
  const missing = wanted.filter((stem) => !found.includes(stem));
  return missing.length === 1 && found.length <= wanted.length ? ending : undefined;
}

function finding(paper: Paper, odd: Definition, usual: Definition): Finding {
  const message =
    odd.short === usual.short
      ? `${odd.short} stands for "${odd.long}" here, but for "${usual.long}" elsewhere.`
      : `"${odd.long}" is shortened to ${odd.short} here, but to ${usual.short} elsewhere.`;
  return {
    phrase: odd.short,
    place: placeOf(odd),
    message,
    related: [{ place: placeOf(usual), message: `${usual.long} (${usual.short})` }],
    fixes: odd.short === usual.short ? sameExpansion(paper, odd, usual) : [],
  };
}

/** Safe only where the two are wordings of one thing. Two things that share an acronym need a new acronym. */
function sameExpansion(paper: Paper, odd: Definition, usual: Definition): Fix[] {
  const stems = stemsOf(usual.long);
  if (2 * stemsOf(odd.long).filter((stem) => stems.includes(stem)).length <= stems.length) return [];
  const start = odd.block.text.indexOf(odd.long, odd.start);
  const use = { block: odd.block, start, end: start + odd.long.length };
  const long = isPlural(odd.long) ? inPlural(usual.long) : inSingular(usual.long);
  const edits = reword(paper, use, withCapitalsOf(use, odd.long.toLowerCase(), inCaseOf(odd.long, long)));
  return edits ? [{ title: `Change to "${inCaseOf(odd.long, long)}"`, edits }] : [];
}

/** The words that two wordings share keep the capitals that they have here. */
function inCaseOf(old: string, wording: string): string {
  const written = new Map(old.match(/\p{L}+/gu)?.map((word) => [word.toLowerCase(), word]));
  return wording.replace(/\p{L}+/gu, (word) => written.get(word.toLowerCase()) ?? word);
}
