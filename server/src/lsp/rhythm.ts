/** Longer than the gaps between words. */
const PAUSE_MS = 1000;
/** Longer than most gaps between sentences. */
const REST_MS = 8000;
/** One save or checkout is reported as several changes. */
const DISK_MS = 50;

/** Gathers the files that change, and tells of them when the changes stop. Its timers run only after a change. */
export class Rhythm {
  private readonly changed = new Set<string>();
  private pause?: NodeJS.Timeout;
  private rest?: NodeJS.Timeout;

  constructor(
    private readonly onPause: (changed: readonly string[]) => void,
    private readonly onRest: () => void,
  ) {}

  typed(file: string): void {
    this.changed.add(file);
    this.stop();
    this.pause = setTimeout(() => this.flush(), PAUSE_MS);
    this.rest = setTimeout(this.onRest, REST_MS);
  }

  /** A change that was not typed. It waits for the pause, if the writer is typing. */
  noticed(file: string): void {
    this.changed.add(file);
    this.pause ??= setTimeout(() => this.flush(), DISK_MS);
  }

  /** The writer is done for now, as when they save. */
  finished(file: string): void {
    this.changed.add(file);
    this.stop();
    this.flush();
    this.onRest();
  }

  stop(): void {
    clearTimeout(this.pause);
    clearTimeout(this.rest);
  }

  private flush(): void {
    const changed = [...this.changed];
    this.changed.clear();
    this.pause = undefined;
    this.onPause(changed);
  }
}
