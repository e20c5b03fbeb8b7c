import { type Call, type Fragment, NOTHING, slice } from "./fragment";
import { expandedText } from "./macros";
import { byName, type Command, printGap, type Typesetter } from "./typesetter";

const LONGEST_NAME = 60;
const DELIMITED = /([^\sa-zA-Z{])(?:(?!\1).){0,2000}\1/y;
const BRACED = /\s?\{(?:[^{}\r\n]|\{[^{}\r\n]*\}){0,2000}\}/y;
const SWITCHES_TO_CODE = /\s*(?:\\(?:small|footnotesize|normalfont|bf|bfseries|upshape)\b\s*)*\\tt(?:family)?\b/y;

/** Code is a gap, but for a name that the title holds. */
export function printCode(tex: Typesetter, code: Fragment, call: Call): void {
  if (tex.page.style.role === "title" || isNamedInTitle(tex, code)) tex.read(code);
  else printGap(tex, call);
}

/** Reads a group that opens with `\tt`. Its opening brace has been read. */
export function readCodeGroup(tex: Typesetter, call: Call): boolean {
  const switches = tex.input.peek(SWITCHES_TO_CODE);
  const group = switches && tex.input.restOfGroup();
  if (group) printCode(tex, slice(group, switches.length), call);
  return Boolean(group);
}

function isNamedInTitle(tex: Typesetter, code: Fragment): boolean {
  if (code.text.length > LONGEST_NAME) return false;
  const name = expandedText(tex, code).replace(/\\xspace|[\\{}]/g, "");
  return tex.definitions.expect("titleWord", name.trim().toLowerCase()) === true;
}

/** An argument in which no character is special: between braces, or between two of any other mark. */
function verbatimArgument({ input }: Typesetter): Fragment {
  const taken = input.take(BRACED) ?? input.take(DELIMITED);
  if (taken) return slice(taken, taken.text.search(/\S/) + 1, taken.text.length - 1);
  if (!input.group()) input.take(/\S*/y);
  return NOTHING;
}

function inlineCode(tex: Typesetter, call: Call, name: string): void {
  tex.input.take(/\*/y);
  if (name !== "verb") tex.input.optional();
  if (name.startsWith("mint")) tex.input.argument();
  const code = verbatimArgument(tex);
  if (/^[\w.+-]+$/.test(code.text)) printCode(tex, code, call);
  else printGap(tex, call);
}

function address(tex: Typesetter, call: Call): void {
  verbatimArgument(tex);
  printGap(tex, call);
}

/** The text of `\href{address}{text}` is prose, and is read as any group is. */
function link(tex: Typesetter): void {
  tex.input.optional();
  verbatimArgument(tex);
  tex.input.skipBlanks();
}

export const CODE_COMMANDS = byName<Command>({
  "verb Verb spverb lstinline mintinline mint": inlineCode,
  "url nolinkurl path": address,
  href: link,
  hyperref: ({ input }) => input.optional(),
});
