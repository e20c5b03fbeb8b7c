import { describe, expect, test } from "vitest";
import { prose, read, tex, typedFor } from "./project";

const reads = (_: string, source: string, ...blocks: string[]) => expect(prose(source)).toEqual(blocks);

describe("the author's macros", () => {
  test.each([
    [
      "text",
      tex`\newcommand{\nn}{neural network\xspace} A \nn, \nn{}s and \nn here`,
      "A neural network, neural networks and neural network here",
    ],
    ["an optional argument", tex`\newcommand*\m[2][deep]{#1 #2} A \m{net} or \m[wide]{one}`, "A deep net or wide one"],
    ["delimited arguments", tex`\def\p(#1,#2){#2 #1} A \p(flux,heat) here`, "A heat flux here"],
    [
      "xparse",
      tex`\NewDocumentCommand\m{s o m}{\IfBooleanTF{#1}{big}{\IfValueT{#2}{#2}} #3} A \m*{net} \m[thin]{film}`,
      "A big net thin film",
    ],
    ["a star", tex`\def\m{\@ifstar{star}{plain}} A \m* and \m one`, "A star and plain one"],
    [
      "a macro that defines one",
      tex`\def\make#1#2{\expandafter\def\csname #1\endcsname{#2}}\make{sys}{Orion} We use \sys.`,
      "We use Orion.",
    ],
    ["a copy", tex`\let\old\emph \renewcommand\emph[1]{\old{#1}!} So \emph{much}`, "So much!"],
    ["a macro that grows", tex`\def\l{one}\edef\l{\l{} two} Say \l.`, "Say one two."],
    ["a provided macro", tex`\def\a{first}\providecommand\a{second} The \a.`, "The first."],
    [
      "math and code",
      tex`\newcommand\R{\ensuremath{\mathbb{R}}}\newcommand\fn[1]{\texttt{#1}} In \R call \fn{the solver} now`,
      "In _ call _ now",
    ],
    [
      "a name in math that the title holds",
      tex`\def\sys{\ensuremath{\mathsf{Orion}}}\def\s{$\mathsf{Set}$}\title{\sys{} runs} Our \sys is \s`,
      "Orion runs",
      "Our Orion is _",
    ],
    [
      "a formula opened and closed by macros",
      tex`\def\be{\begin{equation}}\def\ee{\end{equation}} So \be \text{no words} \ee holds`,
      "So _ holds",
    ],
    ["a restyled heading", tex`\renewcommand\section{\@startsection{section}{1}{0pt}} \section{Methods}`, "Methods"],
    ["a loop that we cannot follow", tex`\def\loop{\ifodd\count \loop\fi} Before \loop after`, "Before _ after"],
  ])("%s", reads);

  test("a macro's text stands at its call, and an argument where it was typed", () => {
    const paper = read(tex`\def\nn{neural network}\def\t#1{\emph{#1}-based} A deep \nn and \t{graph} model`);
    expect(typedFor(paper, "deep neural network")).toBe(tex`deep \nn`);
    expect(typedFor(paper, "graph")).toBe("graph");
    expect(typedFor(paper, "graph-based model")).toBe("graph}" + " model");
  });
});

describe("the author's environments", () => {
  test.each([
    tex`\newenvironment{e}{\begin{align}}{\end{align}}`,
    tex`\newenvironment{e}{\[\begin{array}{l}}{\end{array}\]}`,
    tex`\newenvironment{e}{\csname equation*\endcsname}{\csname endequation*\endcsname}`,
    tex`\newenvironment{d}{\verbatim}{\endverbatim}\newenvironment{e}{\begin{d}}{\end{d}}`,
    tex`\lstnewenvironment{e}[1][]{\lstset{#1}}{}`,
    tex`\DefineVerbatimEnvironment{e}{Verbatim}{frame=single}`,
    tex`\NewEnviron{e}{\begin{equation}\BODY\end{equation}}`,
    tex`\NewEnviron{e}{}`,
    tex`\excludecomment{e}`,
  ])("%s holds no prose", (definition) => {
    expect(prose(tex`${definition} So \begin{e} no words \end{e} holds`)).toEqual(["So _ holds"]);
  });

  test("one of text prints its arguments and its body, and not its label", () => {
    const source = tex`\newenvironment{r}[1]{\begin{quote}\textbf{Remark (#1).}}{\hfill$\square$\end{quote}}\begin{r}{On ice} It melts.\end{r} Next`;
    expect(prose(source)).toEqual(["On ice It melts.", "Next"]);
  });
});

