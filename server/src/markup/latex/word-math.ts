import { DOUBLE_STRUCK, ELEMENTS, MATH_SYMBOLS, SUBSCRIPTS, SUPERSCRIPTS } from "./symbols";

export const LONGEST_WORD_MATH = 200;
const LONGEST_READABLE = 16;

const FONT =
  /\\(?:math(?:rm|it|bf|sf|tt|cal|scr|frak|bb|ord)|text(?:rm|it|bf|sf|sc|up|normal)?|mbox|operatorname|ensuremath|boldsymbol|bm|rm|it|bf|sf|cal|left|right|xspace|(?:script|text|display)style)(?![a-zA-Z])|\\[,;! ]/g;
const SCRIPT = /([_^])(?:\{([^{}]*)\}|([^{}]))/gu;
const READABLE = /^[\p{L}\p{N}∞†*∂∇±×′'(),.+\-/⁺⁻₊₋]+$/u;
const FORMULA = /^(?:[⁰¹²³⁴-⁹]*[A-Z][a-z]?[₀-₉.]*[⁰¹²³⁴-⁹]*[⁺⁻]?)+$/u;
const UPRIGHT = /\\(?:mathrm|text|rm|mbox)/;

/** Short math as plain characters: `^{11}\mathrm{B}_4` is "¹¹B₄". Nothing for math that has no such form. */
export function readableMath(source: string): string | undefined {
  if (source.length > LONGEST_WORD_MATH) return undefined;
  const text = source
    .replace(/\\mathbb\s*\{?([A-Z])\}?/g, (whole, letter: string) => DOUBLE_STRUCK.get(letter) ?? whole)
    .replace(FONT, "")
    .replace(/\\(?:up)?([a-zA-Z]+)/g, (whole, name: string) => symbolOf(whole.slice(1)) ?? symbolOf(name) ?? whole)
    .replace(/[\s\p{Cf}]/gu, "")
    .replace(/(?<![_^])\{([^{}]*)\}/g, "$1")
    .replace(SCRIPT, (_, kind: string, group?: string, single?: string) => script(kind, group ?? single ?? ""))
    .replace(/[{}]/g, "");
  return text.length <= LONGEST_READABLE && READABLE.test(text) ? text : undefined;
}

function symbolOf(name: string): string | undefined {
  return MATH_SYMBOLS.get(name);
}

/** Unicode has no small form of most letters, so those stay on the line. */
function script(kind: string, text: string): string {
  const small = kind === "^" ? SUPERSCRIPTS : SUBSCRIPTS;
  return Array.from(text, (character) => small.get(character) ?? character).join("");
}

/** Whether math between these neighbours touches a word. It is cheap, so ask it before expanding any macros. */
export function touchesWord(before: string, after: string): boolean {
  return /\p{L}-?$/u.test(before) || /^(?:\p{L}|-\p{L}{2})/u.test(after);
}

/**
 * What math prints if it is part of a word (`$n$-type`, `B$_4$C`, `top-$k$`), given the text just before and after it.
 * Nothing for math that stands alone, a footnote mark (`results$^1$`) or a variable's index (`q$_z$`).
 */
export function mathInWord(before: string, source: string, after: string): string | undefined {
  const text = touchesWord(before, after) ? readableMath(source) : undefined;
  if (text === undefined || !/^[\s{}]*[_^]/.test(source)) return text;
  const goesOn = /^\p{L}/u.test(after);
  if (/^[\s{}]*\^/.test(source)) {
    const followsSymbol = /(?:^|\P{L})(?:\p{L}{1,2}|\p{L}*\p{Lu}\d*)$/u.test(before);
    return goesOn || (followsSymbol && /^[⁰¹²³⁴-⁹⁺⁻*]+$/.test(text)) ? text : undefined;
  }
  return goesOn || /^[₀-₉]/.test(text) || /\p{L}{2}$/u.test(before) ? text : undefined;
}

/**
 * The name that upright math spells on its own: a chemical formula, or one like ΛCDM.
 * One element with an index, such as H₂, may as well be a variable, and counts only behind a macro.
 */
export function nameInMath(source: string, isMacro: boolean): string | undefined {
  const text = UPRIGHT.test(source) ? readableMath(source) : undefined;
  if (text === undefined) return undefined;
  const elements = text.match(/[A-Z][a-z]?/g) ?? [];
  const isFormula =
    FORMULA.test(text) &&
    /[₀-₉⁰¹²³⁴-⁹⁺⁻]/.test(text) &&
    elements.length >= (isMacro ? 1 : 2) &&
    elements.every((element) => ELEMENTS.has(element));
  return isFormula || /^\p{Script=Greek}[A-Z]{2,}$/u.test(text) ? text : undefined;
}

/** One compound as mhchem's `\ce` and chemformula's `\ch` print it. Nothing for a reaction. */
export function chemicalFormula(source: string): string | undefined {
  if (source.length > LONGEST_WORD_MATH || /\s|->|=/.test(source.trim())) return undefined;
  const math = source
    .replaceAll("$", "")
    .replace(/\^(\d*[+-]|\d+)|(?<=[A-Za-z)\d])([+-])$/g, "^{$1$2}")
    .replace(/(?<=[A-Za-z)])\d+(?:\.\d+)?/g, "_{$&}");
  return readableMath(math);
}
