import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import type { Analysis } from "../../server/src/analysis/analysis";
import { Analyzer } from "../../server/src/analysis/analyzer";
import { GAP, sourceSpan } from "../../server/src/markup/block";
import type { Files, Paper } from "../../server/src/markup/paper";
import { PaperReader } from "../../server/src/markup/reader";
import { diskFiles, fileUri } from "../../server/src/runtime/disk-files";
import { startModel } from "../../server/src/runtime/model-process";
import { hasData, realPapers } from "./papers";

/** `npm run fuzz` sets both. */
const SEED = Number(process.env.FUZZ_SEED ?? 1);
const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 1);
const NO_TIMEOUT = 0;

const MARKUP =
  String.raw`$ $$ { } [ ] ( ) \ \\ % # * ** _ ~ ^ | > < @ & : --- ::: ${"` ```"} <!-- --> <table> </div> {{< >}} ![ ]( [^ ^[
  \begin{equation} \end{equation} \begin{itemize} \end{itemize} \item \begin{verbatim} \end{document} \emph{ \section{ \footnote{
  \verb| \iffalse \fi \newcommand{\x}[1]{ \x \[ \] 🧪 é word Keywords:`
    .split(/\s+/)
    .concat("\n", "\n\n", "\r\n", " ", "    ", "\t", "\u0301", "\u00A0", "\n- ", "\n# ", "\n```\n", "\n:::{note}\n")
    .concat("\n<<<<<<< a\n", "\n=======\n", "\n>>>>>>> b\n", "<!-- inspect: off -->", "\n% inspect: off\n");

const position = fc.noBias(fc.integer({ min: 0, max: 2 ** 24 }));
const edit = fc.record({
  file: position,
  at: position,
  removed: fc.oneof({ weight: 4, arbitrary: fc.nat(3) }, { weight: 4, arbitrary: fc.nat(400) }, fc.constant(Infinity)),
  typed: fc.array(fc.constantFrom(...MARKUP), { maxLength: 3 }).map((pieces) => pieces.join("")),
});
const edits = fc.array(edit, { minLength: 1, maxLength: 4 });
type Edit = typeof edit extends fc.Arbitrary<infer Value> ? Value : never;

const disk = diskFiles();
const EXAMPLES = ["examples/street-trees.md", "examples/ion-channels.tex"].map((name) => ({
  name,
  root: fileUri(name),
}));

/** The disk, under editors whose changes are not saved. A removal of `Infinity` truncates. */
function editors() {
  const texts = new Map<string, string>();
  const files: Files = { ...disk, read: (file) => texts.get(file) ?? disk.read(file) };
  function apply(paper: Paper, { file, at, removed, typed }: Edit) {
    const { uri, text } = paper.files[file % paper.files.length];
    const start = at % (text.length + 1);
    texts.set(uri, text.slice(0, start) + typed + text.slice(start + removed));
  }
  return { files, apply };
}

/** Each unit's source lies in its file, and a letter that one unit of source prints is that letter. */
function misplaced(paper: Paper) {
  const texts = new Map(paper.files.map(({ uri, text }) => [uri, text]));
  return paper.blocks.flatMap((block) => {
    const source = texts.get(block.file)!;
    for (let i = 0; i < block.text.length; i++) {
      const { start, end } = sourceSpan(block, { start: i, end: i + 1 });
      const isTyped = end - start === 1 && /[a-z]/.test(block.text[i]) && /[a-z]/.test(source[start]);
      const isInOrder = i === 0 || block.text[i] === GAP || block.starts[i] >= block.starts[i - 1];
      const isRight =
        start >= 0 && start <= end && end <= source.length && (!isTyped || source[start] === block.text[i]);
      if (!isRight || !isInOrder) return [`${block.file}:${start}`];
    }
    return [];
  });
}

/** As text, which compares a book in a moment. */
function summary({ blocks, files, ...rest }: Paper) {
  const described = blocks.map(
    ({ starts, ends, ...block }) => `${JSON.stringify(block)} ${starts.join()} ${ends.join()}`,
  );
  return [JSON.stringify(rest), ...files.map(({ uri }) => uri), ...described];
}

function differences(ours: string[], theirs: string[]) {
  const at = [...ours, undefined].findIndex((line, i) => line !== theirs[i]);
  return at < 0 ? [] : [ours[at], theirs[at]];
}

function checkReading(file: string, numRuns: number) {
  const root = new PaperReader(disk).rootOf(file);
  const property = fc.property(edits, (changes) => {
    const { files, apply } = editors();
    const reader = new PaperReader(files);
    let paper = reader.read(root);
    for (const change of changes) {
      apply(paper, change);
      paper = reader.read(root);
    }
    expect(misplaced(paper)).toEqual([]);
    expect(paper.notes.filter((note) => note.includes("could not be"))).toEqual([]);
    expect(differences(summary(paper), summary(new PaperReader(files).read(root)))).toEqual([]);
  });
  fc.assert(property, { seed: SEED, numRuns });
}

describe("after random edits, prose lies on its text and equals that of a fresh reading", () => {
  test.each(EXAMPLES)("$name", ({ root }) => checkReading(root, 40 * ROUNDS), NO_TIMEOUT);

  describe.skipIf(!hasData)("real papers", () => {
    const runsFor = (words: number) => Math.floor(ROUNDS * Math.min(4, 40_000 / words));
    const papers = realPapers().filter(({ words }) => runsFor(words) > 0);
    test.each(papers)("$name", ({ root, words }) => checkReading(root, runsFor(words)), NO_TIMEOUT);
  });
});

describe("after random edits, the terms lie on their text and equal those of a fresh analysis", () => {
  const model = startModel({ device: "cpu", cache: false, threads: 1 });
  afterAll(() => model.close());

  const termsOf = ({ terms, topics }: Analysis) => [
    JSON.stringify(topics),
    ...terms.map(({ occurrences, ...term }) =>
      JSON.stringify([term, occurrences.map((use) => [use.block.file, sourceSpan(use.block, use)])]),
    ),
  ];
  const papers = [...EXAMPLES, ...realPapers().filter(({ words }) => words < (ROUNDS > 1 ? 3000 : 900))];

  test.each(papers)(
    "$name",
    async ({ root }) => {
      const property = fc.asyncProperty(edits, async (changes) => {
        const { files, apply } = editors();
        const analyzer = new Analyzer(files, model);
        let analysis = await analyzer.analyze(analyzer.read(root));
        for (const change of changes) {
          apply(analysis.paper, change);
          analysis = await analyzer.analyze(analyzer.read(root));
        }
        const fresh = new Analyzer(files, model);
        expect(differences(termsOf(analysis), termsOf(await fresh.analyze(fresh.read(root))))).toEqual([]);
        const uses = analysis.terms.flatMap(({ occurrences }) => occurrences);
        expect(
          uses.filter(({ block, start, end }) => !(start >= 0 && start < end && end <= block.text.length)),
        ).toEqual([]);
        expect(uses.filter(({ block, start, end }) => block.text.slice(start, end).includes(GAP))).toEqual([]);
        expect(misplaced(analysis.paper)).toEqual([]);
      });
      await fc.assert(property, { seed: SEED, numRuns: Math.ceil(Math.sqrt(ROUNDS)) });
    },
    NO_TIMEOUT,
  );
});
