import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { latexKeywordsEdit, latexKeywordsLine } from "../../server/src/export/latex-keywords";
import { LatexReader } from "../../server/src/markup/latex/reader";
import type { Paper } from "../../server/src/markup/paper";
import { diskFiles } from "../../server/src/runtime/disk-files";
import { hasData, read, realPapers, tex, textsOf } from "../markup/latex/project";
import { scratchFolder } from "../runtime/scratch";
import { lacks, run } from "./programs";

const KEYWORDS = ["sea ice", "drift"];

/** The file that the edit changes, and its new text. */
function edit(paper: Paper, keywords: string[]) {
  const { file, start, end, text } = latexKeywordsEdit(paper, keywords);
  const before = paper.files.find(({ uri }) => uri === file)!.text;
  return { file, after: before.slice(0, start) + text + before.slice(end) };
}

const edited = (source: string, keywords = KEYWORDS) => edit(read(source), keywords).after;
const lines = (...parts: string[]) => parts.join("\n");
const document = (name: string, ...front: string[]) =>
  lines(
    tex`\documentclass{${name}}`,
    tex`\begin{document}`,
    tex`\title{On ice}\author{A. Name}`,
    ...front,
    "",
    "Text.",
    tex`\end{document}`,
  );

const [BEGIN, END, TITLE] = [tex`\begin{abstract}We track floes.`, tex`\end{abstract}`, tex`\maketitle`];

/** Each venue's front matter, with a plus before the lines that the command adds. */
const VENUES = {
  acmart: [BEGIN, END, tex`+\keywords{sea ice, drift}`, TITLE],
  amsart: [BEGIN, END, tex`+\keywords{sea ice, drift}`, TITLE],
  "revtex4-2": [BEGIN, END, tex`+\keywords{sea ice, drift}`, TITLE],
  llncs: [TITLE, BEGIN, tex`+\keywords{Sea ice \and Drift}`, END],
  IEEEtran: [TITLE, BEGIN, END, tex`+\begin{IEEEkeywords}`, "+sea ice, drift", tex`+\end{IEEEkeywords}`],
  elsarticle: [
    tex`\begin{frontmatter}`,
    BEGIN,
    END,
    tex`+\begin{keyword}`,
    tex`+sea ice \sep drift`,
    tex`+\end{keyword}`,
    tex`\end{frontmatter}`,
  ],
  aastex631: [BEGIN, END, tex`+\keywords{Sea ice --- Drift}`],
  article: [TITLE, BEGIN, END, "+", tex`+\noindent\textbf{Keywords:} sea ice, drift`],
};
const without = (front: string[]) => front.filter((line) => !line.startsWith("+"));

describe("a new list", () => {
  test.each(Object.entries(VENUES))(
    "in %s has the venue's syntax and place, and the file's line ends",
    (name, front) => {
      const [before, after] = [without(front), front.map((line) => line.replace(/^\+/, ""))].map((all) =>
        document(name, ...all),
      );
      expect(edited(before)).toBe(after);
      expect(edited(before.replaceAll("\n", "\r\n"))).toBe(after.replaceAll("\n", "\r\n"));
      expect(edited(after)).toBe(after);
    },
  );

  test("uses the author's own command, and follows a comment on the abstract's last line", () => {
    const source = lines(tex`\providecommand{\keywords}[1]{\textbf{Keywords:} #1}`, BEGIN, `  ${END} % done`);
    expect(edited(source)).toBe(lines(source, tex`  \keywords{sea ice, drift}`));
  });

  test("follows a thesis's abstract", () => {
    const abstract = tex`\chapter*{Abstract} We track \emph{floes}`;
    expect(edited(lines(abstract, "", tex`\chapter{One}`))).toBe(
      lines(abstract, "", tex`\noindent\textbf{Keywords:} sea ice, drift`, "", tex`\chapter{One}`),
    );
  });

  test("keeps a term's math, and guards a comma in it", () => {
    const paper = read(tex`\documentclass{amsart}\begin{document}An $n$-type.`);
    expect(latexKeywordsLine(paper, ["n-type", "1,2-diol"])).toBe(tex`\keywords{$n$-type, 1{,}2-diol}`);
  });

  test("has no place in an empty paper", () => {
    expect(() => edited("")).toThrow("main.tex has no title or abstract");
  });
});

