import { isMap, isNode, isScalar, isSeq, type Pair, Scalar, stringify, type YAMLMap, type YAMLSeq } from "yaml";
import type { Span } from "../markup/block";
import { withPlainSpaces } from "../markup/markdown/layout";
import {
  describingMaps,
  entryOf,
  frontMatterOf,
  keywordsEntry,
  keywordsOf,
  textOf,
  valueAt,
  yamlMap,
} from "../markup/markdown/metadata";
import type { Paper, Place, SourceFile } from "../markup/paper";
import { Refusal } from "../markup/refusal";
import { joinKeywords } from "../markup/running-text";
import { nameOf } from "../markup/uris";

/** YAML that describes the paper: its front matter, or a metadata file. */
interface Home {
  readonly file: SourceFile;
  readonly offset: number;
  readonly yaml: string;
  readonly top?: YAMLMap;
  readonly entry?: Pair;
}

/** A replacement in a home's YAML, with plain line ends. */
type Change = Span & { readonly text: string };

/** YAML 1.1 is the stricter of the two in use: it takes a bare `no` for a truth value. */
const STYLE = { version: "1.1", lineWidth: 0, flowCollectionPadding: false, blockQuote: false } as const;

export function yamlKeywordsLine(paper: Paper, keywords: readonly string[]): string {
  const home = homeOf(paper);
  if (!home?.entry) return newKey(home) + blockList(keywords, "");
  const { start, end, text } = changed(home.entry, home.yaml, keywords);
  const key = spanOf(home.entry.key).start;
  const entry = home.yaml.slice(key, start) + text + home.yaml.slice(end, valueEnd(home.entry, home.yaml));
  return entry.replace(new RegExp(` *\n {0,${indentAt(home.yaml, key).length}}`, "g"), "\n");
}

export function yamlKeywordsEdit(paper: Paper, keywords: readonly string[]): Place & { text: string } {
  const home = homeOf(paper);
  if (!home) {
    const [root] = paper.files;
    const start = root.text.startsWith("\uFEFF") ? 1 : 0;
    return inFile(root, 0, { start, end: start, text: `---\nkeywords:${blockList(keywords, "")}\n---\n\n` });
  }
  const change = home.entry ? changed(home.entry, home.yaml, keywords) : inserted(home, keywords);
  const edited = home.yaml.slice(0, change.start) + change.text + home.yaml.slice(change.end);
  if (keywordsOf(keywordsEntry(yamlMap(edited))?.value).length !== keywords.length) {
    throw new Refusal(`The YAML of ${nameOf(home.file.uri)} has an error, so the keywords have no safe place in it.`);
  }
  return inFile(home.file, home.offset, change);
}

/** Where the keywords are, or else where the title is. */
function homeOf(paper: Paper): Home | undefined {
  const homes = paper.files.flatMap((file, i): Home[] => {
    if (i > 0 && file.format !== "yaml") return [];
    const text = withPlainSpaces(file.text);
    const span = file.format === "yaml" ? { start: 0, end: text.length } : frontMatterOf(text);
    if (!span) return [];
    const yaml = text.slice(span.start, span.end);
    const top = yamlMap(yaml);
    return [{ file, offset: span.start, yaml, top, entry: keywordsEntry(top) }];
  });
  const titled = paper.blocks.find(({ role }) => role === "title")?.file;
  return (
    homes.find(({ entry }) => entry && keywordsOf(entry.value).join() === paper.keywords.join()) ??
    homes.find(({ file }) => file.uri === titled) ??
    homes.at(-1)
  );
}

/** JOSS is known by its numbered affiliations. */
function newKey(home: Home | undefined): string {
  const affiliations = valueAt(home?.top, "affiliations");
  return isSeq(affiliations) && entryOf(affiliations.items[0], "index") ? "tags:" : "keywords:";
}

/** After the abstract or the title, or else at the end. Quarto reads keywords only at the top level; MyST under `project`. */
function inserted(home: Home, keywords: readonly string[]): Change {
  const { yaml, top, file } = home;
  const map = nameOf(file.uri) === "myst.yml" ? describingMaps(top).at(0) : top;
  const above = entryOf(map, "abstract") ?? entryOf(map, "subtitle") ?? entryOf(map, "title") ?? map?.items.at(-1);
  if (!above) return { start: yaml.length, end: yaml.length, text: `keywords:${blockList(keywords, "")}\n` };
  const indent = indentAt(yaml, spanOf(above.key).start);
  const start = lineEnd(yaml, valueEnd(above, yaml));
  return { start, end: start, text: `\n${indent}${newKey(home)}${blockList(keywords, indent)}` };
}

