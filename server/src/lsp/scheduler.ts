export interface Task {
  /** Two tasks with the same subject are the same work. */
  readonly subject: object;
  /** Calls `giveWay` where it could stop without loss. It is then aborted if something else has become more urgent. */
  readonly run: (signal: AbortSignal, giveWay: () => void) => Promise<void>;
  /** Told of a failure, but not of being aborted. It must see to it that the task is not offered again. */
  readonly fail: (error: unknown) => void;
}

/** Runs one task at a time, always the most urgent. It has no queue and no timer, so it costs nothing when idle. */
export class Scheduler {
  private awake = false;
  private running?: AbortController;

  constructor(
    private readonly mostUrgent: () => Task | undefined,
    private readonly afterTask: () => void,
  ) {}

  wake(): void {
    if (this.awake) return;
    this.awake = true;
    setImmediate(() => void this.step());
  }

  /** Drops the running task. It is offered again if it is still wanted, and what the model has read stays known. */
  interrupt(): void {
    this.running?.abort();
  }

  private async step(): Promise<void> {
    const task = this.mostUrgent();
    if (task) await this.run(task);
    this.awake = false;
    this.afterTask();
    if (task) this.wake();
  }

  private async run(task: Task): Promise<void> {
    const controller = (this.running = new AbortController());
    const { signal } = controller;
    const giveWay = (): void => {
      if (this.mostUrgent()?.subject !== task.subject) controller.abort();
    };
    // An aborted task may be waiting for a model that never answers.
    const aborted = new Promise((resolve) => signal.addEventListener("abort", resolve));
    try {
      await Promise.race([task.run(signal, giveWay), aborted]);
    } catch (error) {
      if (!signal.aborted) task.fail(error);
    }
  }
}
