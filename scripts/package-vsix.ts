import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createVSIX } from "@vscode/vsce";
import { BUNDLES, ROOT } from "./bundles";
import { prepareEncoder } from "./encoder";
import { writeBundlesWithNotices } from "./package-notices";
import { copyRuntime } from "./runtime-binaries";

/** The platforms that ONNX Runtime is built for. */
export const TARGETS = ["linux-x64", "linux-arm64", "darwin-arm64", "win32-x64", "win32-arm64"];

const MOST_MIB = 80;
/** Made for each package, not copied from the checkout. */
const BUILT = /^(?:dist|bin)\//;
/** macOS's library comes twice, and the binding links to the copy without the full version in its name. */
const UNLINKED_LIBRARY = /\.\d+\.\d+\.\d+\.dylib$/;
/** What only npm reads. vsce refuses `files` beside a .vscodeignore. */
const NPM_FIELDS = ["scripts", "devDependencies", "overrides", "allowScripts", "prettier", "files", "exports", "types"];

/**
 * Makes `inspect-keyphrases-TARGET.vsix` in `folder`, and returns its path. It is put together in a temporary folder,
 * so an editor that is running the checkout's dist/ and bin/ is not disturbed.
 */
export async function packageExtension(target: string, folder = ROOT): Promise<string> {
  if (!TARGETS.includes(target)) throw new Error(`There is no package for ${target}, only for ${TARGETS.join(", ")}.`);
  await prepareEncoder();
  const packagePath = resolve(folder, `inspect-keyphrases-${target}.vsix`);
  const stage = mkdtempSync(join(tmpdir(), "inspect-keyphrases-"));
  try {
    await stageExtension(target, stage);
    mkdirSync(folder, { recursive: true });
    await createVSIX({ cwd: stage, target, packagePath, dependencies: false, allowMissingRepository: true });
  } finally {
    rmSync(stage, { recursive: true });
  }
  const mib = statSync(packagePath).size / 2 ** 20;
  if (mib > MOST_MIB) throw new Error(`${packagePath} takes ${mib.toFixed(1)} MiB, and the limit is ${MOST_MIB}.`);
  return packagePath;
}

async function stageExtension(target: string, stage: string): Promise<void> {
  const read = (file: string): string => readFileSync(join(ROOT, file), "utf8");
  const allowed = [...read(".vscodeignore").matchAll(/^!([^*\r\n]+)/gm)].map(([, path]) => path);
  for (const path of [".vscodeignore", ...allowed.filter((path) => !BUILT.test(path))]) {
    cpSync(join(ROOT, path), join(stage, path), { recursive: true });
  }
  const fields = Object.entries(JSON.parse(read("package.json")) as object);
  const manifest = Object.fromEntries(fields.filter(([name]) => !NPM_FIELDS.includes(name)));
  writeFileSync(join(stage, "package.json"), JSON.stringify(manifest, null, 2));
  writeFileSync(join(stage, "README.md"), withoutRelativeLinks(read("README.md")));

  mkdirSync(join(stage, "dist"));
  const bundles = BUNDLES.filter(({ output }) => allowed.includes(output));
  await writeBundlesWithNotices(bundles, stage);

  const [platform, arch] = target.split("-");
  await copyRuntime(platform, arch, stage);
  for (const file of readdirSync(join(stage, "bin"), { recursive: true, encoding: "utf8" })) {
    if (UNLINKED_LIBRARY.test(file)) rmSync(join(stage, "bin", file));
  }
}

/** VS Code's page for an extension resolves no relative address, so such images go and such links become text. */
export function withoutRelativeLinks(markdown: string): string {
  return markdown.replace(/(!?)\[([^\]]*)\]\((?!https:|#)[^)]*\)/g, (_, image: string, text: string) =>
    image ? "" : text,
  );
}
