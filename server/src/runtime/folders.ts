import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import picomatch from "picomatch";
import { formatOf, NOT_PAPERS } from "../markup/formats";
import { Refusal } from "../markup/refusal";
import { systemCause } from "./disk-files";

/** A file that was named, or one that was found in a folder that was. */
export interface Input {
  readonly path: string;
  readonly isFound: boolean;
}

/** Hidden folders, and those that the tools build into. */
const NOT_SOURCES = /^(?:\..*|node_modules|_build|_book|_site|_freeze|_extensions|renv)$/;
const isLeftAlone = picomatch([...NOT_PAPERS, ".*"], { dot: true });

/** Each folder gives way to the papers under it, by name. `fail` is told of one that cannot be listed or holds none. */
export function inputsOf(paths: readonly string[], fail: (error: Refusal) => void): Input[] {
  return paths.flatMap((path): Input[] => {
    if (!isFolder(path)) return [{ path, isFound: false }];
    const found = papersUnder(path, fail);
    if (found.length === 0) fail(new Refusal(`${path} holds no Markdown, LaTeX or text files.`));
    return found.map((file) => ({ path: file, isFound: true }));
  });
}

/** What cannot be looked at counts as a file: reading it will name the cause. */
export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Links to folders are not followed, so the walk cannot go round in circles. */
export function papersUnder(folder: string, fail: (error: Refusal) => void): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        if (entry.isDirectory()) return NOT_SOURCES.test(entry.name) ? [] : papersUnder(path, fail);
        return formatOf(entry.name) && !isLeftAlone(entry.name) ? [path] : [];
      });
  } catch (error) {
    fail(new Refusal(`${folder} cannot be read: ${systemCause(error)}.`));
    return [];
  }
}
