import type { Matrix } from "./matrix";

export type Tensor = Float32Array | Int32Array | Uint32Array | Int16Array | Uint16Array | Int8Array | Uint8Array;

const KINDS = { Float32Array, Int32Array, Uint32Array, Int16Array, Uint16Array, Int8Array, Uint8Array };
type Kind = keyof typeof KINDS;

/** Named arrays of numbers, and any plain data that goes with them. */
export interface Tensors<Data> {
  readonly data: Data;
  readonly tensors: Readonly<Record<string, Tensor>>;
}

interface Header<Data> {
  readonly data: Data;
  readonly layout: readonly (readonly [name: string, kind: Kind, bytes: number])[];
}

/** The header's length as a uint32, the header as JSON, then each array's bytes; all little-endian. */
export function packTensors<Data>({ data, tensors }: Tensors<Data>): Uint8Array {
  const entries = Object.entries(tensors);
  const layout = entries.map(([name, tensor]) => [name, tensor[Symbol.toStringTag], tensor.byteLength] as const);
  const header = new TextEncoder().encode(JSON.stringify({ data, layout } satisfies Header<Data>));
  const bytes = new Uint8Array(layout.reduce((size, [, , length]) => size + length, 4 + header.length));
  new DataView(bytes.buffer).setUint32(0, header.length, true);
  bytes.set(header, 4);
  let at = 4 + header.length;
  for (const [, tensor] of entries) {
    bytes.set(new Uint8Array(tensor.buffer, tensor.byteOffset, tensor.byteLength), at);
    at += tensor.byteLength;
  }
  return bytes;
}

/** Throws if the bytes are cut short or are not of this format. */
export function unpackTensors<Data>(bytes: Uint8Array): Tensors<Data> {
  let at = 4 + new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getUint32(0, true);
  const { data, layout } = JSON.parse(new TextDecoder().decode(bytes.subarray(4, at))) as Header<Data>;
  const tensors: Record<string, Tensor> = {};
  for (const [name, kind, length] of layout) {
    tensors[name] = new KINDS[kind](new Uint8Array(bytes.subarray(at, (at += length))).buffer);
  }
  if (at !== bytes.length) throw new Error("The arrays do not fill the file.");
  return { data, tensors };
}

/** A stored array as a matrix. Throws if it is absent or its rows would not be whole. */
export function matrixOf(tensor: Tensor | undefined, columns: number): Matrix {
  if (!(tensor instanceof Float32Array) || tensor.length % columns !== 0) throw new Error("Not such a matrix.");
  return { rows: tensor.length / columns, columns, values: tensor };
}
