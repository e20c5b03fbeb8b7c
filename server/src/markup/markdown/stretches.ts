import { LIMITS } from "../limits";
import { FENCE_LINE } from "./fences";

/** The parser's time is quadratic in what one paragraph holds, so no stretch is much longer than this. */
const LONGEST_STRETCH = 20_000;
const LONGEST_RUN = 2_000;

const NEXT_STRETCH = new RegExp(String.raw`(?<=\n[ \t]*)\n(?=\S)|\n${FENCE_LINE.source}`);
const METADATA = /(?:^|\s*\n)--- *\n(?=[a-z][\w-]*:\s)(?:.*\n){1,200}?(?:---|\.\.\.) *(?=\n|$)/y;
const DEEP_QUOTE = new RegExp(
  String.raw`^(?:[ \t]*(?:>|(?:[-+*:~]|\w{1,9}[.)])[ \t])){${LIMITS.nesting + 1}}(?![-*\s]*$)`,
  "m",
);
const LONG_RUN = new RegExp(String.raw`(?<!\S)\S{${LONGEST_RUN},}`, "g");

/**
 * A stretch ends before a fence, or where a blank line comes before one that is not indented: no paragraph, list item
 * or quote goes on from there.
 */
export function stretchEnd(text: string, start: number): number {
  const window = text.slice(start + 1, start + LONGEST_STRETCH);
  const next = window.search(NEXT_STRETCH);
  if (next >= 0) return start + 1 + next;
  if (start + LONGEST_STRETCH >= text.length) return text.length;
  if (window.includes("\n")) return start + 1 + window.lastIndexOf("\n");
  const space = /\s|$/g;
  space.lastIndex = start + LONGEST_STRETCH;
  return space.exec(text)?.index ?? text.length;
}

/** Pandoc allows further blocks of YAML anywhere in a text. */
export function metadataEnd(text: string, start: number): number | undefined {
  METADATA.lastIndex = start;
  return METADATA.test(text) ? METADATA.lastIndex : undefined;
}

/** Any bracket closes any other, so that intervals such as [0, 1) do not pile up. */
export function isTooDeep(stretch: string): boolean {
  let depth = 0;
  for (const [bracket] of stretch.matchAll(/[[\](){}]/g)) {
    depth = "[({".includes(bracket) ? depth + 1 : Math.max(0, depth - 1);
    if (depth > LIMITS.nesting) return true;
  }
  return DEEP_QUOTE.test(stretch);
}

/** Spares the parser the inside of a very long run without spaces, such as an image's data. It is no word anyway. */
export function withShortWords(stretch: string): string {
  return stretch.replace(LONG_RUN, (run) => run.slice(0, LIMITS.wordLength).padEnd(run.length - 1, "x") + run.at(-1));
}
