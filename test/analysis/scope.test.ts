import { expect, test } from "vitest";
import { Lines } from "../../server/src/analysis/lines";
import { sectionsOf } from "../../server/src/analysis/outline";
import { blocksIn } from "../../server/src/analysis/scope";
import type { Files } from "../../server/src/markup/paper";
import { PaperReader } from "../../server/src/markup/reader";

const FILE = "file:///book/main.tex";

function paperOf(text: string) {
  const files: Files = {
    read: (file) => (file === FILE ? text : undefined),
    list: () => [],
    projectFolder: () => "file:///book",
    isInside: () => true,
  };
  return new PaperReader(files, {}).read(FILE);
}

/** The prose of the chapter at the bar, or of the selection between two bars. */
function inScope(marked: string) {
  const [before, selected, after] = marked.split("|");
  const [start, end] = [before.length, before.length + selected.length];
  const scope = after === undefined ? { kind: "chapter", offset: start } : { kind: "selection", start, end };
  return blocksIn(paperOf(marked.replaceAll("|", "")), { ...scope, file: FILE } as never).map(({ text }) => text);
}

test("a chapter runs from its heading's line to the next, and takes a part's heading with it", () => {
  expect(inScope("\\chapter{A}\none|\n\\chapter{B}\ntwo")).toEqual(["A", "one"]);
  expect(inScope("\\chapter{A}\none\n|\\chapter{B}\n\\section{C}\ntwo")).toEqual(["B", "C", "two"]);
  expect(inScope("\\chapter{A}\none\n\\part{P}\n\\chapter{B}\ntwo|")).toEqual(["P", "B", "two"]);
});

test("before the first chapter, and without chapters, the scope is the whole work", () => {
  expect(inScope("front|\n\n\\chapter{A}\none\n\\chapter{B}\ntwo")).toEqual(["front", "A", "one", "B", "two"]);
  expect(inScope("\\section{A}\none|\n\\section{B}\ntwo")).toEqual(["A", "one", "B", "two"]);
});

test("a selection takes whole words, across blocks", () => {
  expect(inScope("The he|at \\emph{flux}.\n\nIt fal|ls fast.")).toEqual(["heat flux.", "It falls"]);
});

test("sections are cut at the highest level that occurs twice", () => {
  const { blocks } = paperOf("front\n\n\\chapter{A}\n\\section{B}\none\n\\subsection{C}\ntwo\n\\section{D}\nthree");
  expect(sectionsOf(blocks).map(({ title }) => title)).toEqual(["Abstract", "B", "D"]);
});

test("lines end at LF, CRLF or CR, and a position past an end counts as that end", () => {
  const lines = new Lines("a\r\nb\rc\nd");
  expect([3, 5, 7].map((offset) => lines.positionAt(offset))).toEqual(
    [1, 2, 3].map((line) => ({ line, character: 0 })),
  );
  expect([0, 9].map((line) => lines.offsetAt({ line, character: 5 }))).toEqual([1, 8]);
});
