import picomatch from "picomatch";
import { URI, Utils } from "vscode-uri";
import type { Format } from "../markup/paper";
import { formatOf } from "../markup/reader";

const FORMAT_OF_LANGUAGE = new Map<string, Format>([
  ["latex", "latex"],
  ["markdown", "markdown"],
  ["quarto", "markdown"],
  ["rmd", "markdown"],
]);

/** Editors give these languages to style files and to all that they do not know, so they count only when untitled. */
const FORMAT_OF_UNTITLED = new Map<string, Format>([
  ["tex", "latex"],
  ["plaintex", "latex"],
  ["plaintext", "plain"],
  ["text", "plain"],
]);

/** The URI schemes under which editors and their version-control extensions show other revisions of a file. */
const REVISION =
  /^(?:git(?!hub$).*|hg|svn|perforce|pr|review|gl-review|fugitive|diffview|vscode-local-history|conflictResolution|merge-.*|chat-editing-.*)$/;

/** How a document would be read, by its name or else its language. */
export function formatOfDocument(file: string, languageId: string): Format | undefined {
  const untitled = URI.parse(file).scheme === "untitled";
  return (
    formatOf(file) ?? FORMAT_OF_LANGUAGE.get(languageId) ?? (untitled ? FORMAT_OF_UNTITLED.get(languageId) : undefined)
  );
}

/** An old revision in a diff, or a file that `exclude` names. */
export function isLeftAlone(file: string, exclude: readonly string[], workspaceFolders: readonly string[]): boolean {
  const uri = URI.parse(file);
  if (REVISION.test(uri.scheme)) return true;
  const folder = workspaceFolders.find((candidate) => file.startsWith(`${candidate}/`));
  const path = folder ? uri.path.slice(URI.parse(folder).path.length + 1) : uri.path;
  return [path, Utils.basename(uri)].some((name) => picomatch.isMatch(name, [...exclude], { dot: true }));
}
