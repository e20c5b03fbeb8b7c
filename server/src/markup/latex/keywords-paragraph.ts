import { type Block, sourceSpan } from "../block";
import type { KeywordList } from "../paper";
import { keywordsIn } from "../running-text";

/** The list in a paragraph set by hand, such as `\textbf{Keywords:} a, b`. */
export function keywordsParagraph(block: Block): KeywordList | undefined {
  const texts = keywordsIn(block.text);
  if (!texts?.length) return undefined;
  let at = block.text.search(/[:—–]/);
  const keywords = texts.map((text) => {
    const from = block.text.indexOf(text, at);
    at = from + text.length;
    return { text, start: block.starts[from], end: block.ends[at - 1] };
  });
  return { kind: "keywords", file: block.file, ...sourceSpan(block, { start: 0, end: at }), keywords };
}
