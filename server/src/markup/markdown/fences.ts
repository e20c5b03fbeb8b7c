import { LIMITS, pastLimit } from "../limits";

/** A stretch of a file's text, and where it starts there. */
export interface Excerpt {
  readonly text: string;
  readonly offset: number;
}

/** Code, a cell, a directive, a div or a MyST block. */
export interface Fence {
  /** The backticks, tildes, colons or plus signs that open it. */
  readonly marker: string;
  /** The rest of that line. */
  readonly info: Excerpt;
  /** From the end of that line. */
  readonly body: Excerpt;
  /** The width of the quote marks and list indentation before it. */
  readonly indent: number;
  /** Where the text goes on, in the excerpt that holds the fence. */
  readonly end: number;
}

const PREFIX = String.raw`[ \t>]{0,80}(?:(?:[-+*]|\d{1,9}[.)]) {1,4})?`;
export const FENCE_LINE = new RegExp(String.raw`(${PREFIX})(${"`"}{3,}(?![^\n]*${"`"})|~{3,}|:{3,}|\+{3}(?!\+))(.*)`);
const FENCE_HERE = new RegExp(String.raw`(?:^|\s*\n)${FENCE_LINE.source}`, "y");

/** The fence that opens on the first line with text from `at`, if that line opens one. */
export function fenceAt({ text, offset }: Excerpt, at: number, file: string): Fence | undefined {
  FENCE_HERE.lastIndex = at;
  const match = FENCE_HERE.exec(text);
  if (!match) return undefined;
  const [, prefix, marker, info] = match;
  const start = FENCE_HERE.lastIndex;
  const [bodyEnd, end] = closing(text, start, marker, info.trim(), prefix.length, file);
  return {
    marker,
    info: { text: info, offset: offset + start - info.length },
    body: { text: text.slice(start, bodyEnd), offset: offset + start },
    indent: prefix.length,
    end,
  };
}

type Closing = readonly [bodyEnd: number, end: number];

function closing(text: string, start: number, marker: string, info: string, indent: number, file: string): Closing {
  if (marker.startsWith(":")) return (info && divClosing(text, start, file)) || [start, start];
  if (marker.startsWith("+")) {
    const next = info.includes('"part"') ? (search(text, /\n\+{3}/g, start)?.[0] ?? text.length) : start;
    return [next, next];
  }
  const closer = new RegExp(`\\n[ \\t>]{0,${indent + 3}}${marker[0]}{${marker.length},}[ \\t]*$`, "gm");
  const closed = search(text, closer, start);
  if (closed) return closed;
  // Unclosed code ends with its list item or its quote. A row of tildes alone is a rule.
  if (marker.startsWith("~") && !info) return [start, start];
  const end = (indent > 0 && search(text, /\n[ \t]*\n(?=[^\s>])/g, start)?.[0]) || text.length;
  return [end, end];
}

/** Divs nest whatever the number of their colons: a line with a name opens one, and a bare line closes one. */
function divClosing(text: string, start: number, file: string): Closing | undefined {
  const colons = /\n[ \t>]*:{3,}(.*)/g;
  colons.lastIndex = start;
  let depth = 1;
  for (let line = colons.exec(text); line; line = colons.exec(text)) {
    depth += line[1].trim() ? 1 : -1;
    if (depth === 0) return [line.index, colons.lastIndex];
    if (depth > LIMITS.nesting) throw pastLimit(file, LIMITS.nesting, "levels of nesting");
  }
  return undefined;
}

function search(text: string, pattern: RegExp, from: number): Closing | undefined {
  pattern.lastIndex = from;
  const match = pattern.exec(text);
  return match ? [match.index, pattern.lastIndex] : undefined;
}
