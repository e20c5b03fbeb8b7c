// What npm's package needs beyond the build. It is part of `prepare`, the one script that npm runs for a git URL.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import typescript from "typescript";
import { BUNDLES, ROOT } from "./bundles";
import { writeBundlesWithNotices } from "./package-notices";

await writeBundlesWithNotices(BUNDLES, ROOT);

const library = readFileSync(join(ROOT, "server", "src", "library.ts"), "utf8");
writeFileSync(join(ROOT, "dist", "library.d.cts"), typescript.transpileDeclaration(library, {}).outputText);
