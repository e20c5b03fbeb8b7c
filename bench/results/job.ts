import { join } from "node:path";
import { cacheFolder } from "../../server/src/runtime/paths";

/** By name, the Markdown that goes between a pair of markers in docs/. */
export type Tables = Record<string, string>;

/** Where a run keeps the models that it trains or exports, and the answers of Python packages. */
export function keptPath(...names: string[]): string {
  return join(`${cacheFolder()}-results`, ...names);
}

export function scriptPath(name: string): string {
  return join(import.meta.dirname, name);
}
