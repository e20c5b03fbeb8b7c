import { isMap, isSeq, type YAMLMap } from "yaml";
import { formatOf } from "../formats";
import type { Files } from "../paper";
import { Refusal } from "../refusal";
import { folderOf, foldersAbove, nameOf, resolveFrom } from "../uris";
import { withPlainSpaces } from "./layout";
import { textOf, valueAt, yamlMap } from "./metadata";

/** Documents that a tool builds into one work. */
export interface Project {
  /** In reading order. Some may not exist. */
  readonly documents: readonly string[];
  /** The file that holds the work's title and keywords. It may not exist. */
  readonly metadata?: string;
  readonly hasChapters: boolean;
}

type Finder = (
  folder: string,
  names: readonly string[],
  yaml: (name: string) => YAMLMap | undefined,
) => Project | undefined;

const MANUBOT_SECTION = /^\d.*\.md$/;
const LISTING_KEYS = ["root", "part", "file", "href", "chapters", "parts", "sections", "children", "appendices"];

/** The projects that the folders around a file define, nearest first. One that lists no documents has only metadata. */
export function projectsAround(file: string, files: Files): Project[] {
  return foldersAbove(file, files.projectFolder(file)).flatMap((folder) => {
    const names = files.list(folder).map(({ name }) => name);
    const yaml = (name: string): YAMLMap | undefined =>
      names.includes(name)
        ? yamlMap(withPlainSpaces(textIfReadable(resolveFrom(folder, name), file, files)))
        : undefined;
    return [quarto, myst, jupyterBook, bookdown, manubot].flatMap((find) => find(folder, names, yaml) ?? []);
  });
}

/** A document that no project lists is a work of its own, which may take its metadata from a file beside it. */
export function projectOf(document: string, files: Files): Project {
  const projects = projectsAround(document, files);
  const beside = projects.find(
    ({ documents, metadata }) => documents.length === 0 && metadata && folderOf(metadata) === folderOf(document),
  );
  const alone = { documents: [document], metadata: beside?.metadata, hasChapters: false };
  return projects.find(({ documents }) => documents.includes(document)) ?? alone;
}

/** The text of a file near `paper`; none where it is missing, cannot be read or leads out of the project's folder. */
export function textIfReadable(file: string, paper: string, files: Files): string {
  try {
    return (files.isInside(file, files.projectFolder(paper)) && files.read(file)) || "";
  } catch (error) {
    if (error instanceof Refusal) return "";
    throw error;
  }
}

const quarto: Finder = (folder, names, yaml) => {
  const name = names.find((candidate) => /^_quarto\.ya?ml$/.test(candidate));
  const top = name && yaml(name);
  // The pages of a website are not one work, and its title is not theirs.
  if (!top || valueAt(top, "website") || textOf(valueAt(top, "project", "type")) === "website") return undefined;
  const chapters = listed(valueAt(top, "book"));
  const others = [valueAt(top, "manuscript", "article"), valueAt(top, "project", "render")].map(listed);
  const paths = [chapters, ...others].find(({ length }) => length > 0) ?? [];
  return { documents: resolved(folder, paths), metadata: resolveFrom(folder, name), hasChapters: chapters.length > 0 };
};

const myst: Finder = (folder, _, yaml) => {
  const top = yaml("myst.yml");
  if (!top) return undefined;
  const documents = resolved(folder, listed(valueAt(top, "project", "toc") ?? yaml("_toc.yml")));
  return { documents, metadata: resolveFrom(folder, "myst.yml"), hasChapters: documents.length > 2 };
};

const jupyterBook: Finder = (folder, _, yaml) => {
  const documents = resolved(folder, listed(yaml("_toc.yml")));
  if (documents.length === 0) return undefined;
  return { documents, metadata: resolveFrom(folder, "_config.yml"), hasChapters: true };
};

const bookdown: Finder = (folder, names, yaml) => {
  if (!names.includes("_bookdown.yml")) return undefined;
  const given = valueAt(yaml("_bookdown.yml"), "rmd_files");
  const all = names.filter((name) => /^[^_].*\.rmd$/i.test(name)).sort(indexFirst);
  const paths = given ? listed(valueAt(given, "latex") ?? valueAt(given, "html") ?? given) : all;
  return { documents: resolved(folder, paths), hasChapters: true };
};

/** Numbered files alone may be a diary or separate papers, so one of Manubot's other signs is needed. */
const manubot: Finder = (folder, names) => {
  const name = names.find((candidate) => /^metadata\.ya?ml$/.test(candidate));
  const sections = names.filter((candidate) => MANUBOT_SECTION.test(candidate)).sort();
  const isManubot =
    name !== undefined || sections.some((section) => /^\d+\.(?:front-matter|abstract)\.md$/.test(section));
  if (!isManubot) return undefined;
  return { documents: resolved(folder, sections), metadata: name && resolveFrom(folder, name), hasChapters: false };
};

/** Manubot's template of dates and authors. */
export function isBoilerplate(document: string): boolean {
  return /^\d+\.front-matter\.md$/.test(nameOf(document));
}

/** The paths in a table of contents, however deeply it nests them. A part's name is not one. */
function listed(node: unknown): string[] {
  if (isSeq(node)) return node.items.flatMap(listed);
  if (!isMap(node)) return [textOf(node) ?? []].flat();
  return LISTING_KEYS.flatMap((key) => listed(valueAt(node, key)).filter((path) => key !== "part" || formatOf(path)));
}

/** Sphinx leaves out the extension. Notebooks, patterns and addresses are passed over. */
function resolved(folder: string, paths: readonly string[]): string[] {
  const documents = paths
    .filter((path) => !/[*!]|:\/\/|\/$/.test(path))
    .map((path) => resolveFrom(folder, (/\.[a-z]+$/i.test(path) ? path : `${path}.md`).replace(/^\//, "")));
  return [...new Set(documents)].filter((document) => formatOf(document) === "markdown");
}

function indexFirst(a: string, b: string): number {
  return Number(/^index\./.test(b)) - Number(/^index\./.test(a)) || (a < b ? -1 : 1);
}
