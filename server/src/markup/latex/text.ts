import { type Call, literal, nameIn } from "./fragment";
import { splitterAt } from "./lists";
import { expandedText } from "./macros";
import { opensNote } from "./notes";
import { ACCENTS, LETTERS, TEXT_SYMBOLS, WORDS } from "./symbols";
import { markLandmark } from "./title";
import { byName, type Command, type Typesetter } from "./typesetter";

/** Commands of running text that a signature cannot describe. */

function accent({ input, page }: Typesetter, call: Call, name: string): void {
  const base = nameIn(input.argument()).replace(/[{}\s]/g, "");
  const letter = base.replace(/^\\(\w+)/, (command, name: string) =>
    /^[ij]$/.test(name) ? name : (LETTERS.get(name) ?? command),
  );
  const printed = /^\p{L}/u.test(letter) ? letter.replace(/^./u, `$&${ACCENTS.get(name)}`) : letter || name;
  page.printed(printed, input.spanSince(call));
}

/** TeX drops the space after a command's name. After a word or a mark, that is never what the author meant. */
function symbol(text: string): Command {
  const joinsWord = /^[\p{L}–-]$/u.test(text);
  return ({ input, page }, call, name) => {
    page.printed(text, call);
    if (joinsWord && /^[a-z]/i.test(name)) input.skipSpaces();
  };
}

/** Some authors end paragraphs with `\\` alone, and others use it to mend a line in the middle of a sentence. */
function lineBreak({ input, page }: Typesetter, call: Call): void {
  input.take(/\*?(?: ?\[[-\d. ]*(?:[a-z]{2}|\\[a-z]+)\])?/y);
  const goesOn = !page.isCell && /\p{Ll},?\s*$/u.test(page.tail) && input.peek(/[ \t]*\r?\n?[ \t]*\p{Ll}[^&\\\n]*.?/uy);
  if (page.style.role !== "body" || (goesOn && !goesOn.endsWith("&"))) page.printed(" ", input.spanSince(call));
  else page.endBlock();
}

function xspace({ input, page }: Typesetter, call: Call): void {
  if (input.peek(/[\p{L}\p{N}$(]/uy)) page.printed(" ", call);
}

function textColor({ input, page }: Typesetter, call: Call): void {
  input.optional();
  input.argument();
  input.skipBlanks();
  if (!opensNote(input.peek(/.{0,40}/y) ?? "")) return;
  input.argument();
  page.pause(input.spanSince(call));
}

const [atFormat, atLevels, atSortKey] = [/(?<!")\|/, /(?<!")!/, /(?<!")@/].map(splitterAt);

/** `\index{sort@group!abelian|see{other}}`. */
function index(tex: Typesetter, call: Call): void {
  const { input, page } = tex;
  input.optional();
  const [entry] = atFormat(input.argument());
  const place = { file: page.file, ...input.spanSince(call) };
  const levels = atLevels(entry).map((level) => tex.textOf(atSortKey(level).at(-1) ?? level));
  if (!page.context.off) page.items.push({ kind: "index", entry: { ...place, levels } });
}

function csname(tex: Typesetter, call: Call): void {
  const name = tex.input.upTo(/\\endcsname|\n/g, (end) => (end === "\n" ? "missing" : "found"));
  const spelled = name && expandedText(tex, name);
  if (spelled && /^[a-zA-Z@]+$/.test(spelled))
    tex.input.push(literal(`\\${spelled}`, { ...call, ...tex.input.spanSince(call) }));
}

function largeFont({ input, page }: Typesetter, _: Call, name: string): void {
  if (name === "fontsize") {
    const [size] = [input.argument(), input.argument()];
    page.isLarge ||= parseFloat(size.text) >= 14;
  } else page.isLarge = true;
}

export const TEXT_COMMANDS = new Map<string, Command>([
  ...[...ACCENTS.keys()].map((name) => [name, accent] as const),
  ...[...LETTERS, ...TEXT_SYMBOLS, ...WORDS].map(([name, text]) => [name, symbol(text)] as const),
  ...byName<Command>({
    "\\ newline": lineBreak,
    xspace,
    textcolor: textColor,
    index,
    csname,
    "Large LARGE huge Huge fontsize": largeFont,
    maketitle: (tex, call) => markLandmark(tex, "maketitle", call),
  }),
]);
