import type { Report } from "../../server/src/training/evaluation/evaluate";
import { CUTOFFS, type Measures } from "../../server/src/training/evaluation/measure";
import { fraction, markdownTable, percent, recallCell } from "../../server/src/training/evaluation/tables";

/** Figures that others published: a row's name, and a cell for each column. */
export type Quoted = Readonly<Record<string, readonly string[]>>;

/** A row for each system and a column for each report, under the column's heading. */
export function comparison(
  corner: string,
  columns: Readonly<Record<string, Report>>,
  cellOf: (row: Measures) => string,
  quoted: Quoted = {},
): string {
  const reports = Object.values(columns);
  const systems = new Set(reports.flatMap(({ rows }) => rows.map(({ system }) => system)));
  const cell = (system: string, { rows }: Report): string =>
    rows
      .filter((row) => row.system === system)
      .map(cellOf)
      .join();
  const measured = [...systems].map((system) => [system, ...reports.map((report) => cell(system, report))]);
  return markdownTable([corner, ...Object.keys(columns)], [...measured, ...quotedRows(quoted)]);
}

export function cutoffComparison(columns: Readonly<Record<string, Report>>, quoted?: Quoted): string {
  const cellOf = ({ f1At }: Measures): string => (f1At ? CUTOFFS.map((k) => percent(f1At[k])).join(" / ") : "");
  return comparison(CUTOFFS.map((k) => `F1@${k}`).join(" / "), columns, cellOf, quoted);
}

export function spanComparison(columns: Readonly<Record<string, Report>>, quoted?: Quoted): string {
  const cellOf = ({ spans }: Measures): string =>
    spans ? [spans.exact, spans.partial, spans.mean].map(fraction).join(" / ") : "";
  return comparison("exact / partial / mean", columns, cellOf, quoted);
}

export function topicComparison(columns: Readonly<Record<string, Report>>, quoted?: Quoted): string {
  const cellOf = ({ topics }: Measures): string =>
    topics ? [topics.micro, topics.macro, topics.weighted].map(fraction).join(" / ") : "";
  return comparison("micro / macro / weighted", columns, cellOf, quoted);
}

export function typeComparison({ rows }: Report, quoted: Quoted = {}): string {
  const types = Object.keys(rows[0].recallByType ?? {});
  const measured = rows.map((row) => [row.system, ...types.map((type) => recallCell(row, type))]);
  return markdownTable(["exact / partial", ...types], [...measured, ...quotedRows(quoted)]);
}

function quotedRows(quoted: Quoted): string[][] {
  return Object.entries(quoted).map(([name, cells]) => [`_${name}_`, ...cells]);
}
