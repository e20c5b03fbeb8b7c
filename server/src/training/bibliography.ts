import { parse } from "@retorquere/bibtex-parser";
import type { CorpusRecord } from "./corpus";

/** The entries of a BibTeX file that have an abstract, and a line for each entry that could not be read. */
export function readBibliography(text: string): { records: CorpusRecord[]; faults: string[] } {
  // Read as LaTeX, an abstract would end at its first bare percent sign, and many reference managers write those.
  const { entries, errors } = parse(text, { raw: true, sentenceCase: false, unsupported: "ignore" });
  const records = entries.flatMap(({ key, fields: { title = "", abstract } }) =>
    abstract ? [{ id: key, title: unescaped(title), text: unescaped(abstract), keywords: [] }] : [],
  );
  return { records, faults: errors.map(({ error }) => /at line \d+/.exec(error)?.[0] ?? "in it") };
}

function unescaped(latex: string): string {
  return latex.replace(/\\([%&_#])|\\[`'^"~=.]|[{}]/g, "$1");
}
