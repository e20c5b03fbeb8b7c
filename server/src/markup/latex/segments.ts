import { withoutConflicts } from "../regions";
import type { Budget, Work } from "./budget";
import { Definitions } from "./definitions";
import { BLANK_LINE, Input } from "./input";
import { blockOf, type Context, type Item, Page } from "./page";
import { Scanner } from "./scanner";
import type { Signatures } from "./signatures";

/** A stretch of a file that was read on its own, most often a paragraph: all that went in, and all that came out. */
export interface Segment {
  readonly start: number;
  readonly end: number;
  /** The text up to here decided the result. */
  readonly reach: number;
  readonly before: Context;
  readonly after: Context;
  readonly used: readonly (readonly [key: string, meaning: unknown])[];
  readonly made: readonly (readonly [key: string, meaning: unknown])[];
  readonly awaited: readonly string[];
  readonly items: readonly Item[];
  readonly work: Work;
}

/** Where a reading of the paper stands when it comes to a segment. */
export interface Surroundings {
  readonly meaningOf: (key: string) => unknown;
  readonly budget: Budget;
}

/** A segment is read twice where the paper defines something after it, and each reading is kept. */
const READINGS_KEPT = 2;
const NEXT_BLANK_LINE = new RegExp(BLANK_LINE, "g");

/** A file's segments. After an edit, only those that it touched, or whose macros it changed, are read again. */
export class SegmentedFile {
  /** With any git conflict settled. */
  text = "";
  private saved = "";
  private segments = new Map<number, Segment[]>();

  constructor(
    private readonly uri: string,
    private readonly settings: Signatures,
  ) {}

  update(saved: string): void {
    if (saved === this.saved) return;
    const text = withoutConflicts(saved);
    const { head, tail } = commonEnds(this.text, text);
    const kept = new Map<number, Segment[]>();
    for (const readings of this.segments.values()) {
      for (const old of readings) {
        const segment =
          old.reach <= head ? old : old.start >= this.text.length - tail && moved(old, text.length - this.text.length);
        if (segment) kept.set(segment.start, [...(kept.get(segment.start) ?? []), segment]);
      }
    }
    [this.saved, this.text, this.segments] = [saved, text, kept];
  }

  segmentAt(start: number, context: Context, surroundings: Surroundings): Segment {
    const readings = this.segments.get(start) ?? [];
    const known = readings.find((segment) => stillHolds(segment, context, surroundings));
    if (known) {
      surroundings.budget.spendAll(known.work);
      return known;
    }
    const segment = this.scan(start, context, surroundings);
    this.segments.set(start, [segment, ...readings].slice(0, READINGS_KEPT));
    return segment;
  }

  private scan(start: number, before: Context, { meaningOf, budget }: Surroundings): Segment {
    const spent = { ...budget.spent };
    const input = new Input(this.uri, { fragment: { text: this.text, origin: 0 }, at: start }, budget);
    const page = new Page(this.uri, before);
    const definitions = new Definitions(meaningOf);
    const endsParagraph = new Scanner(input, page, definitions, budget, this.settings).readSegment();
    const end = input.fileCursor.at;
    const reach = endsParagraph && input.reach <= end ? end + 1 : this.pastParagraph(Math.max(end, input.reach));
    budget.spend("searched", reach - end);
    budget.spend("blocks", Math.max(1, page.items.length));
    const [used, made, awaited] = [[...definitions.used], [...definitions.made], [...definitions.awaited]];
    const { items, context: after } = page;
    return { start, end, reach, before, after, used, made, awaited, items, work: budget.spentSince(spent) };
  }

  /** A command looks ahead as far as a blank line at most. */
  private pastParagraph(from: number): number {
    NEXT_BLANK_LINE.lastIndex = from;
    return (NEXT_BLANK_LINE.test(this.text) ? NEXT_BLANK_LINE.lastIndex : this.text.length) + 1;
  }
}

function stillHolds({ before, used }: Segment, context: Context, { meaningOf }: Surroundings): boolean {
  const { stage, inPackage, abstract, off } = before;
  if (
    stage !== context.stage ||
    inPackage !== context.inPackage ||
    abstract !== context.abstract ||
    off !== context.off
  )
    return false;
  return used.every(([key, meaning]) => meaningOf(key) === meaning);
}

/** How much two texts share at their start, and in what is left, at their end. */
function commonEnds(a: string, b: string): { head: number; tail: number } {
  const shorter = Math.min(a.length, b.length);
  let head = 0;
  while (head < shorter && a.charCodeAt(head) === b.charCodeAt(head)) head++;
  let tail = 0;
  while (head + tail < shorter && a.charCodeAt(a.length - 1 - tail) === b.charCodeAt(b.length - 1 - tail)) tail++;
  return { head, tail };
}

function moved(segment: Segment, by: number): Segment {
  if (by === 0) return segment;
  const { before, after, used, made, awaited, work } = segment;
  const items = segment.items.map((item) => movedItem(item, by));
  return {
    start: segment.start + by,
    end: segment.end + by,
    reach: segment.reach + by,
    before,
    after,
    used,
    made,
    awaited,
    items,
    work,
  };
}

/** A block's text and its map to the source count from its offset, so a moved block shares them with the old one. */
function movedItem(item: Item, by: number): Item {
  switch (item.kind) {
    case "block":
      return {
        kind: "block",
        block: blockOf(item.block, item.block, item.block.file, item.block.offset + by),
        isLarge: item.isLarge,
      };
    case "index":
      return { ...item, entry: { ...item.entry, start: item.entry.start + by, end: item.entry.end + by } };
    case "landmark":
      return { ...item, landmark: { ...item.landmark, start: item.landmark.start + by, end: item.landmark.end + by } };
    default:
      return item;
  }
}
