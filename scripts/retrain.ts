// `npm run retrain`: trains the shipped model again, from a fixed seed. INSPECT_DATA names the data's folder.
import { join } from "node:path";
import spawn from "cross-spawn";
import { ROOT } from "./bundles";

/** The readings of all the labelled documents are in memory at once. */
const HEAP = "--max-old-space-size=8000";

function retrain(data: string): number {
  const corpus = [join(data, "corpora", "science"), "--open", "--topics", "science"];
  const options = ["--labels", data, "--seed", "1", "--out", join(ROOT, "models", "science")];
  const command = [HEAP, join(ROOT, "dist", "cli.cjs"), "train", ...corpus, ...options];
  return spawn.sync(process.execPath, command, { stdio: "inherit" }).status ?? 1;
}

if (process.env.INSPECT_DATA) {
  process.exitCode = retrain(process.env.INSPECT_DATA);
} else {
  console.error("usage: INSPECT_DATA=DIR npm run retrain");
  process.exitCode = 2;
}
