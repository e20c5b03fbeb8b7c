import { existsSync } from "node:fs";
import { mkdir, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { ROOT } from "./bundles";

/** Copies ONNX Runtime's binaries for one platform into `folder`/bin, where its bundled loader looks for them. */
export async function copyRuntime(platform: string, arch: string, folder: string): Promise<void> {
  const binaries = join("bin", "napi-v6", platform, arch);
  const source = join(ROOT, "node_modules", "onnxruntime-node", binaries);
  if (!existsSync(source)) throw new Error(`ONNX Runtime has no build for ${platform}-${arch}.`);
  await mkdir(join(folder, binaries), { recursive: true });
  for (const name of await readdir(source)) {
    const bytes = await readFile(join(source, name));
    const copy = join(folder, binaries, name);
    // Windows cannot replace a library that a running editor has loaded.
    if (existsSync(copy) && bytes.equals(await readFile(copy))) continue;
    await writeFileAtomic(copy, bytes, { fsync: false });
  }
}
