import { setTimeout } from "node:timers/promises";
import { Editor } from "./editor";
import { BOOK, INTRODUCTION, PAPER, pathOfPaper } from "./papers";
import { count, duration, type Row } from "./row";
import { withScratch } from "./scratch";
import { percentile, timed } from "./timing";

const STARTS = 5;
const REQUEST_EVERY_MS = 50;

/** From starting the server until `holds`. */
async function msUntil(
  paper: string,
  home: string,
  holds: (editor: Editor) => Promise<boolean> | boolean,
): Promise<number> {
  const began = performance.now();
  return Editor.open({ path: pathOfPaper(paper), home }, async (editor) => {
    await editor.until(() => holds(editor));
    return performance.now() - began;
  });
}

async function hasMarks(editor: Editor): Promise<boolean> {
  return (await editor.marks()).length > 0;
}

export async function measureFirstHighlights(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, paper] of Object.entries({ paper: PAPER, thesis: INTRODUCTION, book: BOOK.chapter })) {
    const times: number[] = [];
    for (let i = 0; i < STARTS; i++) times.push(await withScratch((home) => msUntil(paper, home, hasMarks)));
    const median = percentile(times, 50);
    const what = `first highlights in the ${name}, server start included, cold cache`;
    rows.push({ what, measured: duration(median), goal: "1.5 s", met: median <= 1500 });
  }
  return rows;
}

export function measureWarmCache(): Promise<Row[]> {
  return withScratch(async (home) => {
    const read = (): Promise<number> => msUntil(BOOK.chapter, home, (editor) => editor.isReady);
    const [cold, warm] = [await read(), await read()];
    const measured = `1/${(cold / warm).toFixed(1)} (${duration(warm)} against ${duration(cold)})`;
    return [{ what: "the book again, with a warm disk cache", measured, goal: "1/5 of cold", met: warm <= cold / 5 }];
  });
}

/** Requests go out by the clock, not after each answer, so a server that blocks is charged for all that it holds up. */
async function askWhileReading(editor: Editor): Promise<{ hover: number[]; token: number[] }> {
  await editor.until(() => hasMarks(editor));
  const [mark] = await editor.marks();
  const hover: Promise<number>[] = [];
  const token: Promise<number>[] = [];
  while (!editor.isReady) {
    hover.push(timed(() => editor.hover(mark)));
    await setTimeout(REQUEST_EVERY_MS / 2);
    token.push(timed(() => editor.marks()));
    await setTimeout(REQUEST_EVERY_MS / 2);
  }
  return { hover: await Promise.all(hover), token: await Promise.all(token) };
}

export async function measureRequests(): Promise<Row[]> {
  const times = await withScratch((home) => Editor.open({ path: pathOfPaper(BOOK.chapter), home }, askWhileReading));
  return Object.entries(times).map(([kind, all]) => ({
    what: `${kind} requests while the book is being read (p95)`,
    measured: `${duration(percentile(all, 95))} (the slowest of ${count(all.length)}: ${duration(Math.max(...all))})`,
    goal: "20 ms",
    met: percentile(all, 95) <= 20,
  }));
}
