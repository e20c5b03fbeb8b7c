import { Refusal } from "./refusal";
import { nameOf } from "./uris";

/** How much a paper may hold. A 141,000-word book has 1.5 million characters in 20 files. */
export const LIMITS = {
  /** In one file, and in all the files of a paper together. */
  characters: 10_000_000,
  /** Paragraphs, headings, list items and table cells. */
  blocks: 100_000,
  /** Braces, brackets, environments, quotes and lists inside one another. */
  nesting: 200,
  /** The files that one paper includes, each inclusion counted. */
  files: 2_000,
  /** Files that include files that include files. */
  includeDepth: 30,
  /** Characters without a space. A longer run is no word, and is left out of the prose. */
  wordLength: 200,
} as const;

/** The refusal of a file that passes a limit: `pastLimit(file, LIMITS.nesting, "levels of nesting")`. */
export function pastLimit(file: string, limit: number, unit: string): Refusal {
  return new Refusal(`${nameOf(file)} is past the limit of ${limit.toLocaleString("en-US")} ${unit}.`);
}

export function refuseIfTooLong(file: string, characters: number): void {
  if (characters > LIMITS.characters) throw pastLimit(file, LIMITS.characters, "characters");
}
