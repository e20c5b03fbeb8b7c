// `npm start [-- FILE]`: prints a paper's key terms, then opens it in VS Code with the extension loaded.
import { join, resolve } from "node:path";
import spawn from "cross-spawn";
import { ROOT } from "./bundles";

const EXAMPLE = join(ROOT, "examples", "ion-channels.tex");

// npm runs scripts in the package's folder, but FILE is relative to where the writer stands.
const cwd = process.env.INIT_CWD ?? process.cwd();
const papers = process.argv.length > 2 ? process.argv.slice(2).map((file) => resolve(cwd, file)) : [EXAMPLE];

function printKeyTerms(): number {
  const command = [join(ROOT, "dist", "cli.cjs"), "extract", ...papers];
  return spawn.sync(process.execPath, command, { cwd, stdio: "inherit" }).status ?? 1;
}

function openEditor(): number {
  const { error, status } = spawn.sync("code", [`--extensionDevelopmentPath=${ROOT}`, ...papers], { stdio: "inherit" });
  if (!error) return status ?? 1;
  console.error("\nTo see the terms marked in VS Code, put its `code` command on the PATH and run this again.");
  return 0;
}

process.exitCode = printKeyTerms() || openEditor();
