import { readArguments } from "./arguments";
import type { Environment } from "./definitions";
import { ENVIRONMENT_TABLE } from "./environment-table";
import { type Call, type Fragment, literal, nameIn, SEAM } from "./fragment";
import { COMMAND } from "./input";
import { readKeywords } from "./keywords";
import { keyValues } from "./lists";
import { expand } from "./macros";
import { type Body, environmentSignature, type Signature } from "./signatures";
import { markLandmark } from "./title";
import { byName, type Command, printGap, type Typesetter } from "./typesetter";
import { guessBody, readUnknownArguments } from "./unknown";

const BODY_TOKEN = new RegExp(String.raw`\\(?:begin|end) ?\{[^{}\r\n]{0,100}\}|${COMMAND}|%.*`, "g");
const CODE_TOKEN = /\\end ?\{[^{}\r\n]{0,100}\}/g;
/** What an environment's closing code may close. */
const CLOSED = /\\end\s*\{([^{}]+)\}|\\(?:csname\s*)?end([a-zA-Z]+\*?)|(\\\]|\\\)|\$)/g;
const CAPTION = /\\caption\b|\\%|%.*/g;
const INTERTEXT = /\\(?:short)?intertext\b|\\%|%.*/g;
const OPAQUE: readonly (Body | undefined)[] = ["math", "code", "hidden"];

function builtIn(name: string): Signature | undefined {
  return ENVIRONMENT_TABLE.get(name) ?? ENVIRONMENT_TABLE.get(name.replace(/\*$/, ""));
}

/** The user's word comes first, then the author's, then ours. But an abstract is one whoever defines it. */
function meaningOf(
  tex: Typesetter,
  name: string,
  depth = 0,
): Signature | Extract<Environment, { end: string }> | undefined {
  const known = builtIn(name);
  const isFixed = known?.body === "abstract" || known?.body === "keywords" || /^ack/.test(name);
  const own = isFixed ? undefined : tex.definitions.get("environment", name);
  const chosen = tex.settings.environments.get(name) ?? tex.settings.environments.get(name.replace(/\*$/, ""));
  if (chosen || !own) return chosen ?? known;
  if ("signature" in own) return environmentSignature(own.signature);
  const body = depth < 5 ? wrappedBody(tex, own.begin.body, own.end, depth) : undefined;
  return body ? { steps: [], body } : own;
}

/** The author's environment is math or code if its end closes math or code. */
function wrappedBody(tex: Typesetter, begin: string, end: string, depth: number): Body | undefined {
  if (/\\tt(?:family)?\b[^}]*$/.test(begin.slice(-200))) return "code";
  for (const { 1: named, 2: bare, 3: math, index } of Array.from(end.matchAll(CLOSED)).slice(0, 4)) {
    if (math)
      return /\\[[(]/.test(begin) || begin.split("$").length % 2 === 0 || /\$\$[^$]*$/.test(begin) ? "math" : undefined;
    if (end.slice(0, index).includes("\\begin")) return undefined;
    const inner = meaningOf(tex, named ?? bare, depth + 1);
    if (inner && "steps" in inner && OPAQUE.includes(inner.body)) return inner.body;
  }
  return undefined;
}

function begin(tex: Typesetter, call: Call): void {
  const name = nameIn(tex.input.argument());
  if (name === "document") return tex.page.enter({ stage: "document" });
  const meaning = meaningOf(tex, name) ?? guessBody(name);
  if (meaning && "steps" in meaning && (meaning.body === "math" || meaning.body === "code")) {
    return readDisplay(tex, name, meaning.body, call);
  }
  tex.page.endBlock();
  if (!meaning) readUnknownArguments(tex);
  else if ("begin" in meaning) expand(tex, meaning.begin, { ...call, silent: true }, `begin{${name}}`);
  else {
    readArguments(tex, meaning, call);
    openBody(tex, name, meaning.body);
  }
}

/** Math or code is a gap in its paragraph, but may have a caption or words between its lines. */
function readDisplay(tex: Typesetter, name: string, body: "math" | "code", call: Call): void {
  const options = name === "lstlisting" && tex.input.peek(/\[/y) ? tex.input.optional() : undefined;
  const source = skipBody(tex, name, body);
  printGap(tex, call);
  const caption = options && keyValues(options).get("caption");
  if (caption) printCaption(tex, caption);
  if (body === "code" || !source.text.includes("intertext")) return;
  for (const words of argumentsIn(tex, source, INTERTEXT)) tex.page.inStyle(tex.page.style, () => tex.read(words));
}

function openBody(tex: Typesetter, name: string, body: Body | undefined): void {
  if (body === "abstract") tex.page.enter({ abstract: true });
  if (body === "hidden") skipBody(tex, name, body);
  if (body === "keywords") readKeywords(tex, skipBody(tex, name, body), "keywords");
  if (body === "listing") {
    for (const caption of argumentsIn(tex, skipBody(tex, name, body), CAPTION)) printCaption(tex, caption);
  }
}

function printCaption(tex: Typesetter, caption: Fragment): void {
  tex.page.inStyle({ role: "caption" }, () => tex.read(caption));
}

/** The argument of each use of a command in a body that is otherwise skipped. `uses` also matches comments. */
function argumentsIn({ input }: Typesetter, body: Fragment, uses: RegExp): Fragment[] {
  const found: Fragment[] = [];
  input.within(body, () => {
    while (input.upTo(uses, (token) => (token.length > 2 && token.startsWith("\\") ? "found" : undefined))) {
      input.optional();
      found.push(input.argument());
    }
  });
  return found;
}

/** Reads through the environment's end. One that has no end yet ends with its paragraph. */
function skipBody({ input, definitions }: Typesetter, name: string, body: Body | undefined): Fragment {
  const closers = definitions.get("closers", name) ?? [];
  let depth = 0;
  const skipped = input.upToOutside(body === "code" ? CODE_TOKEN : BODY_TOKEN, (spelled) => {
    const token = spelled.replaceAll(SEAM, "").replace(" {", "{");
    if (token === `\\begin{${name}}`) depth++;
    return (token === `\\end{${name}}` || closers.includes(token)) && depth-- === 0 ? "found" : undefined;
  });
  return skipped ?? input.restOfParagraph();
}

function end(tex: Typesetter, call: Call): void {
  const name = nameIn(tex.input.argument());
  if (name === "document") return tex.page.enter({ stage: "end" });
  if (name === "frontmatter") markLandmark(tex, "frontmatter end", call);
  const meaning = meaningOf(tex, name);
  tex.page.endBlock();
  if (meaning && "end" in meaning) {
    const code = { parameters: [], body: `${meaning.end}\\par` };
    expand(tex, code, { ...call, silent: true }, `end{${name}}`);
  } else if (meaning?.body === "abstract") {
    tex.page.enter({ abstract: false });
    markLandmark(tex, "abstract end", call);
  }
}

/** Some classes have `\acknowledgments` open a section, and others give it the text as an argument. */
function acknowledgments(tex: Typesetter, call: Call): void {
  if (!tex.input.group()) tex.input.push(literal("\\section{Acknowledgments}", { ...call, silent: false }));
}

export const ENVIRONMENT_COMMANDS = byName<Command>({
  begin,
  end,
  "acknowledgments acknowledgements acknowledgment acknowledgement acknow acks ack": acknowledgments,
});
