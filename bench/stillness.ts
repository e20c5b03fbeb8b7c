import { readFileSync } from "node:fs";
import { join } from "node:path";
import { TextDocument } from "vscode-languageserver-textdocument";
import { Analyzer } from "../server/src/analysis/analyzer";
import { EditorFiles } from "../server/src/lsp/editor-files";
import { paintedMarks } from "../server/src/lsp/painting";
import { DEFAULT_SETTINGS } from "../server/src/lsp/protocol";
import { Work } from "../server/src/lsp/work";
import { sourceSpan } from "../server/src/markup/block";
import type { Paper } from "../server/src/markup/paper";
import type { Model } from "../server/src/model/model";
import { sentenceStarts } from "../server/src/phrases/sentences";
import { diskFiles, fileUri } from "../server/src/runtime/disk-files";
import { startModel } from "../server/src/runtime/model-process";
import { count, type Row } from "./row";

const PAPERS = [
  "latex/ieeetran-binary-search/main.tex",
  "latex/acmart-paper-lengths/paper.tex",
  "markdown/joss-rivgraph/paper.md",
  "markdown/joss-medoutcon/paper.md",
  "markdown/pandoc-rescience-stdp/Hathway-Goodman-2018.md",
];
/** Of each paper. Ranks move most while a text is short. */
const SENTENCES = 100;

/** What the writer does after each sentence. */
const HABITS = { pause: "at a pause after each sentence", save: "at a save after each sentence" };
type Habit = keyof typeof HABITS;

interface Tally {
  sentences: number;
  /** The marks above the cursor's paragraph, summed over the sentences. */
  marks: number;
  /** How many of those came or went as the sentence was typed, and once it was analysed. */
  typed: number;
  analysed: number;
}

/** The server's own state for one paper, driven without its timers, so that a replay need not wait out each pause. */
class Replay {
  private readonly files = new EditorFiles(diskFiles(), { add: () => undefined });
  private readonly analyzer: Analyzer;
  private readonly work: Work;

  constructor(
    private readonly file: string,
    model: Model,
  ) {
    const ignore = (): void => undefined;
    this.analyzer = new Analyzer(this.files, model);
    this.work = new Work(file, file.endsWith(".tex") ? "latex" : "markdown", {
      files: this.files,
      messages: { note: ignore, fail: (error) => String(error) },
      analyzer: () => this.analyzer,
      settings: () => DEFAULT_SETTINGS,
      attention: () => ({ visible: [] }),
      onProgress: ignore,
      onTerms: ignore,
      onAnalysis: ignore,
      onRefused: ignore,
    });
    this.work.documents.add(file);
  }

  /** The paper as it is saved. */
  original(): Paper {
    return this.analyzer.read(this.file);
  }

  type(text: string): TextDocument {
    const document = TextDocument.create(this.file, "", 0, text);
    this.files.open.set(this.file, document);
    this.work.edit(true);
    return document;
  }

  async stop(habit: Habit): Promise<void> {
    this.work.settle();
    if (habit === "save") this.work.rest();
    for (let task; (task = this.work.nextTask(false));) await task.run(new AbortController().signal);
  }

  marksAbove(line: number): Set<string> {
    const marks = paintedMarks(this.work, this.file, DEFAULT_SETTINGS["highlight.frequency"]);
    return new Set(marks.filter(({ range }) => range.end.line < line).map(({ range }) => JSON.stringify(range)));
  }
}

/** Where each sentence of the root file ends, and where its paragraph starts. */
function sentencesOf({ root, blocks }: Paper): { end: number; paragraph: number }[] {
  return blocks
    .filter(({ file }) => file === root)
    .flatMap((block) =>
      [...sentenceStarts(block.text).map((start) => start - 1), block.text.length].map((end) => ({
        end: sourceSpan(block, { start: 0, end }).end,
        paragraph: block.offset,
      })),
    )
    .sort((a, b) => a.end - b.end)
    .slice(0, SENTENCES);
}

function changesBetween(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  return 2 * new Set([...a, ...b]).size - a.size - b.size;
}

async function replay(path: string, habit: Habit, model: Model, tally: Tally): Promise<void> {
  const source = readFileSync(path, "utf8");
  const paper = new Replay(fileUri(path), model);
  const sentences = sentencesOf(paper.original());
  let document = paper.type("");
  for (const { end, paragraph } of sentences) {
    const { line } = document.positionAt(paragraph);
    const before = paper.marksAbove(line);
    document = paper.type(source.slice(0, end));
    const typed = paper.marksAbove(line);
    await paper.stop(habit);
    tally.sentences++;
    tally.marks += before.size;
    tally.typed += changesBetween(before, typed);
    tally.analysed += changesBetween(typed, paper.marksAbove(line));
  }
}

/** Types real papers into a blank file, a sentence at a time, and counts the marks that change away from the cursor. */
export async function measureStillness(papers: string): Promise<Row[]> {
  const model = startModel({ device: "cpu", cache: false });
  const rows: Row[] = [];
  try {
    for (const habit of Object.keys(HABITS) as Habit[]) {
      const tally: Tally = { sentences: 0, marks: 0, typed: 0, analysed: 0 };
      for (const paper of PAPERS) await replay(join(papers, paper), habit, model, tally);
      const share = (changes: number): string =>
        `${(changes / tally.sentences).toFixed(2)} a sentence (${((100 * changes) / tally.marks).toFixed(1)}% of them)`;
      const what = `marks that change above the cursor's paragraph, in ${count(tally.sentences)} sentences, while typing`;
      if (rows.length === 0) rows.push({ what, measured: share(tally.typed) });
      rows.push({ what: `the same ${HABITS[habit]}`, measured: share(tally.analysed) });
    }
  } finally {
    await model.close();
  }
  return rows;
}
