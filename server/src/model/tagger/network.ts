import { type Matrix, type Product, zeros } from "../matrix";

/** How far a convolution looks to either side, in words. */
export function reachOf(layer: number): number {
  return 2 ** (layer % 3);
}

/** Turns words into the scores of their tags: a linear layer, residual convolutions three words wide, a linear layer. */
export interface Network {
  /** From a word's state to the hidden layer. */
  readonly input: Matrix;
  /** For each feature, what it adds to the hidden layer. */
  readonly embeddings: Matrix;
  /** For each layer, side by side: what a word sends to the one after it, to itself, and to the one before it. */
  readonly convolutions: readonly Matrix[];
  readonly output: Matrix;
}

export interface NetworkInput {
  /** A row for each word. */
  readonly states: Matrix;
  /** For each word, its rows of `embeddings`. */
  readonly features: readonly (readonly number[])[];
}

export interface Pass {
  /** What each convolution read, then what the output layer read. */
  readonly activations: readonly Matrix[];
  readonly scores: Matrix;
}

/** Training passes `disturb`, which applies dropout to each activation in place. */
export async function runNetwork(
  network: Network,
  { states, features }: NetworkInput,
  product: Product,
  disturb?: (activation: Matrix) => void,
): Promise<Pass> {
  const hidden = await product(states, network.input);
  addEmbeddings(hidden, network.embeddings, features);
  const activations: Matrix[] = [];
  const apply = (weights: Matrix): Promise<Matrix> => {
    const activation = rectified(hidden);
    disturb?.(activation);
    activations.push(activation);
    return product(activation, weights);
  };
  for (const [i, weights] of network.convolutions.entries()) addMessages(hidden, await apply(weights), reachOf(i));
  return { scores: await apply(network.output), activations };
}

function addEmbeddings({ values, columns }: Matrix, embeddings: Matrix, features: NetworkInput["features"]): void {
  const table = embeddings.values;
  for (let word = 0; word < features.length; word++) {
    for (const feature of features[word]) {
      const [to, from] = [word * columns, feature * columns];
      for (let c = 0; c < columns; c++) values[to + c] += table[from + c];
    }
  }
}

function rectified({ rows, columns, values }: Matrix): Matrix {
  const result = zeros(rows, columns);
  const positive = result.values;
  // Half of the signs are negative, at random: a branch would be mispredicted at every other number.
  for (let i = 0; i < values.length; i++) positive[i] = (values[i] + Math.abs(values[i])) * 0.5;
  return result;
}

function addMessages({ rows, columns, values }: Matrix, messages: Matrix, reach: number): void {
  const sent = messages.values;
  for (let word = 0; word < rows; word++) {
    for (let side = 0; side < 3; side++) {
      const sender = word + (side - 1) * reach;
      if (sender < 0 || sender >= rows) continue;
      const [to, from] = [word * columns, (3 * sender + side) * columns];
      for (let c = 0; c < columns; c++) values[to + c] += sent[from + c];
    }
  }
}
