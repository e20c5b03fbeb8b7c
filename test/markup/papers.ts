import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PaperReader } from "../../server/src/markup/reader";
import { fileUri } from "../../server/src/runtime/disk-files";
import { filesOf, hasData, textsOf, uri } from "./latex/project";

export { filesOf, hasData, textsOf, typedFor, uri } from "./latex/project";

/** The work that the first file belongs to. */
export function open(texts: Record<string, string>) {
  const reader = new PaperReader(filesOf(texts));
  return reader.read(reader.rootOf(uri(Object.keys(texts)[0])));
}

export const read = (source: string, name = "paper.md") => open({ [name]: source });

/** The text of each block, with "_" for a gap. */
export const prose = (source: string, name?: string) => textsOf(read(source, name));

export function outline(paper: ReturnType<typeof open>) {
  const texts = textsOf(paper);
  return paper.blocks.map(({ role, level }, i) => `${role}${level ?? ""}: ${texts[i]}`);
}

export const lines = (...all: string[]) => all.join("\n");

export function realPapers(format?: string): { name: string; root: string; keywords: string[]; words: number }[] {
  if (!hasData) return [];
  const folder = join(process.env.INSPECT_DATA!, "papers");
  return JSON.parse(readFileSync(join(folder, "index.json"), "utf8"))
    .filter((paper: { format: string }) => !format || paper.format === format)
    .map((paper: { root: string }) => ({ ...paper, root: fileUri(join(folder, paper.root)) }));
}