/** A list stays a list of its kind, and a line stays a line with its separator and its quotes. */
function changed(entry: Pair, yaml: string, keywords: readonly string[]): Change {
  const { key, value } = entry;
  const end = valueEnd(entry, yaml);
  if (isSeq(value) && value.items.length > 0 && keywords.length > 0) return changedList(value, yaml, keywords);
  const line = textOf(value);
  if (isScalar(value) && line && !/^(?:~|null)$/.test(line) && keywords.length > 0) {
    const isBlock = value.type === Scalar.BLOCK_FOLDED || value.type === Scalar.BLOCK_LITERAL;
    const { start } = spanOf(value);
    const list = Object.assign(new Scalar(joinKeywords(keywords, line)), { type: value.type });
    if (!isBlock) return { start, end, text: stringify(list, STYLE).trimEnd() };
    return { start: start + (/^.*\s+/.exec(yaml.slice(start))?.[0].length ?? 0), end, text: list.value };
  }
  const start = yaml.indexOf(":", spanOf(key).end) + 1;
  const isFlow = keywords.length === 0 || (isSeq(value) && value.flow);
  const text = isFlow
    ? ` [${keywords.map(flowItem).join(", ")}]`
    : blockList(keywords, indentAt(yaml, spanOf(key).start));
  return { start, end: Math.max(start, end), text };
}

/** A keyword that stays keeps its source, and in a list of lines the comment after it. */
function changedList(list: YAMLSeq, yaml: string, keywords: readonly string[]): Change {
  const items = list.items.map((item) => {
    const { start, end } = spanOf(item);
    const last = start + yaml.slice(start, end).trimEnd().length;
    return { start, end: list.flow ? last : lineEnd(yaml, last), text: textOf(item)?.replace(/\s+/g, " ").normalize() };
  });
  const between = items.slice(1).map(({ start }, i) => yaml.slice(items[i].end, start));
  const bullet = `\n${indentAt(yaml, spanOf(list).start)}- `;
  const usual = list.flow ? (between.find((text) => !text.includes("#")) ?? ", ") : bullet;
  const typed = keywords.map((keyword, i) => {
    const kept = items.find(({ text }) => text === keyword);
    const source = kept ? yaml.slice(kept.start, kept.end) : (list.flow ? flowItem : blockItem)(keyword);
    return (i > 0 ? (between[i - 1] ?? usual) : "") + source;
  });
  const comments = list.flow
    ? []
    : (between
        .slice(keywords.length - 1)
        .join("")
        .match(/\n *#.*/g) ?? []);
  return { start: items[0].start, end: items[items.length - 1].end, text: [...typed, ...comments].join("") };
}

function blockList(keywords: readonly string[], indent: string): string {
  return keywords.map((keyword) => `\n${indent}  - ${blockItem(keyword)}`).join("");
}

function blockItem(keyword: string): string {
  return stringify([keyword], STYLE).slice("- ".length).trimEnd();
}

function flowItem(keyword: string): string {
  return stringify([keyword], { ...STYLE, collectionStyle: "flow" })
    .trimEnd()
    .slice(1, -1);
}

function spanOf(node: unknown): Span {
  const [start, end] = (isNode(node) && node.range) || [0, 0];
  return { start, end };
}

/** The end of an entry's last character. A list's or a map's own range takes in the comments that follow it. */
function valueEnd({ key, value }: Pair, yaml: string): number {
  const isBlock = (isSeq(value) || isMap(value)) && !value.flow;
  const last: unknown = isBlock ? value.items.at(-1) : undefined;
  if (last) return valueEnd(isMap(value) ? (last as Pair) : ({ key, value: last } as Pair), yaml);
  return yaml.slice(0, Math.max(spanOf(key).end, spanOf(value).end)).trimEnd().length;
}

function lineEnd(yaml: string, offset: number): number {
  return offset + (/^.*/.exec(yaml.slice(offset))?.[0].trimEnd().length ?? 0);
}

function indentAt(yaml: string, offset: number): string {
  return " ".repeat(offset - yaml.lastIndexOf("\n", offset - 1) - 1);
}

/** In the YAML that was parsed, a CR before a line end stood as a space. */
function inFile(
  { uri, text: saved }: SourceFile,
  offset: number,
  { start, end, text }: Change,
): Place & { text: string } {
  const typed = saved.includes("\r\n") ? text.replace(/ ?\n/g, "\r\n") : text;
  return { file: uri, start: offset + start, end: offset + end, text: typed };
}
