import "./telemetry";
import { InferenceSession, Tensor } from "onnxruntime-node";
import type { Encoder } from "../model/encoder";
import type { Matrix } from "../model/matrix";

/** Runs one window at a time: a dynamic int8 graph scales by the whole batch, so batching would change its states. */
export async function openCpuEncoder(graph: string, threads: number): Promise<Encoder> {
  const session = await InferenceSession.create(graph, { intraOpNumThreads: threads, interOpNumThreads: 1 });
  const [output] = session.outputNames;
  return {
    async encode(windows: readonly Int32Array[]): Promise<Matrix[]> {
      const states: Matrix[] = [];
      for (const ids of windows) {
        const tensor = (values: BigInt64Array): Tensor => new Tensor("int64", values, [1, ids.length]);
        const inputs: Record<string, Tensor> = {
          input_ids: tensor(BigInt64Array.from(ids, BigInt)),
          attention_mask: tensor(new BigInt64Array(ids.length).fill(1n)),
        };
        if (session.inputNames.includes("token_type_ids"))
          inputs.token_type_ids = tensor(new BigInt64Array(ids.length));
        const { data, dims } = (await session.run(inputs, [output]))[output];
        states.push({ rows: ids.length, columns: dims[2], values: data as Float32Array });
      }
      return states;
    },
  };
}
