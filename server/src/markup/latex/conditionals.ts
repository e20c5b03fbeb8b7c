import { type Call, type Fragment, nameIn, NOTHING, slice } from "./fragment";
import { COMMAND } from "./input";
import { readKeywords } from "./keywords";
import { expandedText, FLAG_SET, NO_VALUE } from "./macros";
import { byName, type Command, type Typesetter } from "./typesetter";

/** A conditional that a brace follows is a command of `etoolbox` or `ifthen`, which has no `\fi`. */
const BRANCH_TOKEN = new RegExp(String.raw`\\(?:newif|let)\s*\\if[a-zA-Z@]+|\\if[a-zA-Z@]*\s*\{|${COMMAND}|%.*`, "g");
const COMPARISON = /\s?(\S[^<=>\r\n]{0,40}?)\s?([<=>])\s?(-?[\d.]+[a-z]{0,2}|\\[a-zA-Z@]+) ?/y;
/** We read as pdfLaTeX typesets running text. */
const FALSE = /^(?:false|mmode|vmode|xetex|luatex|XeTeX|LuaTeX|CLASSOPTION\w+)$/;

/**
 * Skips to the `\fi`, or to an `\else` if that will do. Nothing is remembered of open conditionals: an `\else` that is
 * met while reading ends a true branch.
 */
function skipBranch(tex: Typesetter, stopsAtElse: boolean): void {
  let depth = 0;
  const branch = tex.input.upToOutside(BRANCH_TOKEN, (token) => {
    if (token === "\\fi" ? depth-- === 0 : token === "\\else" && stopsAtElse && depth === 0) return "found";
    if (opensConditional(tex, token)) depth++;
    return undefined;
  });
  if (branch) readDormantKeywords(tex, branch);
}

function opensConditional(tex: Typesetter, token: string): boolean {
  const name = /^\\if([a-zA-Z@]*)/.exec(token)?.[1];
  if (name === undefined || name === "f" || BRANCHING_COMMANDS.has(`if${name}`)) return false;
  return !token.endsWith("{") || /^(?:true|false)$/.test(name) || tex.definitions.get("flag", name) !== undefined;
}

