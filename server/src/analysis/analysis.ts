import type { Block } from "../markup/block";
import type { Paper } from "../markup/paper";
import type { KeyTerms } from "../terms/term";

/** The key terms of a paper, or of a part of it. It depends on the text alone, never on the edits that led to it. */
export interface Analysis extends KeyTerms {
  readonly paper: Paper;
  /** The blocks that were in scope: all of the paper's, a chapter's or a selection's. */
  readonly blocks: readonly Block[];
}
