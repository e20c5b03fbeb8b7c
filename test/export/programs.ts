import { execFileSync, spawnSync } from "node:child_process";

export function pathTo(program: string) {
  return spawnSync("which", [program], { encoding: "utf8" }).stdout?.trim();
}

/** Whether to skip a test for want of a program. In CI it runs, and fails. */
export function lacks(...programs: string[]) {
  return !process.env.CI && !programs.every(pathTo);
}

export function run(program: string, args: string[], options: { cwd?: string; input?: string }) {
  return execFileSync(program, args, { ...options, encoding: "utf8", stdio: "pipe" });
}
