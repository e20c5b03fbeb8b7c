import { type ChildProcess, fork } from "node:child_process";
import { Refusal } from "../markup/refusal";
import {
  type Answers,
  type Items,
  type Job,
  PULSE_MS,
  type Question,
  type Reply,
  type Setup,
} from "./inference-messages";

/** The process crashed, hung or was stopped. Another may do better. */
export class ChildLost extends Error {}

export interface ChildOptions {
  /** The script that it runs. */
  readonly entry: string;
  /** How many pulses it may miss, while it has work, before it counts as hung. */
  readonly patience: number;
}

interface Waiting {
  resolve(reply: Reply): void;
  reject(error: Error): void;
}

/** The id under which the wait for the model to load is kept. */
const LOADING = 0;
/** The child holds little between passages; V8's default young generation would add some 30 MB to it. */
const NODE_OPTIONS = ["--max-semi-space-size=4"];

const living = new Set<ChildProcess>();
// A stopped process cannot notice that its parent has gone.
process.on("exit", () => living.forEach((child) => child.kill("SIGKILL")));

/** One life of an inference process. While it has no work, it has no timer and does not keep its parent alive. */
export class InferenceChild {
  /** Gives the speed-up over the CPU, where the setup asked for a race. */
  readonly ready: Promise<number | undefined>;
  /** Why it ended. Never rejects. */
  readonly ended: Promise<ChildLost | Refusal>;
  private readonly process: ChildProcess;
  private readonly waiting = new Map<number, Waiting>();
  private announceEnd: (why: ChildLost | Refusal) => void = () => undefined;
  private whyEnded?: ChildLost | Refusal;
  private watchdog?: NodeJS.Timeout;
  private missedPulses = 0;
  private lastId = LOADING;

  constructor(
    readonly setup: Setup,
    private readonly options: ChildOptions,
  ) {
    this.ended = new Promise((resolve) => (this.announceEnd = resolve));
    this.process = fork(options.entry, [JSON.stringify(setup)], {
      execArgv: NODE_OPTIONS,
      serialization: "advanced",
      // What it prints may quote a paper, so it goes nowhere.
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    living.add(this.process);
    this.process
      .on("message", (reply: Reply) => this.hear(reply))
      .on("error", (error: NodeJS.ErrnoException) => this.end(new ChildLost(`could not be reached (${error.code})`)))
      .on("exit", (status, signal) => this.end(new ChildLost(`ended with ${signal ?? `status ${status}`}`)));
    this.process.unref();
    this.process.channel?.unref();
    this.ready = this.wait(LOADING).then((reply) => (reply.kind === "ready" ? reply.speedUp : undefined));
    this.ready.catch(() => undefined);
  }

  get pid(): number | undefined {
    return this.process.pid;
  }

  async ask<J extends Job>(job: J, items: Items<J>): Promise<Answers<J>> {
    if (this.whyEnded) throw this.whyEnded;
    const question: Question<J> = { id: ++this.lastId, job, items };
    const replied = this.wait(question.id);
    // A send fails only to a process that is ending, and its exit tells why.
    this.process.send(question, () => undefined);
    return ((await replied) as Extract<Reply, { kind: "answered" }>).answers;
  }

  stop(): void {
    this.end(new ChildLost("was stopped"));
  }

  private wait(id: number): Promise<Reply> {
    // Pulses are counted, not timed, so that neither a sleeping laptop nor a busy parent looks like a hang.
    this.watchdog ??= setInterval(() => {
      if (++this.missedPulses > this.options.patience) this.end(new ChildLost("stopped answering"));
    }, PULSE_MS);
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  private hear(reply: Reply): void {
    this.missedPulses = 0;
    if (reply.kind === "ready") this.take(LOADING)?.resolve(reply);
    else if (reply.kind === "answered") this.take(reply.id)?.resolve(reply);
    else if (reply.kind === "refused") this.end(new Refusal(reply.message));
  }

  private take(id: number): Waiting | undefined {
    const waiting = this.waiting.get(id);
    this.waiting.delete(id);
    if (this.waiting.size === 0) {
      clearInterval(this.watchdog);
      this.watchdog = undefined;
    }
    return waiting;
  }

  private end(why: ChildLost | Refusal): void {
    if (this.whyEnded) return;
    this.whyEnded = why;
    this.process.kill("SIGKILL");
    living.delete(this.process);
    this.announceEnd(why);
    for (const id of [...this.waiting.keys()]) this.take(id)?.reject(why);
  }
}
