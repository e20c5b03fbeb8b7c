/** Numbers row by row. */
export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float32Array;
}

/** The product `a b`; `transposed` names the operand to transpose first. The runtime's is fifty times a loop's speed. */
export type Product = (a: Matrix, b: Matrix, transposed?: "a" | "b") => Promise<Matrix>;

export function zeros(rows: number, columns: number): Matrix {
  return { rows, columns, values: new Float32Array(rows * columns) };
}

/** A view, not a copy. */
export function row(matrix: Matrix, index: number): Float32Array {
  return matrix.values.subarray(index * matrix.columns, (index + 1) * matrix.columns);
}

export function stack(matrices: readonly Matrix[], columns: number): Matrix {
  const stacked = zeros(
    matrices.reduce((rows, matrix) => rows + matrix.rows, 0),
    columns,
  );
  let at = 0;
  for (const { values } of matrices) {
    stacked.values.set(values, at);
    at += values.length;
  }
  return stacked;
}

export function meanOfRows(matrix: Matrix, from: number, to: number): Float32Array {
  const { columns, values } = matrix;
  const mean = new Float32Array(columns);
  for (let at = from * columns; at < to * columns; at += columns) {
    for (let c = 0; c < columns; c++) mean[c] += values[at + c];
  }
  for (let c = 0; to > from && c < columns; c++) mean[c] /= to - from;
  return mean;
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

export function cosine(a: Float32Array, b: Float32Array): number {
  return dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

/** Fills `counts` with the values as whole numbers of a step, at most `most` of them, and gives that step. */
export function quantize(values: Float32Array, counts: Int8Array | Int16Array, most: number): number {
  let largest = Number.EPSILON;
  for (let i = values.length - 1; i >= 0; i--) if (Math.abs(values[i]) > largest) largest = Math.abs(values[i]);
  const scale = most / largest;
  // Adding `most` keeps the sum positive, so that truncating rounds. Math.round is slow in a loop as hot as this.
  for (let i = 0; i < values.length; i++) counts[i] = ((values[i] * scale + most + 0.5) | 0) - most;
  return largest / most;
}
