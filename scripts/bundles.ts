import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { build, type Metafile, type Plugin } from "esbuild";
import writeFileAtomic from "write-file-atomic";

export const ROOT = join(import.meta.dirname, "..");

export interface Bundle {
  readonly entry: string;
  readonly output: string;
  readonly executable?: boolean;
}

export const BUNDLES: readonly Bundle[] = [
  { entry: "client/src/extension.ts", output: "dist/extension.cjs" },
  { entry: "server/src/cli/main.ts", output: "dist/cli.cjs", executable: true },
  { entry: "server/src/runtime/inference-main.ts", output: "dist/inference.cjs" },
  { entry: "server/src/library.ts", output: "dist/library.cjs" },
];

/** We take only the tokenizer from @xenova/transformers, but importing it loads an ONNX runtime of its own choosing. */
const tokenizerOnly: Plugin = {
  name: "tokenizer-only",
  setup(build) {
    build.onLoad({ filter: /@xenova.transformers.src.backends.onnx\.js$/ }, () => ({
      contents: "export const ONNX = {};",
    }));
  },
};

/** Replaces the bundle in one step, so that a running editor never loads half of it. Returns what went into it. */
export async function writeBundle({ entry, output, executable }: Bundle): Promise<Metafile> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outfile: output,
    bundle: true,
    platform: "node",
    format: "cjs",
    target: "node20",
    // ONNX Runtime's loader looks for its binary in ../bin, which `copyRuntime` fills.
    external: ["vscode", "*.node"],
    define: {
      "import.meta.url": "bundleUrl",
      "import.meta.dirname": "__dirname",
      "import.meta.filename": "__filename",
    },
    banner: { js: '"use strict";const bundleUrl=require("node:url").pathToFileURL(__filename).href;' },
    plugins: [tokenizerOnly],
    // Names are kept for the sake of stack traces and profiles.
    minifySyntax: true,
    minifyWhitespace: true,
    lineLimit: 200,
    metafile: true,
    write: false,
    logLevel: "warning",
  });
  const { path, text } = outputFiles[0];
  const shebang = executable && !text.startsWith("#!") ? "#!/usr/bin/env node\n" : "";
  await mkdir(join(ROOT, "dist"), { recursive: true });
  await writeFileAtomic(path, shebang + text, { mode: executable ? 0o755 : 0o644, fsync: false });
  return metafile;
}
