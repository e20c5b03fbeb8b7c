import type { Matrix } from "../model/matrix";
import { type OpenEncoder, openSession } from "./encoder-session";

/** Runs one window at a time: a dynamic int8 graph scales by the whole batch, so batching would change its states. */
export async function openCpuEncoder(graph: string, threads: number): Promise<OpenEncoder> {
  const session = await openSession(graph, { intraOpNumThreads: threads });
  return {
    async encode(windows: readonly Int32Array[]): Promise<Matrix[]> {
      const states: Matrix[] = [];
      for (const ids of windows) states.push(...(await session.run([ids], ids.length)));
      return states;
    },
    close: session.close,
  };
}
