import { FACT, factOf, type Reading } from "../model/reading";
import type { Passage } from "../phrases/passages";
import type { Occurrence } from "./term";

export interface ReadPassage {
  readonly passage: Passage;
  readonly reading: Reading;
}

/** One candidate of one reading, placed in its block and in the whole text. */
export interface Mention extends Occurrence {
  readonly reading: Reading;
  /** Its row in the reading. */
  readonly candidate: number;
  /** About how many words stand before it. */
  readonly position: number;
  /** Whether its passage holds the title or the abstract. */
  readonly opens: boolean;
}

export function isOpening({ parts }: Passage): boolean {
  return parts.some(({ block }) => block.role === "title" || block.role === "abstract");
}

export function mentionsOf({ passage, reading }: ReadPassage, wordsBefore: number): Mention[] {
  const opens = isOpening(passage);
  let part = 0;
  return reading.keys.map((_, candidate) => {
    const start = factOf(reading, candidate, FACT.start);
    while (passage.parts[part + 1]?.at <= start) part++;
    const { block, at, start: from } = passage.parts[part];
    const end = factOf(reading, candidate, FACT.end);
    const position = Math.round(wordsBefore + (reading.words * start) / passage.text.length);
    return { block, start: start - at + from, end: end - at + from, reading, candidate, position, opens };
  });
}

export function fact({ reading, candidate }: Mention, column: number): number {
  return factOf(reading, candidate, column);
}

export function keyOf({ reading, candidate }: Mention): string {
  return reading.keys[candidate];
}

export function textOf({ block, start, end }: Occurrence): string {
  return block.text.slice(start, end);
}
