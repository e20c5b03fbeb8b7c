import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";

/** The installed package. This code runs from a bundle in dist/ or from its source, so the depth varies. */
export const PACKAGE_FOLDER = nearestPackage(import.meta.dirname);
export const SHIPPED_MODEL = join(PACKAGE_FOLDER, "models", "science");
export const SHIPPED_ENCODER = join(PACKAGE_FOLDER, "models", "encoder");
export const CLI_BUNDLE = join(PACKAGE_FOLDER, "dist", "cli.cjs");
export const INFERENCE_BUNDLE = join(PACKAGE_FOLDER, "dist", "inference.cjs");

/** Ours in the platform's cache folder: under XDG_CACHE_HOME on Linux. */
export function cacheFolder(): string {
  return envPaths("inspect-keyphrases", { suffix: "" }).cache;
}

function nearestPackage(folder: string): string {
  const isTop = dirname(folder) === folder;
  return isTop || existsSync(join(folder, "package.json")) ? folder : nearestPackage(dirname(folder));
}
