import type { Analysis } from "../analysis/analysis";
import { phraseKey } from "../phrases/key";
import { acronymDefinitions } from "../terms/acronyms";
import { expansionOf } from "./expansions";
import { escapeLatex } from "./latex-text";
import { escapeMarkdown } from "./markdown-text";
import { alphabetically } from "./summary";

/** Every acronym that the text defines, or declares and uses, whatever its rank. The LaTeX needs no package. */
export function abbreviations({ paper, blocks, terms }: Analysis): string {
  const used = terms.flatMap(({ acronym, text }) => (acronym ? [{ short: acronym, long: text }] : []));
  const defined = acronymDefinitions(blocks).map((found) => ({ ...found, long: expansionOf(found, paper.blocks) }));
  // The first definition holds.
  const byKey = new Map([...used, ...defined.reverse()].map((pair) => [phraseKey(pair.short), pair]));
  const sorted = [...byKey.values()].sort((a, b) => alphabetically(a.short, b.short));
  if (paper.format !== "latex") {
    return sorted.map(({ short, long }) => `- **${escapeMarkdown(short)}**: ${escapeMarkdown(long)}\n`).join("");
  }
  // A list with no item is an error in LaTeX.
  if (sorted.length === 0) return "% The text defines no abbreviations.\n";
  const items = sorted.map(({ short, long }) => `  \\item[{${escapeLatex(short)}}] ${escapeLatex(long)}\n`);
  return `\\begin{description}\n${items.join("")}\\end{description}\n`;
}
