import type { Block } from "../markup/block";
import type { Paper } from "../markup/paper";
import type { ModelInfo } from "../model/model";
import type { ReadPassage } from "../terms/key-terms";
import type { KeytermsChain } from "../terms/keyterms-chain";
import type { KeyTerms, Topic } from "../terms/term";
import { topicProbabilities } from "../terms/topics";

/** The key terms of a paper, or of a part of it. It depends on the text alone, never on the edits that led to it. */
export interface Analysis extends KeyTerms {
  readonly paper: Paper;
  /** The blocks that were in scope: all of the paper's, a chapter's or a selection's. */
  readonly blocks: readonly Block[];
  readonly keyterms: KeytermsChain;
  /** What the model made of those blocks. */
  readonly passages: readonly ReadPassage[];
  readonly model: ModelInfo;
}

/** Every topic of the model, in its order, for some of an analysis's blocks. Nothing is encoded again. */
export function topicsOf({ passages, model }: Analysis, blocks: readonly Block[]): Topic[] {
  const chosen = new Set(blocks);
  // A passage goes with its last block: the short ones before it only lead up to it.
  const readings = passages
    .filter(({ passage: { parts } }) => chosen.has(parts[parts.length - 1].block))
    .map(({ reading }) => reading);
  return topicProbabilities(readings, model);
}
