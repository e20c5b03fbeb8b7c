import type { Span } from "../../markup/block";
import type { Paper } from "../../markup/paper";

/** All that a system is shown of a document. */
export interface Shown {
  readonly text: string;
  /** Where the text is the prose of a LaTeX or Markdown paper. */
  readonly paper?: Pick<Paper, "blocks" | "acronyms">;
}

/** A term and the highest of its topic relevances, or a baseline's own score. */
export interface RelevantTerm {
  readonly text: string;
  readonly count: number;
  readonly relevance: number;
}

/** A system is scored on the parts that it gives. */
export interface Answer {
  /** Best first. */
  readonly phrases?: readonly string[];
  /** The wording of every candidate, where `phrases` shows one variant of each. */
  readonly candidates?: readonly string[];
  readonly spans?: readonly Span[];
  readonly topics?: readonly string[];
  readonly terms?: readonly RelevantTerm[];
}

/** A row of a table. */
export interface System {
  readonly name: string;
  answer(document: Shown): Promise<Answer>;
}
