import type { Block } from "../markup/block";
import { cosine } from "../model/matrix";
import type { Model } from "../model/model";

export const NEARNESS_FEATURES = 6;

/** The encoder reads no more than this anyway. */
const OPENING_LENGTH = 1300;

/**
 * How near the meaning of each name, encoded on its own, is to that of the paper's opening (KeyBERT's score),
 * of its title, and of the other names, which come best first.
 */
export async function nearnessOf(
  names: readonly string[],
  blocks: readonly Block[],
  model: Pick<Model, "embed">,
): Promise<number[][]> {
  if (names.length === 0) return [];
  const opening = openingOf(blocks);
  const [summary, title, ...meanings] = await model.embed([
    opening.join(" ").slice(0, OPENING_LENGTH),
    opening[0].slice(0, OPENING_LENGTH),
    ...names,
  ]);
  const gist = new Float32Array(summary.length);
  meanings.forEach((meaning, rank) => meaning.forEach((value, i) => (gist[i] += value / (rank + 5))));
  const columns = [summary, title, gist].map((target) => meanings.map((meaning) => cosine(meaning, target)));
  const means = columns.map((column) => column.reduce((sum, value) => sum + value, 0) / column.length);
  return names.map((_, i) => columns.flatMap((column, c) => [column[i], column[i] - means[c]]));
}

/** The title and abstract; for a chapter or a selection, its first blocks. */
function openingOf(blocks: readonly Block[]): string[] {
  const front = blocks.filter(({ role }) => role === "title" || role === "abstract");
  return (front.some(({ role }) => role === "abstract") ? front : blocks).slice(0, 6).map(({ text }) => text);
}
