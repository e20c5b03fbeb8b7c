import type { Forest } from "../../model/ranker";
import { type Random, shuffled } from "../random";
import type { Loss, Row, Slopes } from "./losses";

export interface BoostingOptions {
  readonly trees: number;
  readonly depth: number;
  readonly rate: number;
  readonly loss: Loss;
  /** The features that trees may ask about. */
  readonly usable: readonly number[];
}

/** A feature's values, each as the number of `edges` below it. */
interface Column {
  readonly feature: number;
  readonly edges: Float32Array;
  readonly bins: Uint8Array;
}

const BINS = 32;
/** The L2 penalty on a leaf's value. */
const SHRINKAGE = 20;
const COLUMNS_PER_TREE = 0.35;

/** Gradient-boosted trees, by Newton steps over histograms. */
export function fitForest(
  rows: readonly Row[],
  { trees, depth, rate, loss, usable }: BoostingOptions,
  random: Random,
): Forest {
  const columns = usable.map((feature) => columnOf(rows, feature));
  const inner = 2 ** depth - 1;
  const forest = {
    depth,
    features: new Uint8Array(trees * inner),
    thresholds: new Float32Array(trees * inner).fill(Infinity),
    leaves: new Float32Array(trees * (inner + 1)),
  };
  const prior = Math.log((1 + weightOf(rows, true)) / (1 + weightOf(rows, false)));
  const logits = new Float32Array(rows.length).fill(prior);
  for (let tree = 0; tree < trees; tree++) {
    const slopes = loss(rows, logits);
    const some = shuffled(columns, random).slice(0, Math.ceil(COLUMNS_PER_TREE * columns.length));
    const nodes = new Uint8Array(rows.length);
    for (let level = 0; level < depth; level++) {
      const splits = bestSplits(some, nodes, 2 ** level, slopes);
      splits.forEach((split, node) => {
        const at = tree * inner + 2 ** level - 1 + node;
        if (split) [forest.features[at], forest.thresholds[at]] = [split.column.feature, split.column.edges[split.bin]];
      });
      for (let i = 0; i < nodes.length; i++) {
        const split = splits[nodes[i]];
        nodes[i] = 2 * nodes[i] + Number(split !== undefined && split.column.bins[i] > split.bin);
      }
    }
    const leaves = leafValues(nodes, inner + 1, slopes).map((value) => rate * value);
    for (let i = 0; i < nodes.length; i++) logits[i] += leaves[nodes[i]];
    forest.leaves.set(tree === 0 ? leaves.map((value) => value + prior) : leaves, tree * (inner + 1));
  }
  return forest;
}

function weightOf(rows: readonly Row[], label: boolean): number {
  return rows.reduce((sum, row) => sum + (row.label === label ? row.weight : 0), 0);
}

/** Edges are quantiles of the positive rows, which are few and are the ones to tell apart, and a few of all rows. */
function columnOf(rows: readonly Row[], feature: number): Column {
  const quantiles = (some: readonly Row[], count: number): number[] => {
    const sorted = Float32Array.from(some, (row) => row.values[feature]).sort();
    return Array.from({ length: count }, (_, i) => sorted[Math.floor(((i + 0.5) * sorted.length) / count)] ?? 0);
  };
  const cuts = [
    ...quantiles(
      rows.filter((row) => row.label),
      BINS - 8,
    ),
    ...quantiles(rows, 7),
  ];
  // A little above each, so that rounding to float32 never moves a value across its own edge.
  const edges = Float32Array.from(new Set(cuts), (cut) => cut + 1e-6 * Math.abs(cut)).sort();
  const bins = new Uint8Array(rows.length);
  rows.forEach(({ values }, i) => {
    while (bins[i] < edges.length && values[feature] > edges[bins[i]]) bins[i]++;
  });
  return { feature, edges, bins };
}

interface Split {
  readonly column: Column;
  readonly bin: number;
  readonly gain: number;
}

function bestSplits(
  columns: readonly Column[],
  nodes: Uint8Array,
  count: number,
  { gradient, curvature }: Slopes,
): (Split | undefined)[] {
  const best = new Array<Split | undefined>(count).fill(undefined);
  const quality = (g: number, h: number): number => (g * g) / (h + SHRINKAGE);
  for (const column of columns) {
    const { bins, edges } = column;
    const [g, h] = [new Float64Array(count * BINS), new Float64Array(count * BINS)];
    for (let i = 0; i < bins.length; i++) {
      const cell = nodes[i] * BINS + bins[i];
      g[cell] += gradient[i];
      h[cell] += curvature[i];
    }
    for (let node = 0; node < count; node++) {
      const [first, last] = [node * BINS, (node + 1) * BINS - 1];
      for (let cell = first + 1; cell <= last; cell++)
        [g[cell], h[cell]] = [g[cell] + g[cell - 1], h[cell] + h[cell - 1]];
      for (let bin = 0, cell = first; bin < edges.length; bin++, cell++) {
        const gain =
          quality(g[cell], h[cell]) + quality(g[last] - g[cell], h[last] - h[cell]) - quality(g[last], h[last]);
        if (gain > (best[node]?.gain ?? 0)) best[node] = { column, bin, gain };
      }
    }
  }
  return best;
}

function leafValues(nodes: Uint8Array, count: number, { gradient, curvature }: Slopes): Float64Array {
  const [g, h] = [new Float64Array(count), new Float64Array(count)];
  nodes.forEach((node, i) => {
    g[node] += gradient[i];
    h[node] += curvature[i];
  });
  return g.map((sum, node) => -sum / (h[node] + SHRINKAGE));
}
