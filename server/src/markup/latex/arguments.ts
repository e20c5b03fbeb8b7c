import { printCode } from "./code";
import type { Call, Fragment } from "./fragment";
import { BLANK_LINE } from "./input";
import { readKeywords } from "./keywords";
import { printMath } from "./math";
import type { Style } from "./page";
import type { Effect, Signature, Use } from "./signatures";
import { printAbstract, printTitle } from "./title";
import { printGap, type Typesetter } from "./typesetter";

const DIMENSION = String.raw`[-+]? ?(?:[\d.]+ ?(?:true)?(?:p[tcx]|e[mx]|[cm]m|in|bp|sp|mu|fil+)|[\d.]* ?\\[a-zA-Z@]+|\d+)`;
const LENGTH = new RegExp(` ?(?:= ?|to ?|spread ?)?${DIMENSION}(?: (?:plus|minus) ?${DIMENSION})* ?`, "y");
const NEXT_ARGUMENT = new RegExp(String.raw`(?!\s*?(?:${BLANK_LINE}))\s*[{[]`, "y");

type Printer = (tex: Typesetter, argument: Fragment, call: Call) => void;

function inStyle(style: Style): Printer {
  return (tex, argument) => tex.page.inStyle(style, () => tex.read(argument));
}

const PRINTERS: Record<Use, Printer> = {
  prose: (tex, argument) => tex.read(argument),
  skip: () => undefined,
  code: printCode,
  math: printMath,
  note: ({ page, input }, _, call) => page.pause(input.spanSince(call)),
  block: (tex, argument) => tex.page.inStyle(tex.page.style, () => tex.read(argument)),
  footnote(tex, argument, call) {
    tex.page.pause(tex.input.spanSince(call));
    if (tex.page.style.role !== "title") tex.page.asFootnote(() => tex.read(argument));
  },
  caption: inStyle({ role: "caption" }),
  title: printTitle,
  abstract: printAbstract,
  keywords: (tex, argument) => readKeywords(tex, argument, "keywords"),
  chapter: heading(0),
  section: heading(1),
  subsection: heading(2),
  subsubsection: heading(3),
  paragraph: heading(4),
};

const EFFECTS: Record<Effect, (tex: Typesetter, call: Call) => void> = {
  gap: printGap,
  break: ({ page }) => page.endBlock(),
  space: ({ page, input }, call) => page.printed(" ", input.spanSince(call)),
  length: ({ input }) => input.take(LENGTH),
  rest: skipArguments,
};

/** Reads the arguments that a signature lists, and prints those that are prose. */
export function readArguments(tex: Typesetter, { steps }: Signature, call: Call): void {
  const { input } = tex;
  for (const step of steps) {
    if ("effect" in step) EFFECTS[step.effect](tex, call);
    // A last argument of prose is read as any group is. It may hold many paragraphs, or not be closed yet.
    else if (step.use === "prose" && !step.brackets && step === steps.at(-1)) input.skipBlanks();
    else {
      const argument = step.brackets ? input.optional(step.brackets[0], step.brackets[1]) : mandatory(tex, step.use);
      if (argument) PRINTERS[step.use](tex, argument, call);
    }
  }
}

/** Skips all the arguments that follow, for a command whose arguments differ from class to class. */
export function skipArguments({ input }: Typesetter): void {
  while (input.peek(NEXT_ARGUMENT) && (input.optional() ?? input.group()));
}

/** Without braces, `\abstract` or `\keywords` is the author's own macro, or a switch. */
function mandatory({ input }: Typesetter, use: Use): Fragment | undefined {
  return use === "title" || use === "abstract" || use === "keywords" ? input.group() : input.argument();
}

/** A heading ends a preamble that lacks its `\begin{document}`, and an abstract that lacks its end. */
function heading(level: number): Printer {
  const print = inStyle({ role: "heading", level });
  return (tex, argument, call) => {
    const { stage, inPackage, abstract } = tex.page.context;
    const isTyped = call.chain.length === 0;
    if (stage === "preamble" && isTyped && !inPackage && !abstract) tex.page.enter({ stage: "document" });
    if (abstract && level <= 1 && /^\W*introduction/i.test(argument.text)) tex.page.enter({ abstract: false });
    print(tex, argument, call);
  };
}
