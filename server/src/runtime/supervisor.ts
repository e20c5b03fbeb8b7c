import { Refusal } from "../markup/refusal";
import type { Device, DeviceMemory } from "./device-choice";
import { ChildLost, type InferenceChild } from "./inference-child";
import { type Answers, type Items, type Job, type Provider, PROVIDER_NAMES } from "./inference-messages";

export interface SupervisorOptions {
  readonly device: Device;
  readonly gpus: readonly Provider[];
  readonly memory?: DeviceMemory;
  /** How long the CPU works before `auto` times the GPU: a short job is over before a GPU has started. */
  readonly raceAfterMs: number;
  start(provider: Provider, mustWin?: boolean): InferenceChild;
  log(line: string): void;
  onProvider(provider: Provider): void;
}

interface OpenGpu {
  readonly child: InferenceChild;
  readonly speedUp: number;
}

const MOST_LOSSES = 5;
const LOSSES_COUNT_FOR_MS = 3 * 60 * 1000;

/** Keeps one inference process at work: chooses its device, replaces it when it is lost, and asks again. */
export class Supervisor {
  /** Rejects where the model, or the device that was asked for, cannot be used. */
  readonly ready: Promise<void>;
  /** Nothing while `gpu` has not found one. */
  provider?: Provider;
  private child?: InferenceChild;
  /** On a GPU, and not yet given work. */
  private readonly candidates = new Set<InferenceChild>();
  private readonly deviceOpen: Promise<void>;
  private failure?: Refusal;
  private losses: number[] = [];
  private msUntilRace = Infinity;

  constructor(private readonly options: SupervisorOptions) {
    if (options.device !== "gpu") this.provider = "cpu";
    this.deviceOpen = options.device === "gpu" ? this.openAnyGpu() : Promise.resolve();
    if (options.device !== "gpu") this.current();
    if (options.device === "auto") this.planAuto();
    this.ready = this.persist(async (child) => void (await child.ready));
    this.ready.catch(() => undefined);
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  /** The answers, and the device that gave them. */
  ask<J extends Job>(job: J, items: Items<J>): Promise<{ answers: Answers<J>; provider: Provider }> {
    return this.persist(async (child) => {
      await child.ready;
      const began = performance.now();
      const answers = await child.ask(job, items);
      this.countWork(performance.now() - began);
      return { answers, provider: child.setup.provider };
    });
  }

  close(): void {
    this.fail(new Refusal("The model has been closed."));
  }

  private async persist<T>(work: (child: InferenceChild) => Promise<T>): Promise<T> {
    await this.deviceOpen;
    for (;;) {
      const child = this.current();
      try {
        return await work(child);
      } catch (error) {
        if (!(error instanceof ChildLost)) throw error;
        this.lose(child, error);
      }
    }
  }

  /** A lost process is replaced only when there is work for it, and always on the CPU. */
  private current(): InferenceChild {
    if (this.failure) throw this.failure;
    return this.child ?? this.adopt(this.options.start("cpu"));
  }

  /** What the process before it had not answered is asked again. */
  private adopt(child: InferenceChild): InferenceChild {
    const before = this.child;
    this.child = child;
    this.candidates.delete(child);
    before?.stop();
    void child.ended.then((why) => this.lose(child, why));
    this.moveTo(child.setup.provider);
    return child;
  }

  private moveTo(provider: Provider): void {
    if (provider !== this.provider) this.options.onProvider((this.provider = provider));
  }

  private lose(child: InferenceChild, why: ChildLost | Refusal): void {
    if (child !== this.child) return;
    this.child = undefined;
    if (why instanceof Refusal) return this.fail(why);
    const { provider } = child.setup;
    if (provider !== "cpu") {
      this.options.log(`The GPU (${PROVIDER_NAMES[provider]}) failed: its process ${why.message}. Using the CPU.`);
      this.options.memory?.remember("cpu");
      return this.moveTo("cpu");
    }
    const now = performance.now();
    this.losses = [...this.losses.filter((time) => now - time < LOSSES_COUNT_FOR_MS), now];
    if (this.losses.length < MOST_LOSSES)
      return this.options.log(`The inference process ${why.message}. Restarting it.`);
    const lost = `The inference process failed ${MOST_LOSSES} times in three minutes, and is not restarted again`;
    this.fail(new Refusal(`${lost}. The last time, it ${why.message}.`));
  }

  private fail(failure: Refusal): void {
    this.failure ??= failure;
    const children = [this.child, ...this.candidates];
    this.child = undefined;
    for (const child of children) child?.stop();
  }

  private async openAnyGpu(): Promise<void> {
    const causes = new Set<string>();
    for (const provider of this.options.gpus) {
      const opened = await this.openGpu(provider, false);
      if (this.failure) return;
      if (typeof opened !== "string") return void this.adopt(opened.child);
      causes.add(opened);
    }
    const why = [...causes].join("; ") || "the runtime has no GPU support on this platform";
    this.fail(new Refusal(`No GPU can be used (${why}). Choose the device "auto" or "cpu".`));
  }

  /** A process with the model loaded on that GPU, or the reason why there is none. */
  private async openGpu(provider: Provider, mustWin: boolean): Promise<OpenGpu | string> {
    const child = this.options.start(provider, mustWin);
    this.candidates.add(child);
    try {
      return { child, speedUp: (await child.ready) ?? 1 };
    } catch (error) {
      this.candidates.delete(child);
      const { message } = error as Error;
      return error instanceof ChildLost ? `${PROVIDER_NAMES[provider]}: its process ${message}` : message;
    }
  }

  private planAuto(): void {
    const remembered = this.options.memory?.recall();
    if (remembered === undefined) this.msUntilRace = this.options.raceAfterMs;
    // Raced again, because the adapter behind that name may have changed.
    else if (remembered !== "cpu") void this.race([remembered]);
  }

  private countWork(ms: number): void {
    if ((this.msUntilRace -= ms) > 0) return;
    this.msUntilRace = Infinity;
    void this.race(this.options.gpus);
  }

  private async race(providers: readonly Provider[]): Promise<void> {
    const causes = new Set<string>();
    let best: OpenGpu | undefined;
    for (const provider of providers) {
      if (this.failure) return;
      const opened = await this.openGpu(provider, true);
      if (typeof opened === "string") causes.add(opened);
      else if (!best || opened.speedUp > best.speedUp) best = opened;
    }
    if (this.failure) return;
    this.options.memory?.remember(best?.child.setup.provider ?? "cpu");
    if (!best) return this.options.log(`Staying on the CPU (${[...causes].join("; ") || "no GPU support"}).`);
    this.adopt(best.child);
    for (const slower of this.candidates) slower.stop();
    const name = PROVIDER_NAMES[best.child.setup.provider];
    this.options.log(`Using the GPU (${name}): ${best.speedUp.toFixed(1)} times as fast as the CPU.`);
  }
}
