import { Refusal } from "../markup/refusal";
import { systemCause } from "../runtime/disk-files";

const CLEAR_LINE = "\r\x1b[K";
const USUAL_WIDTH = 80;

let progress = "";

/** Shows a line that the next output replaces. Only a terminal gets it. */
export function showProgress(line: string): void {
  if (!process.stderr.isTTY || line === progress) return;
  progress = line;
  process.stderr.write(CLEAR_LINE + oneLine(line).slice(0, (process.stderr.columns || USUAL_WIDTH) - 1));
}

export function warn(message: string): void {
  showProgress("");
  process.stderr.write(`${oneLine(message)}\n`);
}

/** Reports a failure, which the exit status will show. */
export function complain(message: string): void {
  warn(message);
  process.exitCode = 1;
}

/** One line for any error, and never a stack trace. */
export function describe(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  return `Unexpected failure: ${error instanceof Error ? error.message : String(error)}`;
}

/**
 * Waits until the text is taken, so that a slow reader holds up the work and nothing piles up in memory.
 * False where the reader has gone, as `head` does once it has its lines.
 */
export async function print(text: string): Promise<boolean> {
  showProgress("");
  // The callback is told of a failure. Without a listener the stream would throw it as well.
  if (process.stdout.listenerCount("error") === 0) process.stdout.on("error", () => undefined);
  const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) => process.stdout.write(text, done));
  if (error && error.code !== "EPIPE") throw new Refusal(`The output cannot be written: ${systemCause(error)}.`);
  return !error;
}

/** A file's name may hold control codes, which would steer the terminal. */
export function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, " ");
}
