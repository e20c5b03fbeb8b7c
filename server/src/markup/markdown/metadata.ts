import { isMap, isScalar, isSeq, type Pair, parseDocument, Scalar, type YAMLMap } from "yaml";
import type { Span } from "../block";
import { splitKeywords } from "../running-text";
import type { Excerpt } from "./fences";
import { dedented, unquoted } from "./layout";

/** The YAML at the top of a file, between its rules. */
export interface FrontMatter extends Span {
  readonly bodyStart: number;
}

/** What YAML says of a paper. Offsets count in the YAML. */
export interface Metadata {
  readonly title?: Excerpt;
  readonly subtitle?: Excerpt;
  readonly abstract?: Excerpt;
  readonly keywords: readonly string[];
  readonly abbreviations: readonly (readonly [short: string, long: string])[];
  /** Further files of metadata. */
  readonly files: readonly string[];
  readonly isBook: boolean;
}

/** Metadata is a page or two. A parser's time on more than this would be felt at every keystroke. */
const LONGEST_YAML = 200_000;
const OPENING =
  /^(?:\s*<!--(?:(?!-->)[^]){0,2000}-->)?\s*(?<![^\n])(---|\+\+\+)[ \t]*\n(?=\s*(?:["']?[\w-]+["']? *[:=]|#.*\n(?:.*\n){0,20}?[\w-]+:|---))/;

/** The text is to have plain line ends. Front matter that is still being typed ends where its keys do. */
export function frontMatterOf(text: string): FrontMatter | undefined {
  const opening = OPENING.exec(text);
  if (!opening) return undefined;
  const start = opening[0].length;
  const rest = text.slice(start);
  const closing = (opening[1] === "---" ? /^(?:-{3,}|\.\.\.)[ \t]*$/m : /^\+\+\+[ \t]*$/m).exec(rest);
  if (closing) return { start, end: start + closing.index, bodyStart: start + closing.index + closing[0].length };
  const end = start + (/(?<=\n *\n)(?![\s-]|[\w-]+:)/.exec(rest)?.index ?? rest.length);
  return { start, end, bodyStart: end };
}

/** As much as can be made of YAML that may be half typed. */
export function yamlMap(yaml: string): YAMLMap | undefined {
  if (yaml.length > LONGEST_YAML) return undefined;
  const { contents } = parseDocument(yaml, { schema: "failsafe", uniqueKeys: false, prettyErrors: false });
  return isMap(contents) ? contents : undefined;
}

/** Keys are matched in any case: some templates write `Title`. */
export function entryOf(map: unknown, key: string): Pair | undefined {
  return isMap(map) ? map.items.find((pair) => textOf(pair.key)?.toLowerCase() === key) : undefined;
}

export function valueAt(node: unknown, ...path: string[]): unknown {
  return path.reduce((map, key) => entryOf(map, key)?.value, node);
}

export function textOf(node: unknown): string | undefined {
  return isScalar(node) && typeof node.value === "string" && node.value.trim() !== "" ? node.value.trim() : undefined;
}

/** The maps that may describe the paper: Quarto's `book`, MyST's `project`, and the top level. */
export function describingMaps(top: YAMLMap | undefined): YAMLMap[] {
  return [valueAt(top, "book"), valueAt(top, "project"), top].filter((node) => isMap(node));
}

/** Where the keywords stand. JOSS calls them tags. */
export function keywordsEntry(top: YAMLMap | undefined): Pair | undefined {
  const entries = ["keywords", "keyword", "tags"].flatMap((key) => describingMaps(top).map((map) => entryOf(map, key)));
  return entries.find((entry) => entry !== undefined);
}

export function readMetadata(yaml: string): Metadata {
  const top = yamlMap(yaml);
  const values = (...path: string[]): unknown[] => describingMaps(top).map((map) => valueAt(map, ...path));
  const prose = (...nodes: unknown[]): Excerpt | undefined => {
    const scalar = nodes.find((node) => textOf(node) !== undefined);
    return isScalar(scalar) ? excerptOf(scalar, yaml) : undefined;
  };
  const abbreviations = values("abbreviations").flatMap((map) => (isMap(map) ? map.items : []));
  return {
    title: prose(...values("title"), ...values("title", "formatted")),
    subtitle: prose(...values("subtitle")),
    abstract: prose(...values("abstract"), ...values("parts", "abstract")),
    keywords: keywordsOf(keywordsEntry(top)?.value),
    abbreviations: abbreviations.flatMap(({ key, value }) => {
      const [short, long] = [textOf(key), textOf(value)];
      return short && long ? [[short, long] as const] : [];
    }),
    files: textsOf(valueAt(top, "metadata-files")),
    isBook: /book|report|reprt|memoir|thesis/.test(textOf(valueAt(top, "documentclass")) ?? ""),
  };
}

function textsOf(node: unknown): string[] {
  return (isSeq(node) ? node.items : [node]).flatMap((item) => textOf(item) ?? []);
}

export function keywordsOf(node: unknown): string[] {
  const texts = textsOf(node).map((text) => text.replace(/\s+/g, " ").normalize());
  return isSeq(node) ? texts : texts.flatMap(splitKeywords);
}

/** A value's source as Markdown, without its quotes and its indentation. */
function excerptOf({ range, type }: Scalar, yaml: string): Excerpt {
  const [start, end] = range ?? [0, 0];
  const source = yaml.slice(start, end);
  if (type !== Scalar.BLOCK_LITERAL && type !== Scalar.BLOCK_FOLDED) {
    return { text: dedented(unquoted(source), source.length), offset: start };
  }
  const header = source.indexOf("\n");
  const indent = /\n( *)\S/.exec(source)?.[1].length ?? 0;
  return { text: dedented(source.slice(header), indent), offset: start + header };
}
