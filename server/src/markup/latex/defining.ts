import { FIXED_COMMANDS, isFrontMatter } from "./command-table";
import type { Macro, Parameter } from "./definitions";
import { ENVIRONMENT_TABLE } from "./environment-table";
import { type Call, type Fragment, nameIn, withoutComments } from "./fragment";
import { BLANK_LINE } from "./input";
import { expandedText, NO_VALUE } from "./macros";
import { printsNote } from "./notes";
import { markLandmark } from "./title";
import { byName, type Command, type Typesetter } from "./typesetter";

const MANDATORY: Parameter = { kind: "mandatory" };
const PARAMETER_TEXT = new RegExp(`(?:(?!${BLANK_LINE})[^{}]){0,200}`, "y");
const XPARSE_PARAMETER = /[mvbso]|O\{((?:[^{}]|\{[^{}]*\})*)\}|t(.)|[dr](.)(.)|[DR](.)(.)\{([^{}]*)\}|g/g;
const CLOSES = /\\end\s*\{([^{}]+)\}|\\\]|\$\$/;

/** The name in `\foo`, `{\foo}` or `\csname foo\endcsname`. */
function definedName(tex: Typesetter): string {
  const name = nameIn(tex.input.argument()).slice(1);
  const spelled = name === "csname" && tex.input.upTo(/\\endcsname|\n/g, (end) => (end === "\n" ? "missing" : "found"));
  return spelled ? expandedText(tex, spelled) : name;
}

function stored(body: Fragment): string {
  return withoutComments(body.text);
}

/**
 * A package that lies beside the paper is often a venue's style, whose commands we know better than we can run them.
 * So it may take a name that we know only as a new command, and not one of the front matter.
 */
function mayDefine(tex: Typesetter, name: string, command: string): boolean {
  if (FIXED_COMMANDS.has(name)) return false;
  return !tex.page.context.inPackage || !tex.isBuiltIn(name) || (command === "newcommand" && !isFrontMatter(name));
}

function define(tex: Typesetter, name: string, macro: Macro, call: Call, command: string): void {
  if (name === "keywords" && macro.parameters.length === 1) markLandmark(tex, "keywords macro", call);
  if (!mayDefine(tex, name, command)) return;
  const { definitions } = tex;
  definitions.set("command", name, { ...macro, isNote: printsNote(name, macro.body) });
  const closed = macro.parameters.length === 0 && !macro.body.includes("\\begin") && CLOSES.exec(macro.body);
  if (closed) {
    const what = closed[1] ?? closed[0];
    definitions.set("closers", what, [...(definitions.get("closers", what) ?? []).slice(-20), `\\${name}`]);
  }
}

/** `[2][default]`. */
function latexParameters({ input }: Typesetter): Parameter[] {
  const count = Number(/\d/.exec(input.optional()?.text ?? "")?.[0] ?? 0);
  const absent = input.optional();
  const parameters = Array<Parameter>(count).fill(MANDATORY);
  if (absent && count > 0) parameters[0] = { kind: "optional", open: "[", close: "]", absent: stored(absent) };
  return parameters;
}

/** `{s O{default} m}`. */
function xparseParameters({ input }: Typesetter): Parameter[] {
  return Array.from(nameIn(input.argument()).matchAll(XPARSE_PARAMETER), (match): Parameter => {
    const [[type], absent, character = "*", open = match[5] ?? "[", close = match[6] ?? "]"] = match;
    if ("mvbg".includes(type)) return MANDATORY;
    if ("st".includes(type)) return { kind: "flag", character };
    return { kind: "optional", open, close, absent: absent ?? match[7] ?? NO_VALUE };
  }).slice(0, 9);
}

function parametersFor(tex: Typesetter, command: string): Parameter[] {
  return command.includes("Document") ? xparseParameters(tex) : latexParameters(tex);
}

function newCommand(tex: Typesetter, call: Call, command: string): void {
  tex.input.accept("*");
  const name = definedName(tex);
  const macro = { parameters: parametersFor(tex, command), body: stored(tex.input.argument()) };
  if (!/^provide/i.test(command) || !tex.definitions.get("command", name)) define(tex, name, macro, call, command);
}

