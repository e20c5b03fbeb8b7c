import type { Paper, Place } from "../markup/paper";
import { latexKeywordsEdit, latexKeywordsLine } from "./latex-keywords";
import { typedKeywordsEdit, typedKeywordsLine } from "./typed-keywords";
import { yamlKeywordsEdit, yamlKeywordsLine } from "./yaml-keywords";

/** The keywords in the syntax of the paper's venue, ready to paste. They are given as they print. */
export function keywordsLine(paper: Paper, keywords: readonly string[]): string {
  if (paper.format === "latex") return latexKeywordsLine(paper, keywords);
  return isTyped(paper) ? typedKeywordsLine(paper, keywords) : yamlKeywordsLine(paper, keywords);
}

/** The one replacement that makes these the paper's keywords. Throws a `Refusal` where there is no place for them. */
export function keywordsEdit(paper: Paper, keywords: readonly string[]): Place & { text: string } {
  if (paper.format === "latex") return latexKeywordsEdit(paper, keywords);
  return isTyped(paper) ? typedKeywordsEdit(paper, keywords) : yamlKeywordsEdit(paper, keywords);
}

/** A paper that opens with pandoc's `% Title` or with TOML has no room for YAML. */
function isTyped({ format, keywordsLine, files }: Paper): boolean {
  return format === "plain" || keywordsLine !== undefined || /^(?:% (?!inspect:)|\+\+\+\s)/.test(files[0].text);
}
