import type { Disposable } from "vscode";

/** Runs an action once the calls for it have paused. */
export class Delayed implements Disposable {
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly milliseconds: number,
    private readonly action: () => unknown,
  ) {}

  schedule(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.action, this.milliseconds);
  }

  dispose(): void {
    clearTimeout(this.timer);
  }
}
