import { URI, Utils } from "vscode-uri";

export function folderOf(uri: string): string {
  return Utils.dirname(URI.parse(uri)).toString();
}

/** The file that a path, as an author writes it, names from a folder. */
export function resolveFrom(folder: string, path: string): string {
  return Utils.resolvePath(URI.parse(folder), path).toString();
}

/** The last part of a URI, as the writer knows it. */
export function nameOf(uri: string): string {
  return Utils.basename(URI.parse(uri));
}

/** A file's folder and those above it, nearest first, as far as `top`. */
export function foldersAbove(file: string, top: string): string[] {
  const inside = top.endsWith("/") ? top : `${top}/`;
  const folders = [folderOf(file)];
  for (let last = folders[0]; last.startsWith(inside) && last !== inside; folders.push(last)) last = folderOf(last);
  return folders;
}
