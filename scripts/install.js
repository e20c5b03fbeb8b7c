// Runs before anything is installed, so it is plain JavaScript and uses Node alone.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";

const root = join(import.meta.dirname, "..");
const { devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

if (!Object.keys(devDependencies).every((name) => existsSync(join(root, "node_modules", name)))) {
  // No dependency needs its install script, and ONNX Runtime's would download CUDA.
  const install = "npm install --include=dev --ignore-scripts --no-audit --no-fund";
  process.exitCode = spawnSync(install, { cwd: root, shell: true, stdio: "inherit" }).status ?? 1;
}
