import type { Analysis } from "../analysis/analysis";
import { abbreviations } from "./abbreviations";
import { csvTable } from "./csv";
import { glossary } from "./glossary";
import { keywordsLine } from "./keywords";
import type { ExportOptions } from "./options";
import { offlinePage } from "./page/page";
import { paperRecord } from "./record";
import { markdownTable, textTable } from "./table";
import { KEYWORD_COUNT, variedTerms } from "./varied";

type Renderer = (analysis: Analysis, options: ExportOptions) => string;

const RENDERERS = {
  text: textTable,
  json: (analysis, options) => `${JSON.stringify(paperRecord(analysis, options), undefined, 2)}\n`,
  jsonl: (analysis, options) => `${JSON.stringify(paperRecord(analysis, options))}\n`,
  csv: csvTable,
  markdown: markdownTable,
  keywords,
  glossary,
  abbreviations,
  html: offlinePage,
} satisfies Record<string, Renderer>;

export type ExportFormat = keyof typeof RENDERERS;
export const FORMATS = Object.keys(RENDERERS) as [ExportFormat, ...ExportFormat[]];

/** Whole lines, each with its line end. */
export function render(format: ExportFormat, analysis: Analysis, options: ExportOptions): string {
  return RENDERERS[format](analysis, options);
}

function keywords({ paper, terms }: Analysis, { top = KEYWORD_COUNT }: ExportOptions): string {
  const chosen = variedTerms(terms, top).map(({ text }) => text);
  return chosen.length > 0 ? `${keywordsLine(paper, chosen).trimEnd()}\n` : "";
}
