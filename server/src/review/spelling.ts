import type { Analysis } from "../analysis/analysis";
import type { Pause } from "../analysis/pause";
import { endsPhrase } from "../export/definitions";
import { inPlural, inSingular, isPlural } from "../export/number";
import { placeOf } from "../export/source";
import type { Paper } from "../markup/paper";
import { phraseKey } from "../phrases/key";
import { singular } from "../phrases/singular";
import { textOf } from "../terms/mentions";
import type { Occurrence, Term } from "../terms/term";
import { isHeading, opensSentence, withCapitalsOf } from "./capitals";
import type { Finding, Fix } from "./hint";
import { reword } from "./rewording";

/** How a use is spelled in one respect; nothing where it does not tell. */
type Respect = (use: Occurrence) => string | undefined;

/** The uses of one name of a term, and the respects in which they should agree. */
interface Name {
  readonly uses: readonly Occurrence[];
  readonly respects: readonly Respect[];
}

const TOP_TERMS = 1000;
/** A stray hyphen is a lesser slip, and so common that it is told only of the terms that matter most. */
const TOP_TERMS_FOR_HYPHENS = 50;
const DASHES = /[-‐‑–]/g;

function plainSpelling(use: Occurrence): string {
  return textOf(use)
    .replace(DASHES, "-")
    .replaceAll("’", "'")
    .replace(/[\p{L}\p{N}]+/gu, singular);
}

/** "EFAtools" is a name, and no spelling of "EFA tools". */
function caselessSpelling(use: Occurrence): string | undefined {
  const spelling = plainSpelling(use);
  return /^\p{L}+\p{Lu}\p{Ll}+$/u.test(spelling) ? undefined : spelling.toLowerCase();
}

/** "data set" and "dataset"; "behaviour" and "behavior". */
const letters: Respect = (use) => caselessSpelling(use)?.replaceAll("-", " ");

/** Before a noun a compound rightly gains a hyphen, as in "machine-learning model", so only nouns are compared. */
const hyphens: Respect = (use) => (endsPhrase(use) ? caselessSpelling(use) : undefined);

/** "X-ray" and "X-Ray"; "GitHub" and "Github". */
const innerCapitals: Respect = (use) => {
  const word = plainSpelling(use);
  const tells =
    /^\p{Lu}\S*\p{Ll}\S*$/u.test(word) && !isHeading(use.block) && !(/^\S\S+-/.test(word) && opensSentence(use));
  return tells ? word : undefined;
};

/** Terms that are spelled in two ways. Each difference is told once, at the shortest term that shows it. */
export async function spellings({ paper, terms }: Analysis, pause: Pause): Promise<Finding[]> {
  const names: Name[] = [];
  for (const [rank, term] of terms.slice(0, TOP_TERMS).entries()) {
    const respects = rank < TOP_TERMS_FOR_HYPHENS ? [letters, hyphens, innerCapitals] : [letters, innerCapitals];
    names.push(...variedNames(term).map((uses) => ({ uses, respects })));
    await pause();
  }
  const told: Occurrence[] = [];
  const findings: Finding[] = [];
  for (const { uses, respects } of names.sort((a, b) => textOf(a.uses[0]).length - textOf(b.uses[0]).length)) {
    const untold = freelySpelled(uses).filter((use) => !told.some((other) => overlap(use, other)));
    const ways = respects.map((respect) => grouped(untold, respect)).find(({ length }) => length > 1) ?? [];
    for (const odd of ways.slice(1)) {
      told.push(...odd);
      findings.push(finding(paper, odd, ways[0]));
    }
    await pause();
  }
  return findings;
}

/** An acronym and a merged name are other names of a term, not other spellings, so each is judged apart. */
function variedNames({ occurrences }: Term): Occurrence[][] {
  const forms = grouped(occurrences, textOf).map(([use]) => use);
  return grouped(forms, (use) => phraseKey(textOf(use)))
    .filter(
      (alike) =>
        new Set(alike.map((use) => plainSpelling(use).replace(/^./u, (first) => first.toLowerCase()))).size > 1,
    )
    .map((alike) => occurrences.filter((use) => alike.some((form) => textOf(form) === textOf(use))));
}

function overlap(a: Occurrence, b: Occurrence): boolean {
  return a.block === b.block && a.start < b.end && b.start < a.end;
}

/** The writer has no say in the spelling of a path, or of a name such as the "Veterinary Programme". */
function freelySpelled(uses: readonly Occurrence[]): Occurrence[] {
  const isCommonWord = uses.some((use) => !/\p{Lu}/u.test(textOf(use)));
  const isInName = (use: Occurrence): boolean =>
    isCommonWord && /^\p{Lu}\p{Ll}/u.test(textOf(use)) && !isHeading(use.block) && !opensSentence(use);
  const isInPath = ({ block, start }: Occurrence): boolean =>
    /[./]\w+[./]$/.test(block.text.slice(Math.max(0, start - 30), start));
  return uses.filter((use) => !isInName(use) && !isInPath(use));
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
  const [oddName, usualName] = [nameOf(odd, usual), nameOf(usual, odd)];
  return {
    phrase: usualName,
    place: placeOf(odd[0]),
    message: `"${oddName}" (${times(odd)}) is also spelled "${usualName}" (${times(usual)}).`,
    related: [...odd.slice(1), usual[0]].map((use) => ({ place: placeOf(use), message: textOf(use) })),
    fixes: [...respelling(paper, odd, oddName, usualName), ...respelling(paper, usual, usualName, oddName)],
  };
}

/** As it is written inside a sentence. Where it never is, the other spelling tells whether it needs its capitals. */
function nameOf(uses: readonly Occurrence[], others: readonly Occurrence[]): string {
  const inside = uses.filter((use) => !isHeading(use.block) && !opensSentence(use));
  const [forms] = grouped(inside.length > 0 ? inside : uses, (use) => inSingular(textOf(use)));
  const name = textOf(forms.find((use) => !isPlural(textOf(use))) ?? forms[0]);
  return inside.length === 0 && others.some((use) => !/\p{Lu}/u.test(textOf(use))) ? name.toLowerCase() : name;
}

function times({ length }: readonly Occurrence[]): string {
  return length === 1 ? "once" : `${length} times`;
}

function respelling(paper: Paper, uses: readonly Occurrence[], oldName: string, name: string): Fix[] {
  const edits = uses.flatMap((use) => {
    const spelled = isPlural(textOf(use)) ? inPlural(name) : inSingular(name);
    return reword(paper, use, withCapitalsOf(use, oldName, spelled)) ?? [];
  });
  return edits.length > 0 ? [{ title: `Spell it "${name}" throughout`, edits }] : [];
}
