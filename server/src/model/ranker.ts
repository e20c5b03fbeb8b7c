import type { Lexicon } from "./lexicon";
import { packTensors, unpackTensors } from "./tensors";

/** Boosted trees, each complete and of one depth, stored level by level. Their sum is a logit. */
export interface Forest {
  readonly depth: number;
  /** For each inner node, the feature that it asks about. A value above its threshold goes right. */
  readonly features: Uint8Array;
  readonly thresholds: Float32Array;
  readonly leaves: Float32Array;
}

export interface Ranker {
  readonly lexicon: Lexicon;
  /** Scores every term, to choose those that are worth encoding on their own. */
  readonly coarse: Forest;
  /** Orders that shortlist, knowing also how near each term's meaning is to the paper's. */
  readonly fine: Forest;
}

export function forestLogit({ depth, features, thresholds, leaves }: Forest, values: ArrayLike<number>): number {
  const inner = 2 ** depth - 1;
  let sum = 0;
  for (let root = 0, leaf = 0; root < features.length; root += inner, leaf += inner + 1) {
    let node = 0;
    while (node < inner) node = 2 * node + (values[features[root + node]] > thresholds[root + node] ? 2 : 1);
    sum += leaves[leaf + node - inner];
  }
  return sum;
}

export function packRanker({ lexicon, coarse, fine }: Ranker): Uint8Array {
  const arrays = (name: string, { features, thresholds, leaves }: Forest): object => ({
    [`${name}Features`]: features,
    [`${name}Thresholds`]: thresholds,
    [`${name}Leaves`]: leaves,
  });
  const tensors = { ...lexicon, ...arrays("coarse", coarse), ...arrays("fine", fine) };
  return packTensors({ data: { coarse: coarse.depth, fine: fine.depth }, tensors });
}

export function parseRanker(bytes: Uint8Array): Ranker {
  const { data: depths, tensors } = unpackTensors<Record<"coarse" | "fine", number>>(bytes);
  const forest = (name: "coarse" | "fine"): Forest => ({
    depth: depths[name],
    features: tensors[`${name}Features`] as Uint8Array,
    thresholds: tensors[`${name}Thresholds`] as Float32Array,
    leaves: tensors[`${name}Leaves`] as Float32Array,
  });
  const lexicon = { hashes: tensors.hashes as Uint32Array, counts: tensors.counts as Uint8Array };
  return { lexicon, coarse: forest("coarse"), fine: forest("fine") };
}
