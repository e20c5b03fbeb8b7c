export interface Task {
  /** Two tasks about the very same objects are the same work. */
  readonly subject: readonly object[];
  readonly run: (signal: AbortSignal) => Promise<void>;
  /** Told of a failure, but not of being aborted. It must see to it that the task is not offered again. */
  readonly fail: (error: unknown) => void;
}

/** Runs one task at a time, always the most urgent. It has no queue and no timer, so it costs nothing when idle. */
export class Scheduler {
  private isChoosing = false;
  private running?: { readonly task: Task; readonly controller: AbortController };

  constructor(
    private readonly mostUrgent: () => Task | undefined,
    private readonly afterTask: () => void,
  ) {}

  /** To be called when what is most urgent may have changed. A running task that no longer is, is dropped. */
  wake(): void {
    if (this.isChoosing) return;
    this.isChoosing = true;
    setImmediate(() => this.choose());
  }

  /** Drops the running task. It is offered again if it is still wanted, and what the model has read stays known. */
  interrupt(): void {
    this.running?.controller.abort();
    this.running = undefined;
    this.wake();
  }

  private choose(): void {
    this.isChoosing = false;
    const task = this.mostUrgent();
    if (task?.subject.every((part, i) => part === this.running?.task.subject[i])) return;
    this.running?.controller.abort();
    this.running = task && { task, controller: new AbortController() };
    if (this.running) void this.run(this.running.task, this.running.controller.signal);
  }

  /** Nothing waits for an aborted task: it may itself be waiting for a model that never answers. */
  private async run(task: Task, signal: AbortSignal): Promise<void> {
    try {
      await task.run(signal);
    } catch (error) {
      if (!signal.aborted) task.fail(error);
    }
    if (signal.aborted) return;
    this.running = undefined;
    this.afterTask();
    this.wake();
  }
}