/** A paper that is set for two venues may have its keywords only in the other's branch. */
function readDormantKeywords(tex: Typesetter, branch: Fragment): void {
  const command = /^[ \t]*\\keywords(?=\{)/m.exec(branch.text);
  if (!command) return;
  const rest = slice(branch, command.index + command[0].length);
  tex.input.within(rest, () => readKeywords(tex, tex.input.argument(), "dormant keywords"));
}

function isDefined(tex: Typesetter, name: string): boolean {
  return tex.definitions.get("command", name) !== undefined || tex.isBuiltIn(name);
}

/** What `\ifx` compares. */
function meaningOf(tex: Typesetter, token: string): string {
  if (!token.startsWith("\\")) return token;
  const name = token.slice(1);
  if (/^@?empty$/.test(name)) return "macro ";
  const macro = tex.definitions.macro(name);
  return macro ? `macro ${macro.body}` : isDefined(tex, name) ? token : "undefined";
}

function compares(tex: Typesetter): boolean {
  const comparison = tex.input.take(COMPARISON);
  const [, left, relation, right] = /^(.*)([<=>])(.*)$/s.exec(comparison ? expandedText(tex, comparison) : "") ?? [];
  const difference = parseFloat(left) - parseFloat(right);
  return Number.isNaN(difference) || Math.sign(difference) === "<=>".indexOf(relation) - 1;
}

/** Reads the test of `\if<name>`. What cannot be known is taken to hold. */
function holds(tex: Typesetter, name: string): boolean {
  const { input } = tex;
  if (name === "defined") return isDefined(tex, input.token().text.slice(1));
  if (name === "x") return meaningOf(tex, input.token().text) === meaningOf(tex, input.token().text);
  if (name === "") return expandedText(tex, input.token()) === expandedText(tex, input.token());
  if (name === "num" || name === "dim") return compares(tex);
  return tex.definitions.get("flag", name) ?? !FALSE.test(name);
}

/** Runs `\ifdraft`, `\drafttrue` or the like, and says whether the command was one. */
export function readConditional(tex: Typesetter, name: string): boolean {
  const [, flag, value] = /^(.+)(true|false)$/.exec(name) ?? [];
  if (opensConditional(tex, `\\${name}${tex.input.peek(/\{/y) ?? ""}`)) {
    if (!holds(tex, name.slice(2))) skipBranch(tex, true);
    else tex.input.skipSpaces();
  } else if (flag) tex.definitions.set("flag", flag, value === "true");
  else return false;
  return true;
}

/** The test of `\ifthenelse`. */
function testHolds(tex: Typesetter, test: string): boolean {
  const [, command = "", first = "", second = ""] = /\\(\w+)\s*\{([^{}]*)\}(?:\{([^{}]*)\})?/.exec(test) ?? [];
  const results: Record<string, boolean | undefined> = {
    boolean: tex.definitions.get("flag", first),
    equal: first === second,
    isempty: first === "",
  };
  return (results[command] ?? true) !== /^\\(?:not|NOT)\b/.test(test);
}

/** A command with a test and then its branches as arguments. The name of xparse's `\IfValueT` says which it has. */
function branching(test: (tex: Typesetter, argument: Fragment) => boolean): Command {
  return (tex, _, name) => {
    const isTrue = test(tex, tex.input.argument());
    const branches = /^If.*?(TF|T|F)$/.exec(name)?.[1] ?? "TF";
    const ifTrue = branches.includes("T") ? tex.input.argument() : NOTHING;
    const ifFalse = branches.includes("F") ? tex.input.argument() : NOTHING;
    tex.input.push(isTrue ? ifTrue : ifFalse);
  };
}

const BRANCHING_COMMANDS = byName<Command>({
  ifthenelse: branching((tex, test) => testHolds(tex, expandedText(tex, test))),
  "iftoggle ifbool": branching((tex, flag) => tex.definitions.get("flag", nameIn(flag)) ?? true),
  "nottoggle notbool": branching((tex, flag) => tex.definitions.get("flag", nameIn(flag)) === false),
  "ifdef ifcsdef": branching((tex, name) => isDefined(tex, nameIn(name).replace("\\", ""))),
  "ifundef ifcsundef @ifundefined": branching((tex, name) => !isDefined(tex, nameIn(name).replace("\\", ""))),
  "ifstrempty ifblank": branching((_, text) => nameIn(text) === ""),
  "ifstrequal IfStrEq": branching((tex, text) => expandedText(tex, text) === expandedText(tex, tex.input.argument())),
  "IfFileExists @ifpackageloaded @ifclassloaded": branching(() => true),
  "IfBooleanTF IfBooleanT IfBooleanF": branching((_, flag) => nameIn(flag) === FLAG_SET),
  "IfValueTF IfValueT IfValueF": branching((_, value) => nameIn(value) !== NO_VALUE),
  "IfNoValueTF IfNoValueT IfNoValueF": branching((_, value) => nameIn(value) === NO_VALUE),
});

/** `\@ifstar{a}{b}` and `\@ifnextchar x{a}{b}` choose by what follows them. */
function lookAhead({ input }: Typesetter, _: Call, name: string): void {
  const sought = name === "@ifstar" ? "*" : input.token().text.replace("\\bgroup", "{");
  const [ifNext, otherwise] = [input.argument(), input.argument()];
  input.take(/\u2060*/y);
  const isNext = name === "@ifstar" ? input.accept("*") : input.peek(/[^]/y) === sought;
  input.push(isNext ? ifNext : otherwise);
}

function setFlag({ input, definitions }: Typesetter, _: Call, name: string): void {
  const flag = nameIn(input.argument()).replace(/^\\if/, "");
  definitions.set("flag", flag, (name.startsWith("set") ? nameIn(input.argument()) : name).endsWith("true"));
}

export const CONDITIONAL_COMMANDS = new Map([
  ...BRANCHING_COMMANDS,
  ...byName<Command>({
    "else or": (tex) => skipBranch(tex, false),
    "@ifstar @ifnextchar": lookAhead,
    "newif newboolean provideboolean setboolean newbool setbool booltrue boolfalse": setFlag,
    "newtoggle providetoggle settoggle toggletrue togglefalse": setFlag,
  }),
]);
