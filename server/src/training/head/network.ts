import type { Network } from "../../model/head";
import { type Matrix, type Product, zeros } from "../../model/matrix";
import { Adam } from "../adam";
import { type Random, shuffled } from "../random";

const HIDDEN = 96;
/** About one candidate in twenty is salient. */
const FIRST_BIAS = -3;

export function randomNetwork(inputs: number, random: Random, units = HIDDEN): Network {
  const uniform = (fanIn: number): number => (2 * random() - 1) / Math.sqrt(fanIn);
  return {
    hidden: {
      rows: inputs,
      columns: units,
      values: Float32Array.from({ length: inputs * units }, () => uniform(inputs)),
    },
    output: Float32Array.from({ length: units + 1 }, (_, i) => (i < units ? uniform(units) : FIRST_BIAS)),
  };
}

export function copyOf({ hidden, output }: Network): Network {
  return { hidden: { ...hidden, values: hidden.values.slice() }, output: output.slice() };
}

/** The gradient of a loss, given its slope at each candidate's output logit. */
export async function networkGradient(
  { output }: Network,
  { features, activations }: { readonly features: Matrix; readonly activations: Matrix },
  slopes: Float32Array,
  product: Product,
): Promise<Network> {
  const { rows, columns: units, values } = activations;
  const outputGradient = new Float32Array(units + 1);
  const inner = zeros(rows, units);
  for (let i = 0; i < rows; i++) {
    outputGradient[units] += slopes[i];
    for (let u = 0, at = i * units; u < units; u++, at++) {
      if (values[at] <= 0) continue;
      outputGradient[u] += slopes[i] * values[at];
      inner.values[at] = slopes[i] * output[u];
    }
  }
  return { hidden: await product(features, inner, "a"), output: outputGradient };
}

/** Gives a function that moves the network against a gradient. */
export function optimizerOf(network: Network, decay: number): (gradient: Network, rate: number) => void {
  const [hidden, output] = [new Adam(network.hidden.values, decay), new Adam(network.output)];
  return (gradient, rate) => {
    hidden.step(gradient.hidden.values, rate);
    output.step(gradient.output, rate);
  };
}

/** Shuffled batches, each with the share of all the steps that came before it. */
export function* batchesOf<T>(
  items: readonly T[],
  size: number,
  epochs: number,
  random: Random,
): Generator<[T[], number]> {
  for (let epoch = 0; epoch < epochs; epoch++) {
    const order = shuffled(items, random);
    for (let at = 0; at < order.length; at += size)
      yield [order.slice(at, at + size), (epoch + at / order.length) / epochs];
  }
}
