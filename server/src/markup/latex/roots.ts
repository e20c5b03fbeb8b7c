import type { Files } from "../paper";
import { Refusal } from "../refusal";
import { folderOf, foldersAbove, nameOf, resolveFrom } from "../uris";

const NAMED_ROOT = /^\uFEFF?%+ ?!\s?TeX\s+root\s?=\s*(.*\S)|^\s?\\documentclass\s*\[([^\]\n]+)\]\s*\{subfiles\}/im;
const CLASS = /^[^%\r\n]{0,200}\\documentclass/m;
const INCLUDING = String.raw`\\[a-zA-Z]{0,20}(?:[iI]nput|[iI]nclude|import|subfile).{0,200}?(?<=[{/" ])`;
const HEAD = 4000;
const MOST_FOLDERS = 100;
const MOST_FILES = 500;

/** The files that a root's paper is made of. It throws a `Refusal` for a paper past the limits. */
type FilesOf = (root: string) => readonly string[];

/** The root of the work that a file belongs to: the one that it names, else one nearby that includes it, else itself. */
export function findRoot(file: string, files: Files, filesOf: FilesOf): string {
  const text = readOrSkip(files, file) ?? "";
  const top = files.projectFolder(file);
  const includes = (root: string, part: string): boolean => orElse(() => filesOf(root).includes(part), false);
  const named = namedRoot(file, text);
  if (named && files.isInside(named, top) && includes(named, file)) return named;

  // Where no workspace or git root bounds the project, it is the root's place that does, and that may be higher up.
  const above = foldersAbove(file, files.projectFolder(resolveFrom(top, nameOf(file))));
  const isDocument = CLASS.test(text);
  const searches = isDocument
    ? [() => [folderOf(file)]]
    : [() => above, () => withSubfolders(foldersAbove(file, top), files)];
  for (const folders of searches) {
    const candidates = possibleRoots(file, texFilesIn(folders(), files), files);
    const root = candidates.find(
      (candidate) => includes(candidate, file) && !(isDocument && includes(file, candidate)),
    );
    if (root) return root;
  }
  return file;
}

function namedRoot(file: string, text: string): string | undefined {
  const match = NAMED_ROOT.exec(text.slice(0, HEAD));
  const path = (match?.[1] ?? match?.[2])?.replaceAll('"', "").replaceAll("\\", "/");
  return path && resolveFrom(folderOf(file), /\.(?:tex|ltx)$/i.test(path) ? path : `${path}.tex`);
}

/**
 * The files from which a chain of mentions leads to this one, the furthest first: a wrapper that sets options and
 * inputs `main.tex` comes before that. Among equals, a whole document comes first, and then the nearest.
 */
function possibleRoots(file: string, nearby: readonly string[], files: Files): string[] {
  const texts = new Map(nearby.map((uri) => [uri, readOrSkip(files, uri) ?? ""]));
  texts.delete(file);
  const generations: string[][] = [];
  for (let children = [file]; children.length > 0; generations.unshift(children)) {
    const argument = argumentNaming(children);
    // A document may include its chapters through a macro of any name.
    const [included, named] = [new RegExp(INCLUDING + argument), new RegExp(`[{/]${argument}`)];
    children = [...texts]
      .filter(([, text]) => (CLASS.test(text) && named.test(text)) || included.test(text))
      .map(([uri]) => uri);
    const rank = (uri: string): number =>
      (CLASS.test(texts.get(uri) ?? "") ? 0 : 2) + (/^main\./i.test(nameOf(uri)) ? 0 : 1);
    children.sort((a, b) => rank(a) - rank(b));
    for (const parent of children) texts.delete(parent);
  }
  return generations.flat();
}

/** A pattern for the end of a path that names one of the files. */
function argumentNaming(uris: readonly string[]): string {
  const stems = uris.map((uri) =>
    nameOf(uri)
      .replace(/\.tex$/i, "")
      .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"),
  );
  return String.raw`(?:${stems.join("|")})(?:\.tex)?(?:[}"\s]|$)`;
}

function withSubfolders(folders: readonly string[], files: Files): string[] {
  const subfoldersOf = (folder: string): string[] =>
    files
      .list(folder)
      .filter(({ name, isFolder }) => isFolder && !/^\.|^node_modules$/.test(name))
      .map(({ name }) => resolveFrom(folder, name));
  return [...new Set([...folders, ...folders.flatMap(subfoldersOf)])].slice(0, MOST_FOLDERS);
}

/** A link that leads out of its folder is not followed. */
function texFilesIn(folders: readonly string[], files: Files): string[] {
  const filesIn = (folder: string): string[] =>
    files
      .list(folder)
      .filter(({ name, isFolder }) => !isFolder && /\.(?:tex|ltx)$/i.test(name))
      .slice(0, MOST_FILES)
      .map(({ name }) => resolveFrom(folder, name))
      .filter((uri) => files.isInside(uri, folder));
  return folders.flatMap(filesIn).slice(0, MOST_FILES);
}

function readOrSkip(files: Files, file: string): string | undefined {
  return orElse(() => files.read(file), undefined);
}

/** A neighbour that cannot be read is no root, and no reason to fail. */
function orElse<Value>(attempt: () => Value, otherwise: Value): Value {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return otherwise;
    throw error;
  }
}
