/** Puts the editors, and the packaged extension, into .cache/. */
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/bundles";

const PACKAGES = ["code-server=4.114.0", "nvim=0.12.2"];
const EDITORS = join(ROOT, ".cache", "editors");
const RUN = join(ROOT, ".cache", "editor-tests");

export const EXTENSIONS = join(RUN, "extensions");
export const SCREENSHOTS = join(RUN, "screenshots");
export const NEOVIM = join(EDITORS, "bin", "nvim");
export const NODE = join(EDITORS, "bin", "node");

/** What Node is given to run code-server with all of its state in `home`. It asks no other machine for anything. */
export function codeServerArguments(home: string): string[] {
  return [
    join(EDITORS, "share", "code-server", "out", "node", "entry.js"),
    ...["--config", join(home, "config.yaml"), "--user-data-dir", home, "--extensions-dir", EXTENSIONS],
    ...["--disable-telemetry", "--disable-update-check"],
  ];
}

/** The command line's bundle, as the package holds it. */
export function installedCommand(): string {
  const extension = readdirSync(EXTENSIONS).find((folder) => folder.startsWith("inspect-keyphrases."));
  return join(EXTENSIONS, extension ?? "", "dist", "cli.cjs");
}

export function chromiumPath(): string {
  const path = process.env.CHROMIUM ?? spawnSync("which", ["chromium"], { encoding: "utf8" }).stdout.trim();
  if (!path) throw new Error("The editor tests need Chromium: `apt-get install chromium`, or name it in CHROMIUM.");
  return path;
}

export async function install(): Promise<void> {
  chromiumPath();
  installEditors();
  rmSync(RUN, { recursive: true, force: true });
  mkdirSync(EXTENSIONS, { recursive: true });
  // VS Code takes in the folders that it finds here the first time.
  cpSync(join(import.meta.dirname, "rival"), join(EXTENSIONS, "rival"), { recursive: true });
  const { packageExtension } = await import("../../scripts/package-vsix");
  const vsix = await packageExtension(`${process.platform}-${process.arch}`, RUN);
  const env = { ...process.env, EXTENSIONS_GALLERY: "{}" };
  execFileSync(NODE, [...codeServerArguments(join(RUN, "home")), "--install-extension", vsix], {
    env,
    stdio: "inherit",
  });
}

function installEditors(): void {
  if ([NEOVIM, NODE].every(existsSync)) return;
  console.log(`Installing ${PACKAGES.join(" and ")} from conda-forge.`);
  const create = ["create", "--yes", "--quiet", "--prefix", EDITORS, "--channel", "conda-forge", ...PACKAGES];
  const { error, status } = spawnSync("micromamba", create, { stdio: "inherit" });
  if (error) throw new Error("The editor tests need micromamba on the PATH, to install VS Code and Neovim.");
  if (status !== 0) throw new Error("micromamba could not install the editors.");
}
