import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder } from "../server/src/runtime/paths";

/**
 * A Python that has these packages, which must import under the names that pip knows them by: the one that
 * INSPECT_PYTHON names, or else that of a virtual environment, made and filled on first use.
 */
export function pythonWith(packages: readonly string[]): string {
  const chosen = process.env.INSPECT_PYTHON;
  const python = chosen ?? virtualEnvironment();
  const missing = packages.filter((name) => !hasPackage(python, name));
  if (missing.length === 0) return python;
  if (chosen) throw new Error(`${chosen} (INSPECT_PYTHON) lacks ${missing.join(", ")}.`);
  console.error(`Installing ${missing.join(", ")} with pip.`);
  execFileSync(python, ["-m", "pip", "install", "--quiet", ...missing], { stdio: ["ignore", 2, 2] });
  return python;
}

/** Runs a script that reads one JSON value from standard input and prints one as its last line. */
export function runPython<T>(python: string, script: string, input: unknown, threads = 1): T {
  const count = String(threads);
  const output = execFileSync(python, [script], {
    input: JSON.stringify(input),
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["pipe", "pipe", "inherit"],
    env: {
      ...process.env,
      PYTHONUTF8: "1",
      OMP_NUM_THREADS: count,
      MKL_NUM_THREADS: count,
      OPENBLAS_NUM_THREADS: count,
      TOKENIZERS_PARALLELISM: "false",
      HF_HUB_DISABLE_TELEMETRY: "1",
      HF_HUB_DISABLE_PROGRESS_BARS: "1",
      ORT_DISABLE_TELEMETRY: "1",
    },
  });
  return JSON.parse(output.trimEnd().split("\n").at(-1) ?? "") as T;
}

function virtualEnvironment(): string {
  const folder = `${cacheFolder()}-python`;
  const isWindows = process.platform === "win32";
  const python = isWindows ? join(folder, "Scripts", "python.exe") : join(folder, "bin", "python");
  if (!existsSync(python)) execFileSync(isWindows ? "python" : "python3", ["-m", "venv", folder], { stdio: "inherit" });
  return python;
}

function hasPackage(python: string, name: string): boolean {
  const find = "import importlib.util, sys; sys.exit(importlib.util.find_spec(sys.argv[1]) is None)";
  return spawnSync(python, ["-c", find, name]).status === 0;
}
