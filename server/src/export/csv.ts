import type { Analysis } from "../analysis/analysis";
import type { ExportOptions } from "./options";
import { paperRecord } from "./record";

type Cell = string | number | undefined;

const HEADER = "rank,term,acronym,score,uses,type,topic,relevance,topics,paper,file,line";

/** The columns are the same for every paper, so that several papers make one table. */
export function csvTable(analysis: Analysis, options: ExportOptions): string {
  const { file, established, terms } = paperRecord(analysis, options);
  const rows = terms.map(({ text, acronym, score, type, occurrences, topics }, i): Cell[] => {
    const shown = established ? topics : [];
    return [
      established ? i + 1 : undefined,
      text,
      acronym,
      established ? score : undefined,
      occurrences.length,
      type,
      shown.at(0)?.name,
      shown.at(0)?.relevance,
      shown.map(({ name, relevance }) => `${name}: ${relevance}`).join("; "),
      file,
      occurrences[0].file,
      occurrences[0].line,
    ];
  });
  const lines = rows.map((cells) => `${cells.map(csvCell).join(",")}\n`);
  return (options.continued ? "" : `${HEADER}\n`) + lines.join("");
}

function csvCell(cell: Cell): string {
  if (typeof cell !== "string") return `${cell ?? ""}`;
  // A spreadsheet runs a cell that begins like a formula, even inside quotes. An apostrophe makes it text.
  const text = /^[=+\-@\t\r]/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