describe("a list that is there", () => {
  test.each([
    [tex`\keywords{old; older.} % mine`, tex`\keywords{sea ice; drift.} % mine`],
    [tex`\keywords{}`, tex`\keywords{sea ice, drift}`],
    [lines(tex`\keywords{%`, "  old,", "  older%", "}"), lines(tex`\keywords{%`, "  sea ice,", "  drift%", "}")],
    [
      tex`\begin{keyword}old\sep older \PACS 1 \sep 2\end{keyword}`,
      tex`\begin{keyword}sea ice\sep drift \PACS 1 \sep 2\end{keyword}`,
    ],
    [
      lines(tex`\begin{IEEEkeywords}`, tex`\end{IEEEkeywords}`),
      lines(tex`\begin{IEEEkeywords}`, "sea ice, drift", tex`\end{IEEEkeywords}`),
    ],
    [tex`\keywords{Drift (12) --- Old (3)}`, tex`\keywords{Sea ice --- Drift (12)}`],
    [tex`\keywords{Binary Search, CNN}`, tex`\keywords{Sea Ice, Drift}`],
    [tex`\keywords{CNN, old one}`, tex`\keywords{sea ice, drift}`],
    [
      tex`\begin{keyword}\kwd{old} \kwd{drift}\end{keyword}`,
      tex`\begin{keyword}\kwd{sea ice} \kwd{drift}\end{keyword}`,
    ],
    [tex`\textbf{Keywords:} \emph{old}; \emph{drift}.`, tex`\textbf{Keywords:} sea ice; drift.`],
    [tex`\textbf{Keywords:} \emph{drift, old}`, tex`\textbf{Keywords:} \emph{sea ice, drift}`],
    [tex`\textit{Keywords: old $\cdot$ older}`, tex`\textit{Keywords: sea ice $\cdot$ drift}`],
    [tex`\def\kw{old, older}\keywords{\kw}`, tex`\def\kw{old, older}\keywords{sea ice, drift}`],
  ])("%s keeps its separator and all around it", (before, after) => expect(edited(before)).toBe(after));

  test("gives the exported line its command and separator", () => {
    const paper = read(tex`\begin{keywords}old; older\end{keywords}`);
    expect(latexKeywordsLine(paper, KEYWORDS)).toBe(
      lines(tex`\begin{keywords}`, "sea ice; drift", tex`\end{keywords}`),
    );
  });
});

test.skipIf(lacks("pdflatex", "pdftotext")).each(["amsart", "llncs", "IEEEtran", "elsarticle", "article"] as const)(
  "awkward keywords print in %s",
  (name) => {
    const cwd = scratchFolder();
    const keywords = ["=50%, R&D", "A_b <b>", '"Quoted" ∞-groupoid'];
    writeFileSync(join(cwd, "a.tex"), edited(document(name, ...without(VENUES[name])), keywords));
    run("pdflatex", ["-halt-on-error", "-interaction=nonstopmode", "-no-shell-escape", "a"], { cwd });
    expect(run("pdftotext", ["a.pdf", "-"], { cwd })).toMatch(/[^D]=50%, R&D.*<b>.*“Quoted” ∞-groupoid/s);
  },
);

describe.skipIf(!hasData)("real papers", () => {
  const disk = diskFiles();

  test.each(realPapers())("$name takes new keywords, and its prose stays as it was", ({ root }) => {
    let changed = { file: "", after: "" };
    const reader = new LatexReader({
      ...disk,
      read: (file) => (file === changed.file ? changed.after : disk.read(file)),
    });
    const before = reader.read(root);
    const keywords = [...before.keywords.slice(0, 1), "Sea ice", "R&D"];
    changed = edit(before, keywords);
    const after = reader.read(root);
    expect(after.keywords.map((keyword) => keyword.toLowerCase())).toEqual(
      keywords.map((keyword) => keyword.toLowerCase()),
    );
    expect(textsOf(after)).toEqual(textsOf(before));
  });
});
