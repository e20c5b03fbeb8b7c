import type { Report } from "./evaluate";
import { CUTOFFS, type Measures } from "./measure";

/** Rankings are reported in per cent, and spans and topics as fractions, as the papers on each do. */
export function percent(value: number | undefined): string {
  return value === undefined || Number.isNaN(value) ? "" : (100 * value).toFixed(1);
}

export function fraction(value: number | undefined): string {
  return value === undefined || Number.isNaN(value) ? "" : value.toFixed(3);
}

/** Markdown that also lines up in a terminal. A row with nothing but its name is left out. */
export function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const filled = rows.filter((cells) => cells.slice(1).some((cell) => cell !== ""));
  if (filled.length === 0) return "";
  const widths = header.map((name, column) => Math.max(3, name.length, ...filled.map((cells) => cells[column].length)));
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |`;
  return [header, widths.map((width) => "-".repeat(width)), ...filled].map(line).join("\n");
}

export function reportText({ set, documents, rows }: Report): string {
  const table = (header: readonly string[], cellsOf: (row: Measures) => string[]): string =>
    markdownTable(
      header,
      rows.map((row) => [row.system, ...cellsOf(row)]),
    );
  const types = Object.keys(rows[0]?.recallByType ?? {});
  const tables = [
    table(["ranking", ...CUTOFFS.map((k) => `F1@${k}`), "candidate recall", "relevance AUC"], (row) => [
      ...CUTOFFS.map((k) => percent(row.f1At?.[k])),
      percent(row.candidateRecall),
      fraction(row.relevanceAuc?.pairs),
    ]),
    table(["span F1", "exact", "partial", "mean"], ({ spans }) =>
      [spans?.exact, spans?.partial, spans?.mean].map(fraction),
    ),
    table(["recall, exact / partial", ...types], (row) => types.map((type) => recallCell(row, type))),
    table(["topic F1", "micro", "macro", "weighted"], ({ topics }) =>
      [topics?.micro, topics?.macro, topics?.weighted].map(fraction),
    ),
  ].filter((text) => text !== "");
  if (tables.length === 0)
    tables.push("Nothing to score: the documents have no keyphrases, and no topics that this model knows.");
  return [`${set}: ${documents} ${documents === 1 ? "document" : "documents"}`, ...tables].join("\n\n");
}

export function recallCell({ recallByType }: Measures, type: string): string {
  const found = recallByType?.[type];
  return found ? `${percent(found.exact)} / ${percent(found.partial)}` : "";
}
