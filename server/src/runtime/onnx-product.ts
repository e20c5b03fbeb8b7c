import type { InferenceSession, Tensor } from "onnxruntime-node";
import { type Matrix, type Product, zeros } from "../model/matrix";
import { loadRuntime } from "./onnx-runtime";
import { encodeFields, type Field } from "./protobuf";

/** Matrix products by the runtime: a graph of one Gemm node, with both operands as inputs. */
export async function openProduct(threads = 1): Promise<Product> {
  const runtime = await loadRuntime();
  const open = (attribute?: string): Promise<InferenceSession> =>
    runtime.InferenceSession.create(gemmGraph(attribute), { intraOpNumThreads: threads, interOpNumThreads: 1 });
  const sessions = { neither: await open(), a: await open("transA"), b: await open("transB") };
  const tensor = ({ values, rows, columns }: Matrix): Tensor => new runtime.Tensor("float32", values, [rows, columns]);
  return async (a: Matrix, b: Matrix, transposed?: "a" | "b"): Promise<Matrix> => {
    const rows = transposed === "a" ? a.columns : a.rows;
    const columns = transposed === "b" ? b.rows : b.columns;
    if (a.values.length === 0 || b.values.length === 0) return zeros(rows, columns);
    const { y } = await sessions[transposed ?? "neither"].run({ a: tensor(a), b: tensor(b) });
    return { rows, columns, values: y.data as Float32Array };
  };
}

/** A ModelProto; the field numbers are those of onnx.proto. */
// prettier-ignore
function gemmGraph(attribute?: string): Uint8Array {
  const [FLOAT, INT] = [1, 2];
  const value = (name: string): Field[] => [[1, name], [2, [[1, [[1, FLOAT]]]]]];
  const attributes: Field[] = attribute ? [[5, [[1, attribute], [3, 1], [20, INT]]]] : [];
  const node: Field[] = [[1, "a"], [1, "b"], [2, "y"], [4, "Gemm"], ...attributes];
  const graph: Field[] = [[1, node], [2, "product"], [11, value("a")], [11, value("b")], [12, value("y")]];
  return encodeFields([[1, 8], [7, graph], [8, [[2, 13]]]]);
}
