import { expect, test } from "vitest";
import { read, roles, tex } from "./project";

const TITLE = tex`\title[Short]{Sea ice\\ drift\thanks{Paid for.}}`;
const ABSTRACT = tex`\begin{abstract}We track floes.\end{abstract}`;
const BODY = tex`\section{Method} It works.`;

const FRONT_MATTER = {
  acmart: tex`\acmConference[A]{Some Meeting}{May}{Rome}\begin{document}${TITLE}\author{A. Name}\affiliation{\institution{Some Place}}
    ${ABSTRACT}\ccsdesc[500]{Some~Area}\keywords{sea ice, drift}\maketitle ${BODY}\begin{acks}Thanks to all.\end{acks}`,
  IEEEtran: tex`\begin{document}${TITLE}\author{\IEEEauthorblockN{A. Name}}\markboth{Some Journal}{Name}\maketitle ${ABSTRACT}
    \begin{IEEEkeywords}sea ice, drift.\end{IEEEkeywords}${BODY}\section*{Acknowledgment}Thanks to all.
    \begin{IEEEbiography}{A. Name}was born.\end{IEEEbiography}`,
  llncs: tex`\begin{document}${TITLE}\author{A. Name\inst{1}}\authorrunning{Name}\institute{Some Place \email{a@b.org}}\maketitle
    \begin{abstract}We track floes.\keywords{sea ice \and drift.}\end{abstract}${BODY}\subsubsection{Acknowledgements} Thanks.`,
  elsarticle: tex`\begin{document}\begin{frontmatter}${TITLE}\author[a]{A. Name\corref{c}}\affiliation[a]{organization={Some Place}}
    ${ABSTRACT}\begin{keyword} % a, comment
    sea ice \sep drift \MSC 00-01\sep 99-00\end{keyword}\end{frontmatter}${BODY}`,
  "revtex4-2": tex`\begin{document}${TITLE}\author{A. Name}\email[Write to ]{a@b.org}\affiliation{Some Place}${ABSTRACT}\pacs{1.2}
    \keywords{sea ice; drift}\maketitle ${BODY}\begin{acknowledgments}Thanks.\end{acknowledgments}`,
  aastex631: tex`\begin{document}${TITLE}\correspondingauthor{A. Name}${ABSTRACT}\keywords{sea ice --- drift}${BODY}
    \acknowledgments Thanks to all. \software{numpy}`,
  amsart: tex`${TITLE}\address{Some Place}\subjclass[2020]{Primary 1}\keywords{sea ice, drift}\begin{document}${ABSTRACT}\maketitle
    ${BODY}\begin{thebibliography}{9}\bibitem{a} Some book.\end{thebibliography}`,
  aa: tex`\begin{document}${TITLE}\abstract{}{We track floes.}{}\keywords{sea ice -- drift}\maketitle ${BODY}`,
  article: tex`\titleformat\section{\large}{}{0pt}{}\begin{document}\begin{center}{\LARGE Sea ice drift}\\ Ann Name\\ University of Some Place\end{center}
    \textbf{Abstract.} We track floes.\par \noindent\textbf{Keywords:} sea ice, drift${BODY}\par\textbf{Acknowledgments.} Thanks.`,
};

test.each(Object.entries(FRONT_MATTER))(
  "%s has a title, an abstract and keywords, and no names or thanks",
  (name, front) => {
    const source = tex`\documentclass{${name}}${front}\end{document} Notes to self.`;
    expect(roles(source)).toEqual([
      "title: Sea ice drift",
      "abstract: We track floes.",
      "heading: Method",
      "body: It works.",
    ]);
    expect(read(source).keywords).toEqual(["sea ice", "drift"]);
  },
);

test("a thesis's Abstract chapter is its abstract, and its title pages are left out", () => {
  const source = tex`\title{Ice} Submitted for a degree. \chapter*{Abstract} We track floes. \chapter{Method} It works.`;
  expect(roles(source)).toEqual(["title: Ice", "abstract: We track floes.", "heading: Method", "body: It works."]);
});

test("headings have levels, and a supplement's title is one", () => {
  const { blocks } = read(
    tex`\title{Ice}\chapter{A one}\section*{A two}\subsection[x]{A three}\paragraph{A four}\title{More}`,
  );
  expect(blocks.map(({ level }) => level)).toEqual([undefined, 0, 1, 2, 4, 1]);
});
