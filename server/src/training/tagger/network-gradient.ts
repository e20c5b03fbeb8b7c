import { type Matrix, type Product, zeros } from "../../model/matrix";
import { type Network, type NetworkInput, type Pass, reachOf } from "../../model/tagger/network";

/**
 * Adds to `gradient` the derivatives of a loss by the network's weights, given those by the pass's scores.
 * `boost` is what dropout multiplied the surviving activations by.
 */
export async function backpropagate(
  { network, gradient }: { network: Network; gradient: Network },
  { states, features, activations }: NetworkInput & Pass,
  byScores: Matrix,
  boost: number,
  product: Product,
): Promise<void> {
  const byHidden = zeros(states.rows, network.input.columns);
  const through = async (activation: Matrix, byResult: Matrix, weights: Matrix, byWeights: Matrix): Promise<void> => {
    addTo(byWeights, await product(activation, byResult, "a"));
    addWhereActive(byHidden, await product(byResult, weights, "b"), activation, boost);
  };
  await through(activations[network.convolutions.length], byScores, network.output, gradient.output);
  for (let i = network.convolutions.length - 1; i >= 0; i--) {
    await through(activations[i], byMessages(byHidden, reachOf(i)), network.convolutions[i], gradient.convolutions[i]);
  }
  addTo(gradient.input, await product(states, byHidden, "a"));
  addToEmbeddings(gradient.embeddings, byHidden, features);
}

function addTo({ values }: Matrix, { values: more }: Matrix): void {
  for (let i = 0; i < values.length; i++) values[i] += more[i];
}

function addWhereActive({ values }: Matrix, { values: more }: Matrix, { values: active }: Matrix, boost: number): void {
  for (let i = 0; i < values.length; i++) values[i] += Number(active[i] > 0) * boost * more[i];
}

function byMessages({ rows, columns, values }: Matrix, reach: number): Matrix {
  const messages = zeros(rows, 3 * columns);
  for (let word = 0; word < rows; word++) {
    const received = values.subarray(word * columns, (word + 1) * columns);
    for (let side = 0; side < 3; side++) {
      const sender = word + (side - 1) * reach;
      if (sender >= 0 && sender < rows) messages.values.set(received, (3 * sender + side) * columns);
    }
  }
  return messages;
}

function addToEmbeddings({ values, columns }: Matrix, byHidden: Matrix, features: NetworkInput["features"]): void {
  const more = byHidden.values;
  for (let word = 0; word < features.length; word++) {
    for (const feature of features[word]) {
      const [to, from] = [feature * columns, word * columns];
      for (let c = 0; c < columns; c++) values[to + c] += more[from + c];
    }
  }
}
