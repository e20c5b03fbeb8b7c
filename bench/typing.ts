import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { Editor, type Mark } from "./editor";
import { BOOK, INTRODUCTION, PAPER, pathOfPaper } from "./papers";
import { duration, type Row } from "./row";
import { withScratch } from "./scratch";
import { percentile, timed } from "./timing";

const SENTENCES = 60;
/** Between sentences. The long ones start the analysis again, so that some sentences arrive in the midst of it. */
const PAUSES_MS = [30, 60, 120, 30, 250, 60, 30, 120, 60, 900, 30, 1500];
const OPENING = "We now come back to the ";

interface Typing {
  readonly p95: number;
  /** From opening the file until the whole work is read. */
  readonly wholeMs: number;
}

/** Types a sentence with a marked term just before that mark, so that the mark must move into the new sentence. */
async function typeSentence(editor: Editor, lines: string[], nth: number): Promise<number> {
  const marks = (await editor.marks()).filter((mark) => isWholeTerm(mark, lines));
  const { line, character, length } = marks[Math.floor(((nth + 0.5) * marks.length) / SENTENCES)];
  const sentence = `${OPENING}${lines[line].slice(character, character + length)}, which matters in case ${nth}. `;
  lines[line] = lines[line].slice(0, character) + sentence + lines[line].slice(character);
  const isNew = (mark: Mark): boolean => mark.line === line && mark.character === character + OPENING.length;
  return timed(async () => {
    await editor.edit({ start: { line, character }, end: { line, character } }, sentence);
    await editor.until(async () => (await editor.marks()).some(isNew));
  });
}

/** Not a piece of a term that is wrapped over lines or cut by markup. */
function isWholeTerm({ line, character, length }: Mark, lines: readonly string[]): boolean {
  const [before, after] = [lines[line].slice(0, character), lines[line].slice(character + length)];
  return /\w $/.test(before) && /^[,.]? \w/.test(after);
}

function typeInto(paper: string): Promise<Typing> {
  const path = pathOfPaper(paper);
  const lines = readFileSync(path, "utf8").split("\n");
  return withScratch((home) =>
    Editor.open({ path, home }, async (editor) => {
      const wholeMs = await timed(() => editor.untilReady());
      const times: number[] = [];
      for (let nth = 0; nth < SENTENCES; nth++) {
        times.push(await typeSentence(editor, lines, nth));
        await setTimeout(PAUSES_MS[nth % PAUSES_MS.length]);
      }
      return { p95: percentile(times, 95), wholeMs };
    }),
  );
}

export async function measureTyping(): Promise<Row[]> {
  const { p95: inPaper, wholeMs } = await typeInto(PAPER);
  const goal = Math.max(50, wholeMs / 50);
  const what = "a typed sentence until its highlights, in the paper (p95)";
  const rows: Row[] = [{ what, measured: duration(inPaper), goal: duration(goal), met: inPaper <= goal }];
  for (const [name, paper] of Object.entries({ book: BOOK.chapter, "thesis's introduction": INTRODUCTION })) {
    const { p95 } = await typeInto(paper);
    const measured = `${(p95 / inPaper).toFixed(1)} times (${duration(p95)})`;
    rows.push({ what: `the same in the ${name}`, measured, goal: "2 times the paper's", met: p95 <= 2 * inPaper });
  }
  return rows;
}
