import { skipArguments } from "./arguments";
import { type Call, type Fragment, nameIn } from "./fragment";
import { environmentSignature, type Signature } from "./signatures";
import { printGap, type Typesetter } from "./typesetter";

/** Commands and environments from a class or package that we do not know. Their names and arguments tell most. */

const REFERS = /cite|refs?$|url$|^includeg/i;
const CONFIGURES =
  /^(?:set|new|renew|use|define|declare|provide|patch|pgf|tikz|lst|fancy|at(?:begin|end))|(?:setup|set|style|format|size|width|skip|color|counter|head|foot)$|author|affil|address|email|thanks|@/i;
const ASSIGNMENT =
  / ?= ?-?(?:[\d.]* ?\\[a-z]+|[\d.]+ ?(?:p[tc]|e[mx]|[cm]m|in)?)| ?-?[\d.]+(?:p[tc]|e[mx]|[cm]m|in)\b/y;
/** As in `\titleformat\section`. */
const RESTYLED = /\\(?:(?:sub)*(?:section|paragraph)|chapter|part|caption|title|maketitle|abstract)\b/y;
const FLOAT_POSITION = /^[!htbpHlcr|]+$/;

export function readUnknownCommand(tex: Typesetter, call: Call, name: string): void {
  const { input, page } = tex;
  input.take(/\*/y);
  if (input.take(ASSIGNMENT)) return;
  if (
    page.context.inPackage ||
    (page.context.stage === "preamble" && page.style.role !== "title" && !page.context.abstract)
  ) {
    input.take(RESTYLED);
    return skipArguments(tex);
  }
  if (REFERS.test(name) || CONFIGURES.test(name)) {
    if (input.peek(/[{[]/y)) skipArguments(tex);
    return printGap(tex, call);
  }
  let printed = 0;
  if (input.peek(/\[/y)) input.optional();
  for (const argument of adjacentGroups(tex)) {
    if (!looksLikeProse(argument)) continue;
    if (printed++ > 0) page.pause(input.spanSince(call));
    tex.read(argument);
  }
  if (printed === 0) printGap(tex, call);
}

/** An environment's arguments are options, or a name such as a theorem has. */
export function readUnknownArguments(tex: Typesetter): void {
  const option = tex.input.peek(/ ?\[/y) ? tex.input.optional() : undefined;
  for (const argument of [...(option ? [option] : []), ...adjacentGroups(tex)]) {
    if (looksLikeProse(argument) && /[ A-Z]/.test(argument.text))
      tex.page.inStyle(tex.page.style, () => tex.read(argument));
  }
}

export function guessBody(name: string): Signature | undefined {
  if (/verbatim|listing|minted|code\*?$|console/i.test(name)) return environmentSignature("code");
  if (/equation|align|eqnarray|multline|matrix|picture|diagram/i.test(name)) return environmentSignature("math");
  return /biblio|^ack|biograph/i.test(name) ? environmentSignature("hidden") : undefined;
}

function* adjacentGroups({ input }: Typesetter): Generator<Fragment> {
  while (input.peek(/\{/y)) yield input.argument();
}

/** Words, and not a key, a path, a length or a list of options. */
function looksLikeProse(argument: Fragment): boolean {
  const text = nameIn(argument);
  if (FLOAT_POSITION.test(text) || /^[\w -]{1,40}=/.test(text)) return false;
  return /\s/.test(text) ? /(?<![\\\p{L}])\p{L}{2}/u.test(text) : /^\p{L}[\p{L}'-]+[.,:]?$/u.test(text);
}
