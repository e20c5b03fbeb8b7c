import type { Span } from "../block";

/** The call, typed in the file, that a macro's own text stands for. */
export interface Call extends Span {
  /** The macros that led here, outermost first. */
  readonly chain: readonly string[];
  /** An environment's code prints labels such as "Remark", which are not the author's prose. */
  readonly silent: boolean;
}

/** LaTeX source: a stretch of a file, or what a macro expands to. */
export interface Fragment {
  readonly text: string;
  /**
   * Where a stretch starts in its file. An expansion with arguments has the offset of each unit.
   * A macro's own text has negative offsets.
   */
  readonly origin: number | Int32Array;
  readonly call?: Call;
}

export const NOTHING: Fragment = { text: "", origin: 0 };

/** Ends a command's name where two pieces of an expansion meet, and prints nothing. */
export const SEAM = "\u2060";

export function slice({ text, origin, call }: Fragment, from: number, to = text.length): Fragment {
  return {
    text: text.slice(from, to),
    origin: typeof origin === "number" ? origin + from : origin.subarray(from, to),
    call,
  };
}

export function originAt({ origin }: Fragment, index: number): number {
  return typeof origin === "number" ? origin + index : origin[index];
}

/** The text of a macro or a glossary entry, in place of `call`. */
export function literal(text: string, call: Call): Fragment {
  return { text, origin: -Infinity, call };
}

/** Joins a macro's own text and its arguments, which keep their places in the file. */
export function joined(parts: readonly (string | Fragment)[], call: Call): Fragment {
  const texts = parts.map((part) => (typeof part === "string" ? part : part.text));
  const text = texts.join(SEAM);
  if (parts.every((part) => typeof part === "string")) return literal(text, call);
  const origin = new Int32Array(text.length).fill(-1);
  let at = 0;
  parts.forEach((part, i) => {
    if (typeof part !== "string")
      for (let k = 0; k < part.text.length; k++) origin[at + k] = Math.max(-1, originAt(part, k));
    at += texts[i].length + 1;
  });
  return { text, origin, call };
}

/** Source without its comments, as TeX stores it in a macro. */
export function withoutComments(source: string): string {
  if (!source.includes("%")) return source;
  return source.replace(/\\[^]|%.*(?:\r?\n[ \t]*)?/g, (token) => (token.startsWith("%") ? SEAM : token));
}

/** An argument that is a name, a key or a path. */
export function nameIn({ text }: Fragment): string {
  return withoutComments(text).replaceAll(SEAM, "").trim();
}
