import { describe, expect, test } from "vitest";
import { prose, read, tex, typedFor } from "./project";

const reads = (_: string, source: string, ...blocks: string[]) => expect(prose(source)).toEqual(blocks);

describe("running text", () => {
  test.each([
    ["emphasis", tex`The \emph{heat} {\bf flux} \textcolor{red}{falls}.`, "The heat flux falls."],
    [
      "accents",
      tex`Schr\"odinger, H{\"o}lder, Fran\c cois, na\"{\i}ve, Gau\ss ian`,
      "Schrödinger, Hölder, François, naïve, Gaußian",
    ],
    ["ties and dashes", "Monte~Carlo---or Navier--Stokes, ``quoted''", "Monte Carlo—or Navier–Stokes, “quoted”"],
    ["escapes", tex`R\&D rose 5\% in \LaTeX\ and hy\-phen\/s`, "R&D rose 5% in LaTeX and hyphens"],
    ["a line end after a backslash", "et al.\\\nsaw\\\n\nNext", "et al. saw", "Next"],
    ["an empty comment", "neural net%\n  work", "neural network"],
    ["a comment", "a neural % check\n network. % more\nNext % last\n\nApart", "a neural _network. Next", "Apart"],
    ["index entries and labels", tex`abelian\index{x}\label{y} group`, "abelian group"],
    [
      "lengths",
      tex`a\kern-.05em b \vskip 2em plus 1fil Next\parskip=\baselineskip\hspace*{1cm}word`,
      "ab",
      "Next word",
    ],
    ["a footnote", tex`A model\footnote{See more.} of ice\footnote{Cold.}.`, "A model_ of ice.", "See more.", "Cold."],
    ["paragraphs ended by a line break", tex`One ends.\\[2pt] Two goes\\ on here.`, "One ends.", "Two goes on here."],
    [
      "lists",
      tex`\begin{description}[nosep]\item[Term] its sense \item next\end{description}`,
      "Term",
      "its sense",
      "next",
    ],
    [
      "cells",
      tex`\begin{tabular}[t]{l@{and}p{3cm}}\toprule one & \multicolumn{2}{c}{two}\\ three & four\\\cmidrule(lr){1-2}\end{tabular}`,
      "one",
      "two",
      "three",
      "four",
    ],
    ["a theorem's name", tex`\begin{theorem}[Fixed point]\label{t} It holds.\end{theorem}`, "Fixed point", "It holds."],
    ["revisions", tex`We \added[id=a]{now} \replaced{keep}{lose} \deleted{old}\sout{older}it`, "We now keep _it"],
  ])("%s", reads);

  test("a phrase's source is all that was typed for it", () => {
    const paper = read("𝛼 The Poincar\\'e \\emph{sec}tion and\r\n  wrapped\r\nline of Cafe\u0301s");
    expect(typedFor(paper, "Poincaré section")).toBe(tex`Poincar\'e \emph{sec}tion`);
    expect(typedFor(paper, "wrapped line")).toBe("wrapped\r\nline");
    expect(typedFor(paper, "Cafés")).toBe("Cafe\u0301s");
  });
});

