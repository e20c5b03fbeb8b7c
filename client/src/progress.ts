import { ProgressLocation, window } from "vscode";

/** For an answer that the server gives only once it has read the whole paper. */
export async function whileReading<T>(answer: Promise<T>): Promise<T> {
  return window.withProgress({ location: ProgressLocation.Window, title: "Waiting for the key terms" }, () => answer);
}
