import { formatOf } from "../formats";
import { LIMITS } from "../limits";
import type { Files } from "../paper";
import { Refusal } from "../refusal";
import { foldersAbove, nameOf, resolveFrom } from "../uris";
import { projectOf, projectsAround, textIfReadable } from "./project";

/** In a folder with more Markdown files than this, only those named as roots are searched for includes. */
const MOST_NEIGHBOURS = 100;
const ROOT_NAME = /^(?:index|main|paper|thesis|book|manuscript)\./i;
const INCLUDE_LINE = /(?:\{\{< *include|\{include\}|\bchild *[=:]).*/g;

/**
 * The first document of the work that a file belongs to: by its project's list, or else by the include graph.
 * `filesOf` reads a work, as only that tells a real include from one that is quoted or commented out.
 */
export function markdownRoot(file: string, files: Files, filesOf: (root: string) => readonly string[]): string {
  const firstDocument = (document: string): string => {
    const { documents } = projectOf(document, files);
    return documents.find((other) => other === document || textIfReadable(other, document, files) !== "") ?? document;
  };
  const holds = (root: string): boolean => {
    try {
      return filesOf(root).includes(file);
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  };
  const visited = [file];
  for (let part = file; visited.length <= LIMITS.includeDepth; visited.push(part)) {
    if (projectOf(part, files).documents.length > 1) break;
    const parent = mentioning(part, files).find((other) => !visited.includes(other) && holds(firstDocument(other)));
    if (parent === undefined) break;
    part = parent;
  }
  return firstDocument(visited[visited.length - 1]);
}

/** The files beside and above this one, and those that their projects list, whose includes may name it. */
function mentioning(file: string, files: Files): string[] {
  const neighbours = foldersAbove(file, files.projectFolder(file)).flatMap((folder) => {
    const names = files.list(folder).flatMap(({ name }) => (formatOf(name) === "markdown" ? name : []));
    const searched = names.length > MOST_NEIGHBOURS ? names.filter((name) => ROOT_NAME.test(name)) : names;
    return searched.map((name) => resolveFrom(folder, name));
  });
  const listed = projectsAround(file, files).flatMap(({ documents }) => documents);
  const stem = nameOf(file).replace(/\.\w+$/, "");
  return [...new Set([...listed, ...neighbours])].filter((other) =>
    textIfReadable(other, file, files)
      .match(INCLUDE_LINE)
      ?.some((line) => line.includes(stem)),
  );
}