describe("what is not prose", () => {
  test.each([
    tex`$a \text{ if $b$ holds}$`,
    tex`\(x\)`,
    tex`$$x \text{and y}$$`,
    tex`\[ x \\[2pt] \text{and y} \]`,
    tex`\ensuremath{\text{some words}}`,
    tex`\begin{align*} x % \end{align*}` + "\n" + tex`\text{some words} \end{align*}`,
    tex`\citep[see][p.~4]{key one}`,
    tex`\Cref{a b}`,
    tex`\figref{the label}`,
    tex`\SI[mode=text]{4}{\kelvin}`,
    tex`\url{http://a.org/b%20c$}`,
    "https://example.org/some-path",
    tex`\verb*+a % $ {+`,
    tex`\lstinline[language=C]{a % b}`,
    tex`\mintinline{python}|some code|`,
    tex`\texttt{some code}`,
    tex`{\small\ttfamily some code}`,
    tex`\includegraphics[width=2cm]{some file}`,
    tex`\begin{Verbatim}[x] % $ \end{document} \end{Verbatim}`,
    tex`\begin{tikzpicture}\node{\begin{tikzpicture}\end{tikzpicture} words};\end{tikzpicture}`,
    tex`\begin{pythoncode} import this \end{pythoncode}`,
    tex`\unknown{fig:one}`,
  ])("%s is a gap", (source) => expect(prose(`before ${source} after`)).toEqual(["before _ after"]));

  test.each([
    ["a link's text", tex`the \href{http://a.org/%#}{river map}, \hyperref[a b]{here}`, "the river map, here"],
    ["an unknown command's words", tex`the \term[key]{mixing time} is`, "the mixing time is"],
    [
      "an algorithm's caption",
      tex`\begin{algorithm}\State do it \caption[a]{Greedy search}\end{algorithm}`,
      "Greedy search",
    ],
    ["a listing's caption", tex`\begin{lstlisting}[caption={Sort, fast},label=a] code \end{lstlisting}`, "Sort, fast"],
    ["words in an alignment", tex`\begin{align} a \intertext{and hence} b \end{align}`, "and hence"],
    [
      "a name in code font that the title holds",
      tex`\title{\texttt{kinisi}: fits} We use \texttt{kinisi}, \verb|kinisi| and \texttt{numpy}`,
      "kinisi: fits",
      "We use kinisi, kinisi and _",
    ],
    [
      "text outside a skipped region",
      "Kept\n% inspect: off\nlost\n\n\\section{Lost}\n%inspect: on\nagain",
      "Kept",
      "again",
    ],
    ["our side of a conflict", "We\n<<<<<<< HEAD\nkeep\n=======\nlose\n>>>>>>> other\nthis", "We keep this"],
  ])("but prose is %s", reads);
});

describe("math in a word", () => {
  test.each([
    [tex`an $n$-type`, "an n-type"],
    [tex`the $\infty$-groupoid and $(\infty,1)$-topos`, "the ∞-groupoid and (∞,1)-topos"],
    [tex`of $^{11}$B$_\textrm{4}$C and CO\textsubscript{2}`, "of ¹¹B₄C and CO₂"],
    [tex`top-$k$ and $\Lambda$CDM`, "top-k and ΛCDM"],
    [tex`of $\mathrm{CO_2}$ and \ce{H2SO4} in \ion{H}{2} regions`, "of CO₂ and H₂SO₄ in H II regions"],
    [tex`\newcommand\N{\mathbb{N}} an $\N$-algebra`, "an ℕ-algebra"],
    [tex`\def\BC {$^{11}$B$_4$C } with \BC layers and \BC-based ones`, "with ¹¹B₄C layers and ¹¹B₄C-based ones"],
    [tex`a lone $n$ and $\mathrm{H}^1$, results$^1$ and a $\frac{a}{b}$-fold`, "a lone _ and _, results_ and a _-fold"],
  ])("%s", (source, text) => expect(prose(source)).toEqual([text]));
});

describe("half-typed input", () => {
  test.each([
    ["math", "We find $x^2 + \\alpha in the data\n\nNext $y$ one", "We find _ in the data", "Next _ one"],
    ["a display", "We find \\[ x\n\nNext \\[ y \\] one", "We find _", "Next _ one"],
    [
      "an environment",
      "We find \\begin{equation} x\n\nNext \\begin{equation} y \\end{equation} one",
      "We find _",
      "Next _ one",
    ],
    ["emphasis", "We \\emph{find\n\nNext", "We find", "Next"],
    ["a citation", "We find \\cite{key\nmore\n\nNext", "We find _ more", "Next"],
    ["a heading", "\\section{Meth\nText here", "Meth", "Text here"],
    ["a conditional", "We \\iffalse find", "We find"],
    ["stray ends", tex`We} find \end{itemize}\fi more ` + "\\", "We find", "more"],
    ["a document with no beginning", tex`\documentclass{article}\pagestyle{plain}\section{One} Text`, "One", "Text"],
  ])("%s", reads);
});

describe("the user's table", () => {
  const commands = {
    "\\keyterm": "[skip] prose skip",
    emph: "skip gap",
    "{steps}": "math",
    "{box}": "skip",
    bad: "porse",
  };
  const source = tex`\newcommand\keyterm[2]{lost} A \keyterm[x]{term}{sort key} \emph{no} is \begin{steps}x y\end{steps}\begin{box}{no words}in\end{box}`;

  test("comes before the author's macros and our own table", () => {
    expect(prose(source, {}, commands)).toEqual(["A term _ is _", "in"]);
  });

  test("has a bad entry named in the log", () => {
    expect(read(source, {}, commands).notes).toEqual([
      expect.stringMatching(/bad in inspect\.latex\.commands.*"porse"/),
    ]);
  });
});
