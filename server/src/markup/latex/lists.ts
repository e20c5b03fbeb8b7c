import { type Fragment, nameIn, slice } from "./fragment";

type Splitter = (list: Fragment) => Fragment[];

/** Cuts a fragment at the separators that stand outside braces, math and comments. */
export function splitterAt(separator: RegExp): Splitter {
  const tokens = new RegExp(String.raw`(${separator.source})|\\(?:[a-zA-Z]+|[^])|%.*|\$[^$]{0,200}\$|[{}]`, "g");
  return (list) => {
    if (!separator.test(list.text)) return [list];
    const parts: Fragment[] = [];
    let depth = 0;
    let start = 0;
    tokens.lastIndex = 0;
    for (let match; (match = tokens.exec(list.text));) {
      if (match[0] === "{") depth++;
      else if (match[0] === "}") depth--;
      else if (match[1] && depth <= 0) {
        parts.push(slice(list, start, match.index));
        start = tokens.lastIndex;
      }
    }
    return [...parts, slice(list, start)];
  };
}

const atCommas = splitterAt(/,/);

/** The values in `key=value, key={value}`, without their braces. */
export function keyValues(list: Fragment): Map<string, Fragment> {
  const values = new Map<string, Fragment>();
  for (const pair of atCommas(list)) {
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
