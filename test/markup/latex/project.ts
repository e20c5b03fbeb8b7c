import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { GAP, sourceSpan } from "../../../server/src/markup/block";
import { LatexReader } from "../../../server/src/markup/latex/reader";
import type { Files, Paper } from "../../../server/src/markup/paper";
import { fileUri } from "../../../server/src/runtime/disk-files";

export const tex = String.raw;

export const uri = (path: string) => `file:///project/${path}`;

/** A project in memory, which sees later changes to `texts`. A path that starts with a slash lies outside it. */
export function filesOf(texts: Record<string, string>): Files {
  const uriOf = (path: string) => (path.startsWith("/") ? `file://${path}` : uri(path));
  return {
    read: (file) => Object.entries(texts).find(([path]) => uriOf(path) === file)?.[1],
    list(folder) {
      const inside = Object.keys(texts).flatMap((path) => uriOf(path).split(`${folder}/`).slice(1));
      const names = new Set(inside.map((path) => path.split("/")[0]));
      return [...names].map((name) => ({ name, isFolder: !inside.includes(name) }));
    },
    projectFolder: () => "file:///project",
    isInside: (file, folder) => file.startsWith(`${folder}/`),
  };
}

export function read(source: string, others: Record<string, string> = {}, commands?: Record<string, string>): Paper {
  return new LatexReader(filesOf({ "main.tex": source, ...others }), commands).read(uri("main.tex"));
}

/** The text of each block, with "_" for a gap. */
export function textsOf(paper: Paper): string[] {
  return paper.blocks.map(({ text }) => text.replaceAll(GAP, "_"));
}

export function prose(...project: Parameters<typeof read>): string[] {
  return textsOf(read(...project));
}

export function roles(source: string): string[] {
  return read(source).blocks.map(({ role, text }) => `${role}: ${text}`);
}

/** What was typed for the first use of a phrase. */
export function typedFor(paper: Paper, phrase: string): string {
  const block = paper.blocks.find(({ text }) => text.includes(phrase))!;
  const start = block.text.indexOf(phrase);
  const span = sourceSpan(block, { start, end: start + phrase.length });
  return paper.files.find((file) => file.uri === block.file)!.text.slice(span.start, span.end);
}

const PAPERS = join(process.env.INSPECT_DATA ?? "", "papers");
export const hasData = process.env.INSPECT_DATA !== undefined && existsSync(PAPERS);

export function realPapers(): { name: string; root: string; keywords: string[] }[] {
  const index: { name: string; root: string; format: string; keywords: string[] }[] = hasData
    ? JSON.parse(readFileSync(join(PAPERS, "index.json"), "utf8"))
    : [];
  return index
    .filter(({ format }) => format === "latex")
    .map((paper) => ({ ...paper, root: fileUri(join(PAPERS, paper.root)) }));
}
