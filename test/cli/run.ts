import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CLI_BUNDLE } from "../../server/src/runtime/paths";
import { scratchFolder } from "../runtime/scratch";

export const PAPER = `# Dwell times of ion channels

An ion channel opens and closes at random. The dwell time is how long the ion channel stays open, and a hidden Markov
model recovers it from noisy recordings of the membrane current. We fit the hidden Markov model to patch clamp recordings
of a potassium channel, and compare it with threshold detection. Threshold detection misses brief openings, so the dwell
times that it reports are too long. The fitted model has no such bias, even when the noise is as large as the signal.
`;

/** A scratch folder with these files, and a way to run the command in it. */
export function folderWith(files: Record<string, string | Buffer>) {
  const top = scratchFolder();
  const cwd = join(top, "project", "work");
  mkdirSync(cwd, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  const cache = join(top, "cache");
  const env = { ...process.env, XDG_CACHE_HOME: cache, NODE_OPTIONS: "--max-old-space-size=1500" };
  const run = (line: string) =>
    spawnSync(process.execPath, [CLI_BUNDLE, ...line.split(" ").filter(Boolean)], { cwd, env, encoding: "utf8" });
  return { cwd, cache, env, run };
}

export const linesOf = (output: string) => output.split("\n").slice(0, -1);
