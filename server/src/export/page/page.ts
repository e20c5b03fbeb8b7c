import { sha256 } from "@noble/hashes/sha2.js";
import type { Analysis } from "../../analysis/analysis";
import { rangeOf } from "../../analysis/lines";
import type { Block } from "../../markup/block";
import type { ExportOptions } from "../options";
import { placeOf } from "../source";
import { type Summary, summaryOf } from "../summary";
import { type ConceptMap, conceptMapOf } from "./concept-map";
import { type Link, mapTable } from "./map-table";
import { element, type Html, htmlOf } from "./markup";
import { markedProse } from "./prose";
import { SCRIPT } from "./script";
import { STYLE } from "./style";

/** The map, for an editor's web view. A click posts `{uri, range}`, with the range as LSP counts it. */
export function mapPage(analysis: Analysis, options: ExportOptions & { clientUri(file: string): string }): string {
  const summary = summaryOf(analysis, options);
  const button: Link = (to, attributes, content) => {
    const place = JSON.stringify({
      uri: options.clientUri(to.block.file),
      range: rangeOf(analysis.paper, placeOf(to)),
    });
    return element("button", { ...attributes, "data-place": place }, content);
  };
  return page(summary, conceptMapOf(analysis, summary), button);
}

/** The map and the marked prose, in one file that loads nothing else. A click leads to the paragraph. */
export function offlinePage(analysis: Analysis, options: ExportOptions): string {
  const summary = summaryOf(analysis, options);
  const map = conceptMapOf(analysis, summary);
  const numbers = new Map(analysis.blocks.map((block, i) => [block, i + 1]));
  const idOf = (block: Block): string => `p${numbers.get(block)}`;
  const anchor: Link = (to, attributes, content) =>
    element("a", { ...attributes, href: `#${idOf(to.block)}` }, content);
  return page(summary, map, anchor, markedProse(analysis, map.terms, idOf));
}

function page(summary: Summary, map: ConceptMap, link: Link, prose?: Html): string {
  const title = summary.title ?? summary.file;
  const notes = summary.notes.map((note) => element("p", {}, note));
  const header = element("header", {}, element("h1", {}, title), notes);
  const main = element("main", {}, map.terms.length > 0 ? mapTable(map, link) : undefined, prose);
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; style-src ${hashOf(STYLE)}; script-src ${hashOf(SCRIPT)}`;
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
${htmlOf(element("title", {}, `Key terms: ${title}`))}
<style>${STYLE}</style>
</head>
<body>
${htmlOf([header, "\n", main])}
<script>${SCRIPT}</script>
</body>
</html>
`;
}

function hashOf(source: string): string {
  return `'sha256-${btoa(String.fromCharCode(...sha256(new TextEncoder().encode(source))))}'`;
}