describe("co-authors' notes", () => {
  const used = tex` We \bob{check this} agree.`;
  test.each([
    tex`\newcommand\bob[1]{\textcolor{red}{[BK: #1]}}`,
    tex`\newcommand\bob[1]{{\color{blue}\textbf{Robert:} #1}}`,
    tex`\newcommand\bob[1]{\textbf{Bob says:} \emph{#1}}`,
    tex`\newcommand\bob[1]{{\color{red} #1 --Bob}}`,
    tex`\newcommand\bob[1]{\todo[inline]{#1}}`,
    tex`\newcommand\authnote[2]{\footnote{#1: #2}}\newcommand\bob[1]{\authnote{Bob}{#1}}`,
    tex`\newcommand\nb[2]{\fbox{\bfseries #1}{\sf\small$\blacktriangleright$\textit{#2}}}\newcommand\bob[1]{\nb{Bob}{#1}}`,
    tex`\newcommand\say[3]{\textcolor{#1}{#2: #3}}\newcommand\bob[1]{\say{red}{Bob}{#1}}`,
    tex`\newcommand\bob[1]{\marginpar{#1}}`,
  ])("%s is not prose", (definition) => expect(prose(definition + used)).toEqual(["We _ agree."]));

  test.each([
    tex`\newcommand\bob[1]{\textcolor{magenta}{#1}}`,
    tex`\newcommand\bob[1]{{\color{blue}#1}}`,
    tex`\newcommand\bob[1]{\makebox[2cm][s]{#1}}`,
  ])("%s is prose", (definition) => expect(prose(definition + used)).toEqual(["We check this agree."]));

  test("a labelled finding is prose, and a remark coloured on the spot is not", () => {
    const source = tex`\newcommand\f[1]{\textcolor{blue}{Finding: #1}}\f{ice melts}. \textcolor{red}{TODO: cite}`;
    expect(prose(source)).toEqual(["Finding: ice melts."]);
  });
});

describe("conditionals", () => {
  test.each([
    ["false", tex`A \iffalse no \ifx\a\b $a \iff b$ \else no \fi no \else yes \fi end`, "A yes end"],
    ["a flag", tex`\newif\iflong A \iflong no\else yes\fi, \longtrue\iflong more\else no\fi.`, "A yes, more."],
    ["a definition", tex`\def\arxiv{} A \ifdefined\arxiv yes\fi{} \ifx\other\undefined too\else no\fi.`, "A yes too."],
    ["a number", tex`\def\blind{1} A \ifnum\blind=0 no\else yes\fi{} \if1\blind too\fi.`, "A yes too."],
    [
      "a toggle",
      tex`\newtoggle{t} A \iftoggle{t}{no}{yes} \setboolean{b}{true}\ifthenelse{\boolean{b}}{too}{no}.`,
      "A yes too.",
    ],
    ["paragraphs", "A\n\\if0\nno\n\nno\n\\fi\nend", "A end"],
  ])("%s", reads);
});

describe("glossaries", () => {
  const cnn = "convolutional neural network";
  test.each([
    ["glossaries", tex`\newacronym{cnn}{CNN}{${cnn}}\Gls{cnn}, \glspl{cnn}, \acrshort{cnn}, \acrfull{cnn}`],
    ["acro", tex`\DeclareAcronym{cnn}{short = CNN, long = {${cnn}}}\Ac{cnn}, \acp{cnn}, \acs{cnn}, \acf{cnn}`],
    [
      "acronym, listed at the end",
      tex`\Ac{CNN}, \acp{CNN}, \acs{CNN}, \acf{CNN}` + "\n\n" + tex`\begin{acronym}[AB]\acro{CNN}{${cnn}}\end{acronym}`,
    ],
  ])("%s", (_, source) => {
    expect(prose(source)).toEqual([`Convolutional neural network, ${cnn}s, CNN, ${cnn} (CNN)`]);
    expect(read(source).acronyms).toEqual([{ short: "CNN", long: cnn }]);
  });

  test("an entry has its own plural, and stands at its call", () => {
    const paper = read(
      tex`\newglossaryentry{m}{name={transfer matrix}, plural={transfer matrices}, description={no, words}} Two \glspl{m}.`,
    );
    expect(typedFor(paper, "transfer matrices")).toBe(tex`\glspl{m}`);
    expect(paper.blocks).toHaveLength(1);
    expect(paper.acronyms).toEqual([]);
  });
});

test("index entries are read through the author's macros, as they print", () => {
  const source = tex`\def\idx#1{\index{#1|textbf}} A group\idx{group!abelian}\index{infinity@$\infty$-groupoid|see{x}}`;
  const { index } = read(source);
  expect(index.map(({ levels }) => levels)).toEqual([["group", "abelian"], ["∞-groupoid"]]);
  expect(source.slice(index[0].start, index[0].end)).toBe(tex`\idx{group!abelian}`);
});
