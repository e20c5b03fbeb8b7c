import type { KeywordList, ListedKeyword } from "../paper";
import { type Fragment, originAt, slice } from "./fragment";
import { keyValues, splitterAt, trimmed } from "./lists";
import type { Typesetter } from "./typesetter";

/** The first of these that a list holds is what parts it: between semicolons, a comma belongs to a keyword. */
const SPLITTERS = [
  /\\(?:and|sep|textbullet|textperiodcentered)(?![a-zA-Z])(?:\{\})?|\$\\(?:cdot|bullet)\$|[·•|]/,
  /---|—/,
  /;/,
  /(?<=\s)(?:--|–)(?=\s)/,
  /,/,
  /\\\\|(?<=\})\s+(?=\\kwd)/,
].map(splitterAt);
/** Elsevier's classes list subject codes after the keywords. */
const atSubjectCodes = splitterAt(/\\(?:PACS|MSC|JEL)(?![a-zA-Z])/);
const LONGEST_LIST = 5000;

/** Notes a list of keywords, which is in no block. */
export function readKeywords(tex: Typesetter, source: Fragment, kind: KeywordList["kind"]): void {
  if (source.text.length > LONGEST_LIST) return;
  const start = originAt(source, 0);
  // A list that a macro prints has no place of its own to be edited in.
  const isTyped = start >= 0 && (source.text === "" || originAt(source, source.text.length - 1) >= 0);
  const [list] = atSubjectCodes(source);
  const keywords = partsOf(list).flatMap((part) => keywordsOf(tex, part, start));
  if (isTyped) tex.page.mark({ kind, file: tex.page.file, start, end: start + list.text.length, keywords });
  else tex.page.mark({ kind: "dormant keywords", file: tex.page.file, start: 0, end: 0, keywords });
}

/** Notes the `pdfkeywords` among hyperref's options. */
export function readMetadata(tex: Typesetter, options?: Fragment): void {
  const list = options?.text.includes("pdfkeywords") && keyValues(options).get("pdfkeywords");
  if (list) readKeywords(tex, list, "metadata keywords");
}

function partsOf(list: Fragment): Fragment[] {
  const parts = SPLITTERS.map((split) => split(list)).find(({ length }) => length > 1);
  return (parts ?? [list]).map(trimmed);
}

/** One keyword, or several where a macro holds the list. A closing full stop is not part of the last. */
function keywordsOf(tex: Typesetter, part: Fragment, listStart: number): ListedKeyword[] {
  const source = part.text.endsWith(".") ? slice(part, 0, part.text.length - 1) : part;
  const printed = tex.textOf(source).replace(/^(?:key ?words|index terms) ?[:—–] ?/i, "");
  const start = originAt(source, 0) - listStart;
  const texts = /^\\[a-zA-Z]+$/.test(source.text) ? printed.split(/ ?[,;] ?/) : [printed];
  return texts.filter((text) => text !== "").map((text) => ({ text, start, end: start + source.text.length }));
}
