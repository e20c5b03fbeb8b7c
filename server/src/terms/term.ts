import type { Block, Span } from "../markup/block";
import type { TermType } from "../model/model";

/** A use of a term, as a stretch of a block's prose. `sourceSpan` gives its place in the file. */
export interface Occurrence extends Span {
  readonly block: Block;
}

export interface Topic {
  readonly name: string;
  readonly probability: number;
}

export interface Term {
  /** The `phraseKey` of `text`. */
  readonly key: string;
  /** The keys of all its variants: `key`, its acronym's, and those that `.keyterms` merges into it. */
  readonly keys: readonly string[];
  readonly text: string;
  /** The short form, where the paper defines one; `text` is then the long form. */
  readonly acronym?: string;
  /** From 0 to 1; it never rises down the list. */
  readonly score: number;
  readonly pinned: boolean;
  readonly type?: TermType;
  /** Whether the tagger is sure enough of `type` for a hover to show it. */
  readonly typeIsSure: boolean;
  /** Its relevance to each of the paper's `topics`, in their order. It may be negative. */
  readonly relevance: readonly number[];
  /** In reading order; never empty. */
  readonly occurrences: readonly Occurrence[];
}

export interface KeyTerms {
  /** Every candidate, best first. */
  readonly terms: readonly Term[];
  /** Those likelier than one half, and at least the three likeliest, likeliest first. None for a text with no phrases. */
  readonly topics: readonly Topic[];
  readonly words: number;
  /** Whether there is text enough to show ranks, topics and hints. */
  readonly established: boolean;
  /** False when most of the prose is in another language. */
  readonly english: boolean;
}

/** What `.keyterms` files ask for, the nearest file's word having been applied. */
export interface TermRules {
  /** The keys of the pinned phrases. */
  readonly pinned: ReadonlySet<string>;
  readonly ignored: ReadonlySet<string>;
  /** From each key of a merged term, that of its first name included, to that name as written. */
  readonly merged: ReadonlyMap<string, string>;
}

export const NO_RULES: TermRules = { pinned: new Set(), ignored: new Set(), merged: new Map() };
