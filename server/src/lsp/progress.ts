import type { Connection, WorkDoneProgressServerReporter } from "vscode-languageserver";

/** A progress in the editor, where it can show one. It may be used at once: nothing waits for the editor's consent. */
export class Progress {
  private readonly reporter: Promise<WorkDoneProgressServerReporter | undefined>;
  private shown?: string;

  /** With `onCancel`, the writer can cancel it. */
  constructor(connection: Connection, title: string, onCancel?: () => void) {
    this.reporter = connection.window.createWorkDoneProgress().then(
      (reporter) => {
        if (onCancel) reporter.token.onCancellationRequested(onCancel);
        reporter.begin(title, 0, undefined, onCancel !== undefined);
        return reporter;
      },
      () => undefined,
    );
  }

  report(fraction: number, message: string): void {
    const percentage = Math.floor(100 * fraction);
    if (this.shown === `${percentage} ${message}`) return;
    this.shown = `${percentage} ${message}`;
    void this.reporter.then((reporter) => reporter?.report(percentage, message));
  }

  end(): void {
    void this.reporter.then((reporter) => reporter?.done());
  }
}
