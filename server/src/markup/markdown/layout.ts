/** Rewritings that keep a text's length, so that every word stays at its offset. */

const INVISIBLE = "\u200B";
const ESCAPE = /\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|[\\"'/nt \n_])/g;

/** One kind of line end and one kind of space, for parsers that know no others. An editor may send a byte order mark. */
export function withPlainSpaces(text: string): string {
  return text
    .replaceAll("\r\n", " \n")
    .replaceAll("\r", "\n")
    .replace(/^\uFEFF/, "\n")
    .replaceAll("\u00A0", " ");
}

/** Moves up to `width` characters of indentation and quote marks to the end of the line before. */
export function dedented(text: string, width: number): string {
  if (width === 0) return text;
  return text.replace(new RegExp(`\\n[ \\t>]{1,${width}}`, "g"), (indent) => "\n".padStart(indent.length));
}

/** What a quoted string of YAML or R says. Its quotes and the backslashes of its escapes become invisible. */
export function unquoted(source: string): string {
  const quote = source[0];
  if (quote !== '"' && quote !== "'") return source;
  const content = source.slice(1, source.length > 1 && source.endsWith(quote) ? -1 : undefined);
  const said =
    quote === "'"
      ? content.replaceAll("''", `'${INVISIBLE}`)
      : content.replace(ESCAPE, (escape) => escaped(escape).padStart(escape.length, INVISIBLE));
  return ` ${said}`.padEnd(source.length);
}

function escaped(escape: string): string {
  if (escape.length > 2) return String.fromCharCode(parseInt(escape.slice(2), 16));
  return /[\\"'/]/.test(escape[1]) ? escape[1] : " ";
}
