import { type Call, type Fragment, nameIn } from "./fragment";
import { BLANK_LINE, COMMAND, isBlankLine } from "./input";
import { expandedText } from "./macros";
import { LINE, type Style } from "./page";
import { byName, type Command, printGap, type Typesetter } from "./typesetter";
import { chemicalFormula, LONGEST_WORD_MATH, mathInWord, nameInMath, readableMath, touchesWord } from "./word-math";

const INLINE_TOKEN = new RegExp(String.raw`\\[^]|%.*|[{}$]|${BLANK_LINE}`, "g");
const DISPLAY_TOKEN = new RegExp(String.raw`${COMMAND}|%.*|\$\$|${BLANK_LINE}`, "g");
/** Math that is not closed yet ends where words begin. */
const UNCLOSED_MATH = /.{0,500}?(?= \p{L}{2,}[,.]? \p{L}{2}|$)/muy;

/** Inline math is a gap, unless it is part of a word or spells a name. That is known once its neighbours are. */
export function printMath(tex: Typesetter, math: Fragment, call: Call): void {
  if (math.text.length > LONGEST_WORD_MATH) return printGap(tex, call);
  // A dot between words, as in a line of keywords, is punctuation.
  if (/^ ?\\(?:cdot|bullet) ?$/.test(math.text)) return tex.page.printed("·", tex.input.spanSince(call));
  const isMacro = call.chain.length > 0;
  const { style } = tex.page;
  tex.page.math(tex.input.spanSince(call), (before, after) => {
    const mayBeName = isMacro || style === LINE || /^\\[a-zA-Z]{3,}$|\\(?:mathrm|rm|text|ce)\b/.test(math.text);
    if (!mayBeName && !touchesWord(before, after)) return undefined;
    const source = expandedText(tex, math);
    if (style === LINE) return readableMath(source);
    const word = mathInWord(before, source, after) ?? nameInMath(source, isMacro);
    return word ?? (isMacro ? nameInTitle(tex, source, style) : undefined);
  });
}

/** A system's name may be set in a font of math, as in `\ensuremath{\mathsf{FastSort}}`. It is a word if the title has it. */
function nameInTitle({ definitions }: Typesetter, source: string, { role }: Style): string | undefined {
  const name = /[{ ][a-zA-Z]{3}/.test(source) ? readableMath(source) : undefined;
  return name && (role === "title" || definitions.expect("titleWord", name.toLowerCase())) ? name : undefined;
}

/** Reads on from a dollar sign. */
export function readDollars(tex: Typesetter, call: Call): void {
  if (tex.input.take(/\$/y)) readDisplay(tex, call, "$$");
  else readInline(tex, call, "$");
}

function readInline(tex: Typesetter, call: Call, closer: string): void {
  let depth = 0;
  const math = tex.input.upTo(INLINE_TOKEN, (token) => {
    if (token === closer && depth === 0) return "found";
    if (token === "{") depth++;
    return isBlankLine(token) || (token === "}" && depth-- === 0) ? "missing" : undefined;
  });
  if (math) return printMath(tex, math, call);
  tex.input.take(UNCLOSED_MATH);
  printGap(tex, call);
}

/** A blank line is an error in a display, which TeX passes over. So only a second opening shows a missing end. */
function readDisplay(tex: Typesetter, call: Call, closer: string): void {
  const closers = [closer, ...(tex.definitions.get("closers", closer) ?? [])];
  const math = tex.input.upToOutside(DISPLAY_TOKEN, (token) => {
    if (closers.includes(token)) return "found";
    return (closer === "$$" ? isBlankLine(token) : token === "\\[") ? "missing" : undefined;
  });
  if (!math) tex.input.restOfParagraph();
  printGap(tex, call);
}

/** `CO\textsubscript{2}` is read as `CO$_{2}$` is. */
function script(tex: Typesetter, call: Call, name: string): void {
  const source = `${name.includes("sub") ? "_" : "^"}{${nameIn(tex.input.argument())}}`;
  tex.page.math(tex.input.spanSince(call), (before, after) => mathInWord(before, source, after));
}

function compound(tex: Typesetter, call: Call): void {
  tex.input.optional();
  const formula = chemicalFormula(expandedText(tex, tex.input.argument()));
  if (formula) tex.page.printed(formula, tex.input.spanSince(call));
  else printGap(tex, call);
}

/** Astronomy's `\ion{H}{2}` prints "H II". */
function ion(tex: Typesetter, call: Call): void {
  const element = nameIn(tex.input.argument());
  const state = nameIn(tex.input.argument());
  const numeral = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"][Number(state) - 1];
  tex.page.printed(`${element} ${numeral ?? state.toUpperCase()}`, tex.input.spanSince(call));
}

export const MATH_COMMANDS = byName<Command>({
  "(": (tex, call) => readInline(tex, call, "\\)"),
  "[": (tex, call) => readDisplay(tex, call, "\\]"),
  "textsubscript textsuperscript": script,
  "ce ch chem": compound,
  ion,
});
