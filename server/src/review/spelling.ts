import type { Analysis } from "../analysis/analysis";
import { endsPhrase } from "../export/definitions";
import { inPlural, inSingular, isPlural } from "../export/number";
import { placeOf } from "../export/source";
import type { Block } from "../markup/block";
import type { Paper } from "../markup/paper";
import { phraseKey } from "../phrases/key";
import { singular } from "../phrases/singular";
import { textOf } from "../terms/mentions";
import type { Occurrence } from "../terms/term";
import { isHeading, opensSentence, withCapitalsOf } from "./capitals";
import type { Finding, Fix } from "./hint";
import { reword } from "./rewording";

/** How a use is spelled in one respect; nothing where it does not tell. */
type Respect = (use: Occurrence) => string | undefined;

const TOP_TERMS = 1000;
const DASHES = /[-‐‑–]/g;

function plainSpelling(use: Occurrence): string {
  return textOf(use)
    .replace(DASHES, "-")
    .replaceAll("’", "'")
    .replace(/[\p{L}\p{N}]+/gu, singular);
}

/** "data set" and "dataset"; "behaviour" and "behavior". */
const letters: Respect = (use) => plainSpelling(use).toLowerCase().replaceAll("-", " ");

/** Before a noun a compound rightly gains a hyphen, as in "machine-learning model", so only nouns are compared. */
const hyphens: Respect = (use) => (endsPhrase(use) ? plainSpelling(use).toLowerCase() : undefined);

/** "X-ray" and "X-Ray"; "GitHub" and "Github". */
const innerCapitals: Respect = (use) => {
  const word = plainSpelling(use);
  const tells =
    /^\p{Lu}\S*\p{Ll}\S*$/u.test(word) && !isHeading(use.block) && !(/^\S\S+-/.test(word) && opensSentence(use));
  return tells ? word : undefined;
};

/** Terms that are spelled in two ways. Each difference is told once, at the shortest term that shows it. */
export function spellings({ paper, terms }: Analysis): Finding[] {
  const told = new Map<Block, Occurrence[]>();
  const isTold = ({ block, start, end }: Occurrence): boolean =>
    told.get(block)?.some((other) => other.start < end && start < other.end) ?? false;
  const findings: Finding[] = [];
  for (const uses of namesOf(terms.slice(0, TOP_TERMS).flatMap(({ occurrences }) => occurrences))) {
    const untold = uses.filter((use) => !isTold(use));
    const ways = [letters, hyphens, innerCapitals]
      .map((respect) => grouped(untold, respect))
      .find(({ length }) => length > 1);
    if (!ways) continue;
    const [usual, ...others] = ways;
    for (const use of others.flat()) told.set(use.block, [...(told.get(use.block) ?? []), use]);
    findings.push(...others.map((odd) => finding(paper, odd, usual)));
  }
  return findings;
}

/** An acronym and a merged name are other names of a term, not other spellings. Shortest first. */
function namesOf(uses: readonly Occurrence[]): Occurrence[][] {
  const length = ([first]: readonly Occurrence[]): number => first.end - first.start;
  return grouped(uses, (use) => phraseKey(textOf(use))).sort((a, b) => length(a) - length(b));
}

/** The commonest first. */
function grouped(uses: readonly Occurrence[], respect: Respect): Occurrence[][] {
  const groups = new Map<string | undefined, Occurrence[]>();
  for (const use of uses) {
    const way = respect(use);
    if (way !== undefined) (groups.get(way) ?? groups.set(way, []).get(way))?.push(use);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

function finding(paper: Paper, odd: readonly Occurrence[], usual: readonly Occurrence[]): Finding {
  const [oddName, usualName] = [nameOf(odd), nameOf(usual)];
  return {
    phrase: usualName,
    place: placeOf(odd[0]),
    message: `"${oddName}" (${times(odd)}) is also spelled "${usualName}" (${times(usual)}).`,
    related: [...odd.slice(1), usual[0]].map((use) => ({ place: placeOf(use), message: textOf(use) })),
    fixes: [...respelling(paper, odd, usualName), ...respelling(paper, usual, oddName)],
  };
}

/** As it is written inside a sentence, if it ever is. */
function nameOf(uses: readonly Occurrence[]): string {
  const inside = uses.filter((use) => !isHeading(use.block) && !opensSentence(use));
  const [forms] = grouped(inside.length > 0 ? inside : uses, (use) => inSingular(textOf(use)));
  return textOf(forms.find((use) => !isPlural(textOf(use))) ?? forms[0]);
}

function times({ length }: readonly Occurrence[]): string {
  return length === 1 ? "once" : `${length} times`;
}

function respelling(paper: Paper, uses: readonly Occurrence[], name: string): Fix[] {
  const usual = nameOf(uses);
  const edits = uses.flatMap((use) => {
    const spelled = isPlural(textOf(use)) ? inPlural(name) : inSingular(name);
    return reword(paper, use, withCapitalsOf(use, usual, spelled)) ?? [];
  });
  return edits.length > 0 ? [{ title: `Spell it "${name}" throughout`, edits }] : [];
}