/** `\def\name#1#2{body}`, whose parameters may be delimited. `\edef` may build on the name's old meaning. */
function def(tex: Typesetter, call: Call, command: string): void {
  const name = definedName(tex);
  const pattern = tex.input.take(PARAMETER_TEXT);
  const [prefix, ...delimiters] = (pattern ? nameIn(pattern) : "").split(/#\d/).map((text) => text.trim());
  const parameters = delimiters.map((delimiter): Parameter =>
    delimiter ? { kind: "delimited", delimiter } : MANDATORY,
  );
  const body = tex.input.group();
  if (!body) return;
  const isEager = /^[ex]def$/.test(command) && body.text.includes(`\\${name}`);
  const text = isEager ? expandedText(tex, body).replaceAll(`\\${name}`, "") : stored(body);
  define(tex, name, { prefix, parameters, body: text }, call, command);
}

function copyCommand(tex: Typesetter): void {
  const { input, definitions } = tex;
  const name = definedName(tex);
  input.accept("=");
  const original = definedName(tex);
  if (/^if(?:true|false)$/.test(original)) definitions.set("flag", name.slice(2), original === "iftrue");
  else if (mayDefine(tex, name, "let"))
    definitions.set("command", name, definitions.get("command", original) ?? { builtIn: original });
}

/** An environment that we know keeps its meaning when it is restyled. */
function defineEnvironment(tex: Typesetter, name: string, command: string, begin: Macro, end: string): void {
  const isRestyled = ENVIRONMENT_TABLE.has(name) && (/^renew/i.test(command) || tex.page.context.inPackage);
  if (!isRestyled) tex.definitions.set("environment", name, { begin, end });
}

function newEnvironment(tex: Typesetter, _: Call, command: string): void {
  tex.input.accept("*");
  const name = nameIn(tex.input.argument());
  const begin = { parameters: parametersFor(tex, command), body: stored(tex.input.argument()) };
  defineEnvironment(tex, name, command, begin, stored(tex.input.argument()));
}

/** The `environ` package's environments print their body where the code says `\BODY`, if anywhere. */
function newEnviron(tex: Typesetter, _: Call, command: string): void {
  const name = nameIn(tex.input.argument());
  const parameters = latexParameters(tex);
  const [body, end = "\\endcomment"] = stored(tex.input.argument()).split("\\BODY");
  defineEnvironment(tex, name, command, { parameters, body }, end);
}

/** A command that declares an environment with this signature, and has `more` arguments after its name. */
function declares(signature: string, more = 0): Command {
  return (tex) => {
    tex.input.accept("*");
    tex.input.optional();
    tex.definitions.set("environment", nameIn(tex.input.argument()), { signature });
    for (let i = 0; i < more; i++) {
      latexParameters(tex);
      tex.input.group();
    }
    tex.input.optional();
  };
}

/** `\newminted{python}{}` declares the environment `pythoncode`, and `\newmintinline` the command `\pythoninline`. */
function newMinted({ input, definitions }: Typesetter, _: Call, command: string): void {
  const chosen = input.optional();
  const language = nameIn(input.argument());
  input.argument();
  const isInline = command === "newmintinline";
  const name = chosen ? nameIn(chosen) : `${language}${isInline ? "inline" : "code"}`;
  if (isInline) definitions.set("command", name, { builtIn: "lstinline" });
  else definitions.set("environment", name, { signature: "code" });
}

export const DEFINING_COMMANDS = byName<Command>({
  "newcommand renewcommand providecommand DeclareRobustCommand newrobustcmd renewrobustcmd": newCommand,
  "NewDocumentCommand RenewDocumentCommand ProvideDocumentCommand DeclareDocumentCommand": newCommand,
  "def gdef edef xdef": def,
  "let NewCommandCopy LetLtxMacro": copyCommand,
  "newenvironment renewenvironment NewDocumentEnvironment RenewDocumentEnvironment": newEnvironment,
  "NewEnviron RenewEnviron": newEnviron,
  newtheorem: declares("[block]", 1),
  "spnewtheorem newtcbtheorem": declares("[block]", 3),
  declaretheorem: declares("[skip]"),
  includecomment: declares(""),
  "excludecomment excludeversion": declares("code"),
  newtcblisting: declares("code", 1),
  "lstnewenvironment DefineVerbatimEnvironment": declares("code", 2),
  "newminted newmintinline": newMinted,
});
