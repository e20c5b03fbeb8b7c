import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import { LRUCache } from "lru-cache";
import { URI, Utils } from "vscode-uri";
import { LIMITS, refuseIfTooLong } from "../markup/limits";
import type { Files } from "../markup/paper";
import { Refusal } from "../markup/refusal";

export interface DiskOptions {
  /** Told once of each version of a file that is read in spite of bytes that are not UTF-8. */
  readonly warn?: (message: string, file: string) => void;
  /** The URIs of the editor's workspace folders, as they are now. */
  readonly workspaceFolders?: () => readonly string[];
}

interface KnownFile {
  readonly text: string;
  /** Absent while the file is so new that it could change again without its time changing. */
  readonly stamp?: string;
}

const MOST_BYTES_PER_UNIT = 3;
const COARSEST_FILE_TIME_MS = 2000;
const NO_SUCH_FILE = ["ENOENT", "ENOTDIR", "ENAMETOOLONG"];

/** The files on disk. A paper is read again at each keystroke, so an unchanged file costs one `stat`. */
export function diskFiles({ warn, workspaceFolders }: DiskOptions = {}): Files {
  const known = new LRUCache<string, KnownFile>({
    maxSize: LIMITS.characters,
    sizeCalculation: ({ text }) => text.length + 1000,
  });

  function readPath(file: string, path: string): string | undefined {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats || stats.isDirectory()) return undefined;
    if (!stats.isFile()) throw new Refusal(`${shownPath(path)} is a pipe or a device, not a file.`);
    const before = known.get(path);
    if (before?.stamp === stampOf(stats)) return before.text;

    refuseIfTooLong(file, stats.size / MOST_BYTES_PER_UNIT);
    const bytes = readFileSync(path);
    if (bytes.includes(0))
      throw new Refusal(`${shownPath(path)} is a binary file, or text that is not saved as UTF-8.`);
    const text = new TextDecoder().decode(bytes);
    refuseIfTooLong(file, text.length);
    if (text !== before?.text && !isUtf8(bytes)) {
      warn?.(`${shownPath(path)} has bytes that are not UTF-8. The rest of it was read.`, file);
    }
    known.set(path, { text, stamp: Date.now() - stats.ctimeMs > COARSEST_FILE_TIME_MS ? stampOf(stats) : undefined });
    return text;
  }

  return {
    read(file: string): string | undefined {
      const path = pathOf(file);
      if (path === undefined) return undefined;
      try {
        return readPath(file, path);
      } catch (error) {
        if (error instanceof Refusal) throw error;
        if (NO_SUCH_FILE.includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
        throw new Refusal(`${shownPath(path)} cannot be read: ${systemCause(error)}.`);
      }
    },
    list,
    projectFolder(root: string): string {
      const holding = (workspaceFolders?.() ?? []).filter((folder) => isInside(root, folder));
      const outermost = holding.sort((a, b) => a.length - b.length).at(0);
      const folder = Utils.dirname(URI.parse(root));
      return outermost ?? (gitRoot(folder) ?? Utils.dirname(folder)).toString();
    },
    isInside,
  };
}

/** The URI of a path, spelled as VS Code spells it. */
export function fileUri(path: string): string {
  return URI.file(resolve(path)).toString();
}

/** Nothing for an untitled or a virtual document. */
export function pathOf(uri: string): string | undefined {
  const parsed = URI.parse(uri);
  return parsed.scheme === "file" ? parsed.fsPath : undefined;
}

/** A path for people: from the working folder where it lies inside that, else whole. */
export function shownPath(path: string): string {
  return holds(process.cwd(), path) ? relative(process.cwd(), path) : path;
}

/** The system's own words for a failed call, such as "permission denied". */
export function systemCause(error: unknown): string {
  const { errno, code, name } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? code ?? name;
}

function stampOf({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  return [ino, size, mtimeMs, ctimeMs].join();
}

/** A link to a folder is not listed as a folder, so that a walk cannot go round in circles. */
function list(folder: string): ReturnType<Files["list"]> {
  const path = pathOf(folder);
  if (path === undefined) return [];
  try {
    return readdirSync(path, { withFileTypes: true })
      .map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() }))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    return [];
  }
}

function gitRoot(folder: URI): URI | undefined {
  if (folder.scheme !== "file") return undefined;
  if (existsSync(join(folder.fsPath, ".git"))) return folder;
  const above = Utils.dirname(folder);
  return above.path === folder.path ? undefined : gitRoot(above);
}

function isInside(file: string, folder: string): boolean {
  const [inner, outer] = [URI.parse(file), URI.parse(folder)];
  if (inner.scheme !== outer.scheme || inner.authority !== outer.authority) return false;
  if (inner.scheme !== "file") return holds(outer.path, inner.path);
  return holds(realPath(outer.fsPath), realPath(inner.fsPath));
}

function holds(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** With links followed, as far as the path exists. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}
