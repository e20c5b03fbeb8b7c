import { execFileSync } from "node:child_process";
import { Editor } from "./editor";
import { BOOK, pathOfPaper } from "./papers";
import { count, type Row } from "./row";
import { withScratch } from "./scratch";
import { percentile, sum } from "./timing";

const EDITS = 10_000;
const EDITS_TO_A_REQUEST = 10;
/** Each round of edits is made in another place, and is then saved and analysed. */
const ROUNDS = 40;
const WORDS = "the limit of each such sequence lies in an interval with rational ends, as lemma".split(" ");
/** The collector makes memory rise and fall by about this share. */
const FLAT = 1.1;

/** The resident memory of a process and its children. Pages that they share are counted for each. */
function megabytesOf(pid: number): number {
  const listing = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" });
  const processes = listing.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  const family = processes.filter(([own, parent]) => own === pid || parent === pid);
  return (sum(family.map(([, , kibibytes]) => kibibytes)) * 1024) / 1e6;
}

/** Types new prose, a character to an edit. */
async function typeRound(editor: Editor, round: number): Promise<void> {
  const marks = await editor.marks();
  const { line, character } = marks[Math.floor((round * marks.length) / ROUNDS)];
  const edits = EDITS / ROUNDS;
  const text = `${WORDS.join(" ")} ${round} shows. `.repeat(edits).slice(0, edits - 1) + " ";
  for (let i = 0; i < edits; i++) {
    const at = { line, character: character + i };
    await editor.edit({ start: at, end: at }, text[i]);
    if (i % EDITS_TO_A_REQUEST === 0) await editor.marks();
  }
  await editor.save();
  await editor.export();
}

async function sampleMemory(editor: Editor): Promise<{ open: number; rounds: number[] }> {
  await editor.untilReady();
  const open = megabytesOf(editor.pid);
  const rounds: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await typeRound(editor, round);
    rounds.push(megabytesOf(editor.pid));
  }
  return { open, rounds };
}

export async function measureMemory(): Promise<Row[]> {
  const path = pathOfPaper(BOOK.chapter);
  const { open, rounds } = await withScratch((home) =>
    Editor.open({ path, home, settings: { device: "cpu" } }, sampleMemory),
  );
  const [first, last] = [rounds.slice(0, ROUNDS / 4), rounds.slice(-ROUNDS / 4)].map((some) => percentile(some, 50));
  const most = Math.max(open, ...rounds);
  return [
    {
      what: "memory, both processes, book open",
      measured: `${count(open)} MB (at most ${count(most)} MB while editing)`,
      goal: "600 MB",
      met: most <= 600,
    },
    {
      what: `memory over ${count(EDITS)} edits, first and last quarter`,
      measured: `${count(first)} MB, then ${count(last)} MB`,
      goal: "flat, within 10%",
      met: last <= FLAT * first,
    },
  ];
}
