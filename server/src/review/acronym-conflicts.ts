import type { Analysis } from "../analysis/analysis";
import { inPlural, inSingular, isPlural } from "../export/number";
import { placeOf } from "../export/source";
import { stemsOf } from "../export/varied";
import type { Block } from "../markup/block";
import type { Paper } from "../markup/paper";
import { type AcronymDefinition, acronymDefinitions } from "../terms/acronyms";
import type { Finding, Fix } from "./hint";
import { reword } from "./rewording";

/** All the definitions that pair one short form with one meaning. */
interface Pairing {
  readonly short: string;
  /** The stems of the long form, joined, so that "Small-Angle" and "small angle" are one expansion. */
  readonly meaning: string;
  readonly definitions: AcronymDefinition[];
}

const BRACKETED = / \(([\p{L}\p{N}-]{2,12})\)/gu;

/** One acronym with two expansions, or two acronyms with one. The hint stands at the rarer pairing. */
export function acronymConflicts({ paper }: Analysis): Finding[] {
  const spelled = acronymDefinitions(paper.blocks);
  const firsts = new Map(spelled.toReversed().map(({ short, long }) => [short, long]));
  const pairings = pairingsOf([...spelled, ...paper.blocks.flatMap((block) => misspelledIn(block, firsts))], firsts);
  return pairings.flatMap((odd, i) => {
    const usual = pairings.slice(0, i).find(({ short, meaning }) => short === odd.short || meaning === odd.meaning);
    return usual ? [finding(paper, odd, usual)] : [];
  });
}

/** The commonest first, and else the earliest. */
function pairingsOf(definitions: readonly AcronymDefinition[], longForms: ReadonlyMap<string, string>): Pairing[] {
  const pairings: Pairing[] = [];
  for (const definition of definitions) {
    const { short, long } = definition;
    // "Aggregated ACI" is "Aggregated Adaptive Conformal Inference".
    const meaning = stemsOf(long.replace(/[^ -]+/g, (word) => longForms.get(word) ?? word)).join("");
    // In "least squares regression (LS)" the last word is no part of the expansion.
    const same = pairings.find(
      (other) => other.short === short && (other.meaning.startsWith(meaning) || meaning.startsWith(other.meaning)),
    );
    if (same) same.definitions.push(definition);
    else pairings.push({ short, meaning, definitions: [definition] });
  }
  return pairings.sort((a, b) => b.definitions.length - a.definitions.length);
}

/** A known acronym in brackets after words that miss spelling it by one letter: a word was dropped or mistaken. */
function misspelledIn(block: Block, longForms: ReadonlyMap<string, string>): AcronymDefinition[] {
  return [...block.text.matchAll(BRACKETED)].flatMap(({ 0: bracketed, 1: written, index }) => {
    const short = inSingular(written);
    const end = index + bracketed.length;
    const right = longForms.get(short);
    if (!right || acronymDefinitions([block]).some((definition) => definition.end === end)) return [];
    const long = nearlyAs(right, block.text.slice(Math.max(0, index - 2 * right.length), index));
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

function finding(paper: Paper, rarer: Pairing, commoner: Pairing): Finding {
  const [odd, usual] = [rarer.definitions[0], commoner.definitions[0]];
  const isOneAcronym = odd.short === usual.short;
  return {
    phrase: odd.short,
    place: placeOf(odd),
    message: isOneAcronym
      ? `${odd.short} stands for "${odd.long}" here, but for "${usual.long}" elsewhere.`
      : `"${odd.long}" is shortened to ${odd.short} here, but to ${usual.short} elsewhere.`,
    related: [{ place: placeOf(usual), message: `${usual.long} (${usual.short})` }],
    fixes:
      isOneAcronym && areWordingsOfOneThing(odd.long, usual.long)
        ? [...expandAs(paper, rarer, usual.long), ...expandAs(paper, commoner, odd.long)]
        : [],
  };
}

/** Only then is there a safe fix. Two things that share an acronym need a new acronym. */
function areWordingsOfOneThing(a: string, b: string): boolean {
  const stems = stemsOf(a);
  return 2 * stemsOf(b).filter((stem) => stems.includes(stem)).length > stems.length;
}

function expandAs(paper: Paper, { definitions }: Pairing, wording: string): Fix[] {
  const edits = definitions.flatMap(({ block, long, start: from }) => {
    const start = block.text.indexOf(long, from);
    const inNumber = isPlural(long) ? inPlural(wording) : inSingular(wording);
    return reword(paper, { block, start, end: start + long.length }, inCaseOf(long, inNumber)) ?? [];
  });
  return edits.length > 0 ? [{ title: `Expand it as "${wording}" throughout`, edits }] : [];
}

/** The words that two wordings share keep the capitals that they have here. */
function inCaseOf(old: string, wording: string): string {
  const written = new Map(old.match(/\p{L}+/gu)?.map((word) => [word.toLowerCase(), word]));
  return wording.replace(/\p{L}+/gu, (word) => written.get(word.toLowerCase()) ?? word);
}
