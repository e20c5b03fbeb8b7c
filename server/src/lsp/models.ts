import { fork } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import type { ServerCapabilities } from "vscode-languageserver";
import * as z from "zod";
import { Refusal } from "../markup/refusal";
import { clearCache } from "../runtime/model-process";
import { CLI_BUNDLE } from "../runtime/paths";
import type { CoreContext } from "./context";
import { Progress } from "./progress";

const PATH = z.string().min(1);
const STEP = z.object({ stage: z.string(), fraction: z.number() });

/** The commands that train a model, and that clear what one has read. */
export function models({ connection, workspace, onCommand }: CoreContext): ServerCapabilities {
  let training: AbortController | undefined;
  process.on("exit", () => training?.abort());

  onCommand("learnTopics", z.object({ source: PATH, out: PATH }), async ({ source, out }, token) => {
    if (training) throw new Refusal("Topics are being learned already. Wait for that, or cancel it.");
    const { signal } = (training = new AbortController());
    const cancel = training.abort.bind(training, undefined);
    const progress = new Progress(connection, "Learning topics", cancel);
    token.onCancellationRequested(cancel);
    try {
      await train(resolve(source), resolve(out), progress, signal);
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    } finally {
      training = undefined;
      progress.end();
    }
    workspace.useModel(resolve(out));
    return resolve(out);
  });

  onCommand("clearCache", z.undefined(), async () => {
    await clearCache();
    return null;
  });
  return {};
}

/** Runs the command line's `train`, in a process of its own. Its last line on standard error says why it failed. */
async function train(source: string, out: string, progress: Progress, signal: AbortSignal): Promise<void> {
  const child = fork(CLI_BUNDLE, ["train", source, "--out", out], {
    execArgv: [],
    stdio: ["ignore", "ignore", "pipe", "ipc"],
    signal,
    killSignal: "SIGKILL",
  });
  child.on("message", (message) => {
    const step = STEP.safeParse(message).data;
    if (step) progress.report(step.fraction, step.stage);
  });
  const [[status, killedBy], errors] = await Promise.all([once(child, "exit"), child.stderr ? text(child.stderr) : ""]);
  if (status === 0) return;
  const reason = status === 1 ? errors.trim().split("\n").at(-1) : undefined;
  throw new Refusal(reason || `Learning topics stopped with ${killedBy ?? `status ${status}`}.`);
}
