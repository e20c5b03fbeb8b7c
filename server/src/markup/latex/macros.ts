import { pastLimit } from "../limits";
import type { Macro, Parameter } from "./definitions";
import { type Call, type Fragment, joined, nameIn, NOTHING, SEAM, withoutComments } from "./fragment";
import { BLANK_LINE, COMMAND, isBlankLine } from "./input";
import { printGap, type Typesetter } from "./typesetter";

/** Macros that call macros that call macros. */
const DEEPEST_EXPANSION = 100;
/** A path, a key or a word of math is never the work of more macros than this. */
const MOST_MACROS_IN_NAME = 50;

export const FLAG_SET = "\\BooleanTrue";
export const NO_VALUE = "-NoValue-";

/** Code that may end a loop in ways that we do not follow. */
const PROGRAMMING = /\\(?:@?[iI]f|expandafter|csname|futurelet|let\b|[gex]?def\b|renewcommand|@)/;
const SEAM_AFTER_NAME = new RegExp(String.raw`(\\[a-zA-Z]+)${SEAM}+(?=[a-zA-Z])`, "g");
const PIECE_OF_NAME = new RegExp(String.raw`${COMMAND}|[^\\]+|\\`, "y");

/** Reads a macro's arguments, and puts what it stands for before the rest of the input. */
export function expand(tex: Typesetter, macro: Macro, call: Call, name: string): void {
  const values = readParameters(tex, macro);
  const span = tex.input.spanSince(call);
  if (macro.isNote) return tex.page.pause(span);
  if (call.chain.includes(name) && mayEndLoop(tex, call.chain)) return printGap(tex, call);
  if (call.chain.length >= DEEPEST_EXPANSION) {
    throw pastLimit(tex.page.file, DEEPEST_EXPANSION, `levels of macro expansion, in \\${name}`);
  }
  tex.input.push(substitute(tex, macro.body, values, { ...call, ...span, chain: [...call.chain, name] }));
}

/** A short fragment's source, with the author's macros replaced by what they stand for. */
export function expandedText(tex: Typesetter, fragment: Fragment): string {
  if (!fragment.text.includes("\\")) return nameIn(fragment);
  const { input, definitions } = tex;
  const call: Call = { start: 0, end: 0, chain: [], silent: false };
  let text = "";
  let macros = 0;
  input.within(fragment, () => {
    while (!input.atEnd) {
      const piece = input.take(PIECE_OF_NAME)?.text ?? "";
      const macro = piece.startsWith("\\") && macros < MOST_MACROS_IN_NAME && definitions.macro(piece.slice(1));
      if (macro) {
        macros++;
        input.push(substitute(tex, macro.body, readParameters(tex, macro), call));
      } else text += /^[a-zA-Z]/.test(piece) && /\\[a-zA-Z]+$/.test(text.slice(-40)) ? ` ${piece}` : piece;
    }
  });
  return withoutComments(text).replace(SEAM_AFTER_NAME, "$1 ").replaceAll(SEAM, "").trim();
}

function mayEndLoop({ definitions, page }: Typesetter, chain: readonly string[]): boolean {
  const isProgram = (macro?: Macro): boolean =>
    macro !== undefined && (PROGRAMMING.test(macro.body) || macro.parameters.some(({ kind }) => kind === "delimited"));
  return page.context.inPackage || chain.some((name) => isProgram(definitions.macro(name)));
}

function readParameters(tex: Typesetter, { prefix, parameters }: Macro): (Fragment | string)[] {
  if (prefix) tex.input.accept(prefix);
  return parameters.map((parameter) => readParameter(tex, parameter));
}

function readParameter({ input }: Typesetter, parameter: Parameter): Fragment | string {
  switch (parameter.kind) {
    case "mandatory":
      return input.argument();
    case "optional":
      return input.optional(parameter.open, parameter.close) ?? parameter.absent;
    case "flag":
      return input.accept(parameter.character) ? FLAG_SET : "\\BooleanFalse";
    case "delimited": {
      const end = new RegExp(`${parameter.delimiter.replace(/\W/g, "\\$&")}|${BLANK_LINE}`, "g");
      return input.upTo(end, (token) => (isBlankLine(token) ? "missing" : "found")) ?? NOTHING;
    }
  }
}

function substitute(
  { budget }: Typesetter,
  body: string,
  values: readonly (Fragment | string)[],
  call: Call,
): Fragment {
  const parts: (Fragment | string)[] = [];
  let own = "";
  let at = 0;
  for (const { 0: token, index } of body.matchAll(/\\#|##|#[1-9]/g)) {
    own += body.slice(at, index);
    at = index + token.length;
    if (token.endsWith("#")) own += token === "##" ? "#" : token;
    else {
      parts.push(own, values[Number(token[1]) - 1] ?? "");
      own = "";
    }
  }
  parts.push(own + body.slice(at));
  const lengthOf = (part: Fragment | string): number => (typeof part === "string" ? part : part.text).length;
  budget.spend(
    "expanded",
    parts.reduce((sum, part) => sum + lengthOf(part), 1),
  );
  return joined(parts.filter(lengthOf), call);
}
