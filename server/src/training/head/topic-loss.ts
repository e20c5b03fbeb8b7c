import { dot, type Matrix, type Product, row, sigmoid, zeros } from "../../model/matrix";

/** Candidates of several texts, one text after another. */
export interface Phrases {
  readonly vectors: Matrix;
  readonly salience: Float32Array;
  /** How many candidates each text has. */
  readonly counts: readonly number[];
}

/** The logits are linear, so each text's phrases can be averaged first: a row of `sum(w v) / sum(w)` for each. */
export function pool({ vectors, salience, counts }: Phrases): { pooled: Matrix; weights: number[] } {
  const { columns, values } = vectors;
  const pooled = zeros(counts.length, columns);
  let first = 0;
  const weights = counts.map((count, text) => {
    const mean = row(pooled, text);
    const weight = salience.subarray(first, first + count).reduce((sum, w) => sum + w, Number.EPSILON);
    for (let i = first; i < first + count; i++) {
      const share = salience[i] / weight;
      for (let c = 0; c < columns; c++) mean[c] += share * values[i * columns + c];
    }
    first += count;
    return weight;
  });
  return { pooled, weights };
}

/** The slope of the cross-entropy at each logit: probability less label, for a softmax or for sigmoids. */
export function topicErrors(logits: Matrix, labels: readonly (readonly number[])[], exclusive: boolean): Matrix {
  const errors = zeros(logits.rows, logits.columns);
  labels.forEach((topics, text) => {
    const [own, error] = [row(logits, text), row(errors, text)];
    const most = Math.max(...own);
    const total = exclusive ? own.reduce((sum, logit) => sum + Math.exp(logit - most), 0) : 1;
    own.forEach((logit, t) => (error[t] = exclusive ? Math.exp(logit - most) / total : sigmoid(logit)));
    for (const topic of topics) error[topic] -= 1;
  });
  return errors;
}

/** The gradient of the topic loss for `W`, and its slope at each candidate's salience logit. */
export async function topicGradient(
  phrases: Phrases,
  topics: Matrix,
  { labels, exclusive }: { readonly labels: readonly (readonly number[])[]; readonly exclusive: boolean },
  product: Product,
): Promise<{ gradient: Matrix; slopes: Float32Array }> {
  const { vectors, salience, counts } = phrases;
  const { pooled, weights } = pool(phrases);
  const errors = topicErrors(await product(pooled, topics), labels, exclusive);
  const pooledSlopes = await product(errors, topics, "b");
  const slopes = new Float32Array(salience.length);
  let i = 0;
  counts.forEach((count, text) => {
    const direction = row(pooledSlopes, text);
    const ofMean = dot(direction, row(pooled, text));
    for (const end = i + count; i < end; i++) {
      slopes[i] = ((dot(direction, row(vectors, i)) - ofMean) / weights[text]) * salience[i] * (1 - salience[i]);
    }
  });
  return { gradient: await product(pooled, errors, "a"), slopes };
}
