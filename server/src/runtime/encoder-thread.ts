import { type MessagePort, Worker } from "node:worker_threads";
import { Refusal } from "../markup/refusal";
import type { Encoder } from "../model/encoder";
import type { Matrix } from "../model/matrix";
import { PULSE_MS } from "./inference-messages";
import { type GraphSetup, openGraph } from "./open-graph";

/** Replies come in the order of the requests. The first is to the opening of the graph, and has no states. */
type ThreadReply =
  | { readonly kind: "done"; readonly states: Matrix[] }
  | { readonly kind: "failed"; readonly message: string; readonly isRefusal: boolean }
  | { readonly kind: "pulse" };

/**
 * A run of a graph blocks its thread. On one of its own, it leaves this thread free to tag and score the passage
 * before, and to notice that the parent has gone. Ending the thread during a run would abort the process, so it is
 * never ended.
 */
export class EncoderThread implements Encoder {
  /** Windows may be sent before this, and wait for it. */
  readonly opened: Promise<unknown>;
  private readonly worker: Worker;
  private readonly waiting: { resolve(states: Matrix[]): void; reject(error: Error): void }[] = [];

  /** `entry` is a script that calls `serveEncoder`. `onPulse` is called while the thread works and has not hung. */
  constructor(entry: string, setup: GraphSetup, onPulse: () => void) {
    this.worker = new Worker(entry, { workerData: setup }).on("message", (reply: ThreadReply) => {
      if (reply.kind === "pulse") onPulse();
      else if (reply.kind === "done") this.waiting.shift()?.resolve(reply.states);
      else this.waiting.shift()?.reject(new (reply.isRefusal ? Refusal : Error)(reply.message));
    });
    this.opened = this.nextReply();
    this.opened.catch(() => undefined);
  }

  encode(windows: readonly Int32Array[]): Promise<Matrix[]> {
    this.worker.postMessage(windows);
    return this.nextReply();
  }

  private nextReply(): Promise<Matrix[]> {
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }
}

/** The thread's side. */
export function serveEncoder(port: MessagePort, setup: GraphSetup): void {
  const reply = (message: ThreadReply): void => port.postMessage(message);
  async function work(states: () => Promise<Matrix[]>): Promise<void> {
    const pulse = setInterval(() => reply({ kind: "pulse" }), PULSE_MS);
    try {
      reply({ kind: "done", states: await states() });
    } catch (error) {
      reply({ kind: "failed", message: (error as Error).message, isRefusal: error instanceof Refusal });
    }
    clearInterval(pulse);
  }
  const opening = openGraph(setup);
  let turn = work(() => opening.then(() => []));
  port.on("message", (windows: Int32Array[]) => {
    turn = turn.then(() => work(async () => (await opening).encode(windows)));
  });
}
