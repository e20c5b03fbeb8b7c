import type { InferenceSession, Tensor } from "onnxruntime-node";
import type { Encoder } from "../model/encoder";
import type { Matrix } from "../model/matrix";
import { loadRuntime } from "./onnx-runtime";

export interface OpenEncoder extends Encoder {
  /** Gives back the graph's memory. */
  close(): Promise<void>;
}

export interface EncoderSession {
  /** One run of the graph, on windows that it pads to `length`. */
  run(windows: readonly Int32Array[], length: number): Promise<Matrix[]>;
  close(): Promise<void>;
}

/** For each input that a graph may take, its value at a place in a window. Padding is 0 in all of them. */
const INPUTS: Readonly<Record<string, (ids: Int32Array, at: number) => number>> = {
  input_ids: (ids, at) => ids[at],
  attention_mask: () => 1,
  token_type_ids: () => 0,
  position_ids: (_, at) => at,
};

export async function openSession(graph: string, options: InferenceSession.SessionOptions): Promise<EncoderSession> {
  const runtime = await loadRuntime();
  const session = await runtime.InferenceSession.create(graph, { interOpNumThreads: 1, ...options });
  const [output] = session.outputNames;

  function tensor(input: InferenceSession.ValueMetadata, windows: readonly Int32Array[], length: number): Tensor {
    const values = new Int32Array(windows.length * length);
    windows.forEach((ids, row) => ids.forEach((_, at) => (values[row * length + at] = INPUTS[input.name](ids, at))));
    const isNarrow = input.isTensor && input.type === "int32";
    return new runtime.Tensor(isNarrow ? values : BigInt64Array.from(values, BigInt), [windows.length, length]);
  }

  return {
    async run(windows: readonly Int32Array[], length: number): Promise<Matrix[]> {
      const inputs = session.inputMetadata.map((input) => [input.name, tensor(input, windows, length)] as const);
      const { data, dims } = (await session.run(Object.fromEntries(inputs), [output]))[output];
      const columns = dims[2];
      return windows.map(({ length: rows }, i) => {
        const start = i * length * columns;
        return { rows, columns, values: (data as Float32Array).subarray(start, start + rows * columns) };
      });
    },
    close: () => session.release(),
  };
}
