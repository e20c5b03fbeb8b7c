import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import spawn from "cross-spawn";
import { unzipSync } from "fflate";
import { afterAll, expect } from "vitest";
import { ROOT } from "../../scripts/bundles";
import { packageExtension } from "../../scripts/package-vsix";

export const HOST = `${process.platform}-${process.arch}`;
export const PAPER = join(ROOT, "examples", "ion-channels.tex");

/** An empty folder outside the checkout, so that nothing can be found in its node_modules. It lasts for a file's tests. */
export function outsideFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "inspect package ")));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The environment of a user, who has neither the project's npm settings nor its switch for ONNX Runtime's telemetry. */
export function userEnvironment(cache: string): NodeJS.ProcessEnv {
  const ours = /^(?:npm_.*(?:onnxruntime|package|lifecycle|local_prefix)|ORT_|INSPECT_|NODE_OPTIONS|NODE_PATH)/i;
  const kept = Object.entries(process.env).filter(([name]) => !ours.test(name));
  return { ...Object.fromEntries(kept), XDG_CACHE_HOME: cache };
}

export function run(folder: string, command: string, ...parameters: string[]) {
  return spawn.sync(command, parameters, {
    cwd: folder,
    env: userEnvironment(join(folder, ".cache")),
    encoding: "utf8",
  });
}

/** What a command prints. It must succeed. */
export function outputOf(folder: string, command: string, ...parameters: string[]): string {
  const { status, stdout, stderr, error } = run(folder, command, ...parameters);
  expect(status, `${error ?? ""}${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** Makes a platform's .vsix and unpacks it as VS Code would. `files` are the paths within `extension`. */
export async function unpackedExtension(target: string, folder: string) {
  const vsix = readFileSync(await packageExtension(target, folder));
  const entries = Object.entries(unzipSync(vsix));
  for (const [path, bytes] of entries) {
    mkdirSync(dirname(join(folder, target, path)), { recursive: true });
    writeFileSync(join(folder, target, path), bytes);
  }
  const files = entries.flatMap(([path]) => /^extension\/(.*)/.exec(path)?.[1] ?? []);
  return { extension: join(folder, target, "extension"), files, bytes: vsix.length };
}
