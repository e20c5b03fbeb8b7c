import type { Analysis } from "../analysis/analysis";
import { readable } from "../analysis/outline";
import type { Term, Topic } from "../terms/term";
import { DEFAULT_TOP, type ExportOptions } from "./options";

/** What every export that people read says of a paper before it lists the terms. */
export interface Summary {
  readonly file: string;
  readonly title?: string;
  /** The topics, and why there are no terms, ranks or likely topics. */
  readonly notes: readonly string[];
  /** None until the text is established. */
  readonly topics: readonly Topic[];
  readonly terms: readonly Term[];
}

export function summaryOf(analysis: Analysis, options: ExportOptions): Summary {
  const title = analysis.paper.blocks.find(({ role }) => role === "title");
  return {
    file: options.fileName(options.file ?? analysis.paper.root),
    title: title && readable(title.text),
    notes: notesOn(analysis),
    topics: analysis.established ? analysis.topics : [],
    terms: analysis.terms.slice(0, options.top ?? DEFAULT_TOP),
  };
}

function notesOn({ english, established, terms, topics }: Analysis): string[] {
  const notes = english ? [] : ["Most of this text is not English. Only its English passages are read."];
  if (terms.length === 0) return [...notes, "No key terms."];
  if (!established) return [...notes, "There is too little text yet to rank terms or to name topics."];
  const named = topics.map(({ name, probability }) => `${name} ${percent(probability)}`).join(", ");
  const likely = topics.some(({ probability }) => probability > 0.5);
  return [...notes, likely ? `Topics: ${named}` : `No topic is likely. The nearest: ${named}`];
}

export function percent(probability: number): string {
  return `${Math.round(100 * probability)}%`;
}

export function nameWithAcronym({ text, acronym }: Term): string {
  return acronym ? `${text} (${acronym})` : text;
}

/** The term's relevance to each of the paper's topics, highest first. */
export function topicsOfTerm(term: Term, topics: readonly Topic[]): { name: string; relevance: number }[] {
  return topics
    .map(({ name }, i) => ({ name, relevance: term.relevance[i] }))
    .sort((a, b) => b.relevance - a.relevance);
}

export const alphabetically = new Intl.Collator("en").compare;
