import { type Block, GAP } from "../markup/block";
import type { Acronym } from "../markup/paper";
import { FUNCTION_WORDS } from "../phrases/function-words";
import type { Occurrence } from "./term";

/** The span runs from the first of the two forms to the closing bracket. `short` is singular. */
export interface AcronymDefinition extends Acronym, Occurrence {}

const SHORT = String.raw`(?=[\p{L}\p{N}-]*\p{Lu}[\p{L}\p{N}-]*[\p{Lu}\p{N}])[\p{L}\p{N}][\p{L}\p{N}-]{1,11}`;
const LONG_THEN_SHORT = new RegExp(
  String.raw`\((?:or |hereafter,? )?[“"‘]?(${SHORT})[”"’]?(?:\)|[,;] [^()]{0,80}\)| ?${GAP}\))`,
  "gu",
);
const SHORT_THEN_LONG = new RegExp(String.raw`(?<![\p{L}\p{N}-])(${SHORT}) \(([\p{L}\p{N}’' –-]{6,100})\)`, "gu");

/** Of zero to nine: the 2 of 2LTT stands for "two". */
const DIGIT_INITIALS = "zottffssen";

const definitions = new WeakMap<Block, readonly AcronymDefinition[]>();

/** Finds "long short-term memory (LSTM)" and "LSTM (long short-term memory)", in reading order. */
export function acronymDefinitions(blocks: readonly Block[]): AcronymDefinition[] {
  return blocks.flatMap((block) => {
    const found = definitions.get(block) ?? definitionsIn(block);
    definitions.set(block, found);
    return found;
  });
}

function definitionsIn(block: Block): AcronymDefinition[] {
  const { text } = block;
  const found: AcronymDefinition[] = [];
  for (const { 0: match, 1: written, index } of text.matchAll(LONG_THEN_SHORT)) {
    const before = text.slice(Math.max(0, index - 160), index).replace(/[”"’]?[ \uFFFC]*$/, "");
    const long = longForm(withoutPlural(written), /[\p{L}\p{N}’' ‐–/-]*$/u.exec(before)?.[0] ?? "");
    const start = Math.max(0, index - 160) + before.length - (long?.length ?? 0);
    if (long) found.push({ short: withoutPlural(written), long, block, start, end: index + match.length });
  }
  for (const { 0: match, 1: written, 2: inside, index } of text.matchAll(SHORT_THEN_LONG)) {
    const long = longForm(withoutPlural(written), inside);
    if (long && long.length >= inside.replace(/^(?:the|an?|for|short for) /i, "").length) {
      found.push({ short: withoutPlural(written), long, block, start: index, end: index + match.length });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

function withoutPlural(short: string): string {
  return short.replace(/(?<=[\p{Lu}\p{N}])s$/u, "");
}

/** The last words of `text` that spell the short form: by their initials if they can, else by letters inside them too. */
function longForm(short: string, text: string): string | undefined {
  const spelled = short.replace(/^\d/, (digit) => DIGIT_INITIALS[Number(digit)]);
  const letters = spelled.toLowerCase().replace(/[^\p{L}]/gu, "");
  const starts = [...text.matchAll(/(?<=^| )\S/g)].map(({ index }) => index).slice(-(letters.length + 3));
  const endings = starts
    .reverse()
    .map((start) => text.slice(start))
    .filter((ending) => ending.length > short.length + 2 && !FUNCTION_WORDS.has(ending.split(" ")[0].toLowerCase()))
    .filter((ending) => !ending.split(" ").includes(short));
  if (letters.length < 2) return undefined;
  return (
    endings.find((ending) => spellsByInitials(letters, ending)) ??
    endings.find((ending) => spellsLoosely(letters, ending))
  );
}

function contentWords(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[ ‐–/-]/)
    .filter((word) => word !== "" && !FUNCTION_WORDS.has(word));
}

function spellsByInitials(letters: string, text: string): boolean {
  return letters === contentWords(text).reduce((initials, word) => initials + word[0], "");
}

/** After Schwartz and Hearst (2003): the letters occur in order, and the first begins the first word. */
function spellsLoosely(letters: string, text: string): boolean {
  const lower = text.toLowerCase();
  if (lower[0] !== letters[0] || lower[1] === " " || / (?:is|are|was|were|we|that|which|as|by|has|have) /.test(lower))
    return false;
  let at = -1;
  for (const letter of letters) if ((at = lower.indexOf(letter, at + 1)) < 0) return false;
  const silent = contentWords(text).filter((word) => !letters.includes(word[0]));
  return silent.length <= (letters.length > 2 ? 1 : 0);
}
