// What npm's package needs beyond the build. It is part of `prepare`, the one script that npm runs for a git URL.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { generateDtsBundle } from "dts-bundle-generator";
import { BUNDLES, ROOT } from "./bundles";
import { writeBundlesWithNotices } from "./package-notices";

await writeBundlesWithNotices(BUNDLES, ROOT);

// One file that imports nothing, since the installed package has no dependencies.
const [types] = generateDtsBundle([{ filePath: join(ROOT, "server/src/library.ts"), output: { noBanner: true } }], {
  preferredConfigPath: join(ROOT, "tsconfig.json"),
});
writeFileSync(join(ROOT, "dist", "library.d.cts"), types);
