import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, writeBundle } from "../scripts/bundles";
import { papersFolder } from "./papers";
import { withScratch } from "./scratch";

const NAME = "inspect-keyphrases-bench";
const PARTS = ["package.json", "dist", "bin", "models"];
/** `rivals` needs pip. Named measurements are only printed, so the pack needs no docs. */
const OFFLINE = "gpu overhead typing requests first warm scaling memory stillness";
const LAUNCHER = `#!/bin/sh
cd "$(dirname "$0")" || exit 1
[ $# -gt 0 ] || set -- ${OFFLINE}
INSPECT_DATA="$PWD" exec ./node dist/bench.cjs "$@"
`;

const archive = join(ROOT, `${NAME}-${process.platform}-${process.arch}.tgz`);
await withScratch(async (scratch) => {
  const folder = join(scratch, NAME);
  for (const part of PARTS) cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  cpSync(papersFolder(), join(folder, "papers"), { recursive: true, dereference: true });
  cpSync(process.execPath, join(folder, "node"));
  await writeBundle({ entry: "bench/run.ts", output: join(folder, "dist", "bench.cjs") });
  writeFileSync(join(folder, "run"), LAUNCHER, { mode: 0o755 });
  execFileSync("tar", ["-czf", archive, "-C", scratch, NAME], { stdio: "inherit" });
});
console.log(`Wrote ${archive}. Unpack it on a machine of the same kind, and call ${NAME}/run.`);
