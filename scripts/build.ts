import { BUNDLES, ROOT, writeBundle } from "./bundles";
import { copyRuntime } from "./runtime-binaries";

/** A step that fails fails the build, but the other steps still finish. */
async function step(name: string, run: () => Promise<unknown>): Promise<void> {
  try {
    await run();
  } catch (error) {
    console.error(`${name}: ${(error as Error).message.split("\n")[0]}`);
    process.exitCode = 1;
  }
}

await Promise.all([
  ...BUNDLES.map((bundle) => step(bundle.output, () => writeBundle(bundle))),
  step("bin", () => copyRuntime(process.platform, process.arch, ROOT)),
  step("models/encoder", async () => (await import("./encoder")).prepareEncoder()),
]);
