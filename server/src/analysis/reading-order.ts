import type { Block } from "../markup/block";
import type { Place } from "../markup/paper";
import type { PassageText } from "../model/model";
import type { Reading } from "../model/reading";
import type { Passage } from "../phrases/passages";
import type { RememberingModel } from "./remembering-model";
import { overlaps } from "./scope";

/** Where the writer's eyes are. */
export interface Attention {
  readonly edited?: Place;
  readonly visible: readonly Place[];
}

/** A passage on its way through the model. */
export interface Slot {
  readonly passage: Passage;
  readonly text: PassageText;
  reading?: Reading;
}

export interface ReadingOptions {
  readonly signal?: AbortSignal;
  /** Asked before each batch, so that scrolling changes what comes next. */
  readonly attention?: () => Attention;
  /** The share of the passages that are read, from 0 to 1. It is not called when all were known. */
  readonly onProgress?: (fraction: number) => void;
}

/** The edited passage first, then the title and abstract, then what is on screen, then the rest as it reads. */
export function byUrgency(slots: readonly Slot[], attention: Attention = { visible: [] }): Slot[] {
  const tests: ((block: Block) => boolean)[] = [
    (block) => attention.edited !== undefined && overlaps(block, attention.edited),
    (block) => block.role === "title" || block.role === "abstract",
    (block) => attention.visible.some((place) => overlaps(block, place)),
    () => true,
  ];
  const classes = tests.map((): Slot[] => []);
  for (const slot of slots) {
    classes[tests.findIndex((test) => slot.passage.parts.some(({ block }) => test(block)))].push(slot);
  }
  return classes.flat();
}

/** A batch cannot be called back, so one should take about this long: few passages on a CPU, many on a GPU. */
const BATCH_MS = 250;
const LARGEST_BATCH = 128;

/** Gives every slot its reading. Two batches are under way at a time, so that the model never waits for the next. */
export async function readSlots(
  slots: readonly Slot[],
  model: RememberingModel,
  { signal, attention, onProgress }: ReadingOptions,
): Promise<void> {
  let waiting = slots.filter((slot) => !slot.reading);
  let done = slots.length - waiting.length;
  let size = 2;
  async function readInTurn(): Promise<void> {
    while (waiting.length > 0) {
      signal?.throwIfAborted();
      if (attention) waiting = byUrgency(waiting, attention());
      const batch = waiting.splice(0, size);
      const started = performance.now();
      const readings = await model.read(batch.map(({ text }) => text));
      batch.forEach((slot, i) => (slot.reading = readings[i]));
      const fitting = Math.floor((batch.length * BATCH_MS) / (performance.now() - started + 1));
      size = Math.max(1, Math.min(fitting, 2 * size, LARGEST_BATCH));
      signal?.throwIfAborted();
      onProgress?.((done += batch.length) / slots.length);
    }
  }
  await Promise.all([readInTurn(), readInTurn()]);
}
