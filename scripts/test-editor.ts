// `npm run test:editor [-- FILTER]`: installs the editors and the packaged extension, then runs test/editor/.
import spawn from "cross-spawn";
import { install } from "../test/editor/install";
import { ROOT } from "./bundles";

try {
  await install();
  const vitest = ["run", "--config", "test/editor/vitest.config.ts", ...process.argv.slice(2)];
  process.exitCode = spawn.sync("vitest", vitest, { cwd: ROOT, stdio: "inherit" }).status ?? 1;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
