import { LATEX, MARKDOWN } from "./examples";

const [channels] = /\\section\{Introduction\}.*(?=\\end\{document\})/s.exec(LATEX)!;
const trees = MARKDOWN.slice(MARKDOWN.indexOf("# Introduction"))
  .replace(/^#+ (.*)/gm, "\\section{$1}")
  .replace(/\*\*(.*?)\*\*/g, "\\emph{$1}");

/** A work of two chapters, made of the two example papers. One term is pinned, so that it does not hang on the model. */
export const THESIS = {
  "thesis/.keyterms": "dwell time\n",
  "thesis/main.tex": String.raw`\documentclass{report}
\newcommand{\kchannel}{potassium channel}
\title{Two studies}
\begin{document}
\include{channels}
\include{trees}
\chapter{Outlook}
Dwell times were not measured for trees. A mean dwell time is quoted in \ref{dwell time}.
\end{document}
`,
  "thesis/channels.tex": `\\chapter{Channels}\n${channels}`,
  "thesis/trees.tex": `\\chapter{Trees}\n${trees}`,
};
