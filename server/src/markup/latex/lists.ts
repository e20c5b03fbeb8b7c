import { type Fragment, nameIn, slice } from "./fragment";

/** The parts of a fragment between the separators that stand outside braces, math and comments. */
export function splitOutsideGroups(fragment: Fragment, separator: RegExp): Fragment[] {
  const tokens = new RegExp(String.raw`(${separator.source})|\\(?:[a-zA-Z]+|[^])|%.*|\$[^$]{0,200}\$|[{}]`, "g");
  const parts: Fragment[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: token, 1: isSeparator, index } of fragment.text.matchAll(tokens)) {
    if (token === "{") depth++;
    else if (token === "}") depth--;
    else if (isSeparator && depth <= 0) {
      parts.push(slice(fragment, start, index));
      start = index + token.length;
    }
  }
  return [...parts, slice(fragment, start)];
}

/** The values in `key=value, key={value}`, without their braces. */
export function keyValues(list: Fragment): Map<string, Fragment> {
  const values = new Map<string, Fragment>();
  for (const pair of splitOutsideGroups(list, /,/)) {
    const equals = pair.text.indexOf("=");
    if (equals > 0) values.set(nameIn(slice(pair, 0, equals)), unbraced(trimmed(slice(pair, equals + 1))));
  }
  return values;
}

/** Without the blanks and comments at either end. */
export function trimmed(fragment: Fragment): Fragment {
  const visible = fragment.text.replace(/\\[^]|%.*/g, (token) => (token[0] === "%" ? " " : "x").repeat(token.length));
  return slice(fragment, visible.length - visible.trimStart().length, visible.trimEnd().length);
}

function unbraced(value: Fragment): Fragment {
  const { text } = value;
  return text.startsWith("{") && text.endsWith("}") && !/^\{[^{]*\}./s.test(text)
    ? slice(value, 1, text.length - 1)
    : value;
}
