import { skipArguments } from "./arguments";
import { type Call, nameIn } from "./fragment";
import { readMetadata } from "./keywords";
import { expandedText } from "./macros";
import type { Include } from "./page";
import { byName, type Command, printGap, type Typesetter } from "./typesetter";

/** Generated pictures and bibliographies hold no prose. */
const NOT_TEXT = /\.(?:pgf|tikz|\w+_tex|pdf_t|pstex_t|bbl)$/;

function include({ page }: Typesetter, included: Include): void {
  page.endBlock();
  page.items.push({ kind: "include", include: included, context: page.context });
}

function pathArgument(tex: Typesetter): string {
  const path = tex.input.group() ?? tex.input.take(/[ \t]*[^\s{}%]*/y);
  return path ? expandedText(tex, path).replace(/["{}]/g, "") : "";
}

function input(tex: Typesetter, call: Call, name: string): void {
  tex.input.optional();
  const path = pathArgument(tex);
  if (name === "InputIfFileExists") skipArguments(tex);
  if (path === "" || NOT_TEXT.test(path)) printGap(tex, call);
  else include(tex, { path });
}

/** A subfile's own includes count from its folder, as an imported file's do. */
function subfile(tex: Typesetter): void {
  const path = pathArgument(tex);
  const name = path.lastIndexOf("/") + 1;
  if (path) include(tex, { path: path.slice(name), folder: { path: path.slice(0, name), isRelative: true } });
}

function importFile(tex: Typesetter, call: Call, name: string): void {
  tex.input.accept("*");
  const folder = { path: pathArgument(tex), isRelative: name.startsWith("sub") };
  const path = pathArgument(tex);
  if (path === "" || NOT_TEXT.test(path)) printGap(tex, call);
  else include(tex, { path, folder });
}

function usePackage(tex: Typesetter): void {
  readMetadata(tex, tex.input.optional());
  for (const name of nameIn(tex.input.argument()).split(","))
    include(tex, { path: `${name.trim()}.sty`, isPackage: true });
  tex.input.optional();
}

function documentClass(tex: Typesetter, call: Call): void {
  const { input, page } = tex;
  input.optional();
  const name = expandedText(tex, input.argument()).replace(/^.*\//, "");
  page.enter({ stage: "preamble" });
  page.mark({ kind: "class", name, file: page.file, ...input.spanSince(call) });
}

/** An `\endinput` that guards against a second reading stands in a conditional that we may have guessed wrong. */
function endInput({ input }: Typesetter): void {
  if (!input.peek(/[ \t]*\r?\n?[ \t]*\\(?:fi|else)\b/y)) input.fileCursor.at = input.fileCursor.fragment.text.length;
}

export const INCLUDE_COMMANDS = byName<Command>({
  "input include InputIfFileExists loadglsentries": input,
  "subfile subfileinclude": subfile,
  "import subimport inputfrom subinputfrom includefrom subincludefrom": importFile,
  "usepackage RequirePackage": usePackage,
  "documentclass documentstyle": documentClass,
  hypersetup: (tex) => readMetadata(tex, tex.input.argument()),
  endinput: endInput,
});
