import type { Analysis } from "../analysis/analysis";
import type { Pause } from "../analysis/pause";
import { keywordsEdit } from "../export/keywords";
import { fileText } from "../export/source";
import { stemsOf } from "../export/varied";
import type { Finding } from "./hint";

/** Declared keywords that no paragraph says, in any order of their words. */
export async function unusedKeywords({ paper }: Analysis, pause: Pause): Promise<Finding[]> {
  if (paper.keywords.length === 0) return [];
  const paragraphs: Set<string>[] = [];
  for (const { text } of paper.blocks) {
    paragraphs.push(new Set(stemsOf(text)));
    await pause();
  }
  const { file, start, end } = keywordsEdit(paper, paper.keywords);
  const line = fileText(paper, file).slice(start, end);
  return paper.keywords.flatMap((keyword) => {
    // What stands in brackets is a thesaurus number or a short form.
    const stems = stemsOf(keyword.replace(/\(.*\)/, ""));
    if (paragraphs.some((said) => stems.every((stem) => said.has(stem)))) return [];
    const at = line.indexOf(keyword);
    const place = at < 0 ? { file, start, end } : { file, start: start + at, end: start + at + keyword.length };
    const others = paper.keywords.filter((other) => other !== keyword);
    const fixes = others.length > 0 ? [{ title: `Remove "${keyword}"`, edits: [keywordsEdit(paper, others)] }] : [];
    return [{ phrase: keyword, place, message: `The text never uses the keyword "${keyword}".`, fixes }];
  });
}
