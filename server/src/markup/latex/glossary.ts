import type { GlossaryEntry } from "./definitions";
import { type Call, type Fragment, nameIn } from "./fragment";
import { keyValues } from "./lists";
import { expandedText } from "./macros";
import { byName, type Command, printGap, type Typesetter } from "./typesetter";

type Form = "long" | "short" | "both";

/** The source of an entry's forms. An entry with no short form is no acronym. */
interface Declaration {
  readonly long?: Fragment;
  readonly short?: Fragment;
  readonly longPlural?: Fragment;
  readonly shortPlural?: Fragment;
}

function declare(tex: Typesetter, key: string, declaration: Declaration): void {
  const print = (source?: Fragment): string | undefined => (source && tex.textOf(source)) || undefined;
  const long = print(declaration.long) ?? "";
  const short = print(declaration.short) ?? long;
  const longPlural = print(declaration.longPlural) ?? `${long}s`;
  const shortPlural = print(declaration.shortPlural) ?? (short === long ? longPlural : `${short}s`);
  tex.definitions.set("glossary", key, { long, short, longPlural, shortPlural });
  if (long && short !== long) tex.page.items.push({ kind: "acronym", acronym: { short, long } });
}

/** `\newacronym[options]{key}{short}{long}`. */
function newAcronym(tex: Typesetter): void {
  const { input } = tex;
  const options = input.optional();
  const values = options && keyValues(options);
  const [key, short, long] = [input.argument(), input.argument(), input.argument()];
  const shortPlural = values?.get("shortplural") ?? values?.get("plural");
  declare(tex, nameIn(key), { short, long, shortPlural, longPlural: values?.get("longplural") });
}

/** `\newglossaryentry{key}{name=...}` and acro's `\DeclareAcronym{key}{short=..., long=...}`. */
function newEntry(tex: Typesetter, _: Call, name: string): void {
  const key = nameIn(tex.input.argument());
  const values = keyValues(tex.input.argument());
  if (name.startsWith("long")) tex.input.argument();
  declare(tex, key, {
    long: values.get("long") ?? values.get("text") ?? values.get("name"),
    short: values.get("short"),
    longPlural: values.get("long-plural-form") ?? values.get("longplural") ?? values.get("plural"),
    shortPlural: values.get("short-plural-form"),
  });
}

/** The acronym package's `\acro{key}[short]{long}`. */
function acro(tex: Typesetter): void {
  const key = tex.input.argument();
  declare(tex, nameIn(key), { short: tex.input.optional() ?? key, long: tex.input.argument() });
}

function acroPlural(tex: Typesetter): void {
  const key = nameIn(tex.input.argument());
  tex.input.optional();
  const longPlural = tex.textOf(tex.input.argument());
  const entry = tex.definitions.get("glossary", key);
  if (entry) tex.definitions.set("glossary", key, { ...entry, longPlural });
}

function textOfEntry(entry: GlossaryEntry, form: Form, isPlural: boolean): string {
  const [long, short] = isPlural ? [entry.longPlural, entry.shortPlural] : [entry.long, entry.short];
  return form === "short" ? short : form === "long" || short === long ? long : `${long} (${short})`;
}

/** `\gls` prints the long form each time: it is an occurrence of the concept, whichever form the page shows. */
function use(form: Form, isPlural: boolean): Command {
  return (tex, call, name) => {
    tex.input.take(/[*+]/y);
    tex.input.optional();
    const entry = tex.definitions.expect("glossary", expandedText(tex, tex.input.argument()));
    const text = entry && textOfEntry(entry, form, isPlural);
    if (!text) return printGap(tex, call);
    const article = /^iac/i.test(name) ? (/^[aeiou]/i.test(text) ? "an " : "a ") : "";
    const printed = (article + text).replace(/^./u, (first) => (/^[A-Z]/.test(name) ? first.toUpperCase() : first));
    tex.page.printed(printed, tex.input.spanSince(call));
  };
}

/** Each command has a twin that begins a sentence. */
function withCapitals(names: string): string {
  return `${names} ${names.replace(/\b[a-z]/g, (first) => first.toUpperCase())}`;
}

export const GLOSSARY_COMMANDS = byName<Command>({
  "newacronym newabbreviation": newAcronym,
  "newglossaryentry longnewglossaryentry provideglossaryentry DeclareAcronym": newEntry,
  "acro acrodef newacro": acro,
  "acroplural acrodefplural newacroplural": acroPlural,
  "glslink glsdisp": ({ input }) => [input.optional(), input.argument()],
  [withCapitals("gls GLS cgls glstext glsname glsentrytext glsentryname glsfmttext ac iac")]: use("long", false),
  [withCapitals("acl acrlong glsxtrlong glsentrylong glsfmtlong")]: use("long", false),
  [withCapitals("glspl GLSpl cglspl glsplural glsentryplural acp aclp acrlongpl glsxtrlongpl")]: use("long", true),
  [withCapitals("acs acsu acrshort glsxtrshort glsentryshort glsfmtshort")]: use("short", false),
  [withCapitals("acsp acrshortpl glsxtrshortpl glsentryshortpl")]: use("short", true),
  [withCapitals("acf acfi acrfull glsxtrfull glsfirst glsentryfull")]: use("both", false),
  [withCapitals("acfp acrfullpl glsxtrfullpl glsfirstplural")]: use("both", true),
});
