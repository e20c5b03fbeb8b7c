import type { Analysis } from "../analysis/analysis";
import type { Term } from "../terms/term";
import { strongestTopic } from "../terms/topics";
import { escapeMarkdown } from "./markdown-text";
import type { ExportOptions } from "./options";
import { nameWithAcronym, type Summary, summaryOf } from "./summary";

interface Column {
  readonly heading: string;
  readonly numeric: boolean;
  readonly cells: readonly string[];
}

/** The table of terms that people read. A column with nothing in it is left out. */
function termColumns(analysis: Analysis, { terms, topics }: Summary): Column[] {
  const column = (heading: string, numeric: boolean, cell: (term: Term, i: number) => string): Column => ({
    heading,
    numeric,
    cells: terms.map(cell),
  });
  const ranked = analysis.established;
  return [
    column("#", true, (_, i) => (ranked ? `${i + 1}` : "")),
    column("term", false, nameWithAcronym),
    column("score", true, ({ score }) => (ranked ? score.toFixed(2) : "")),
    column("uses", true, ({ occurrences }) => `${occurrences.length}`),
    column("type", false, ({ type, typeIsSure }) => (type ? type + (typeIsSure ? "" : "?") : "")),
    column("signals", false, (term) => {
      const strongest = strongestTopic(term, topics);
      return strongest === undefined ? "" : topics[strongest].name;
    }),
  ].filter(({ cells }) => cells.some((cell) => cell !== ""));
}

export function textTable(analysis: Analysis, options: ExportOptions): string {
  const summary = summaryOf(analysis, options);
  const head = [summary.title ? `${summary.file}: ${summary.title}` : summary.file, ...summary.notes];
  const rows = alignedRows(termColumns(analysis, summary)).map((cells) => cells.join("  ").trimEnd());
  // A control code in a file's or a topic's name would steer the terminal.
  return [...head, ...(rows.length > 0 ? ["", ...rows] : [])]
    .map((line) => `${line.replace(/\p{Cc}/gu, " ")}\n`)
    .join("");
}

export function markdownTable(analysis: Analysis, options: ExportOptions): string {
  const summary = summaryOf(analysis, options);
  const columns = termColumns(analysis, summary).map((column) => ({
    ...column,
    heading: column.heading.padEnd(3),
    cells: column.cells.map(escapeMarkdown),
  }));
  const rows = alignedRows(columns);
  const rule = columns.map(({ numeric }, i) => "-".repeat(rows[0][i].length - 1) + (numeric ? ":" : "-"));
  const table =
    rows.length > 0
      ? [
          rows
            .toSpliced(1, 0, rule)
            .map((cells) => `| ${cells.join(" | ")} |`)
            .join("\n"),
        ]
      : [];
  const heading = `# Key terms: ${escapeMarkdown(summary.title ?? summary.file)}`;
  return `${[heading, ...summary.notes.map(escapeMarkdown), ...table].join("\n\n")}\n`;
}

/** The headings, then a row for each term, with each column padded to one width. */
function alignedRows(columns: readonly Column[]): string[][] {
  const padded = columns.map(({ heading, numeric, cells }) => {
    const width = cells.reduce((widest, cell) => Math.max(widest, cell.length), heading.length);
    return [heading, ...cells].map((cell) => (numeric ? cell.padStart(width) : cell.padEnd(width)));
  });
  return padded.at(0)?.map((_, row) => padded.map((cells) => cells[row])) ?? [];
}
