import type { Paper } from "../markup/paper";
import { DOUBLE_STRUCK, MATH_SYMBOLS, SUBSCRIPTS, SUPERSCRIPTS } from "../markup/latex/symbols";
import { textOf } from "../terms/mentions";
import type { Term } from "../terms/term";
import { sourceOf } from "./source";

const ESCAPES = new Map([
  ...Array.from("#$%&_{}", (special) => [special, `\\${special}`] as const),
  ...Object.entries({
    "\\": "\\textbackslash{}",
    "^": "\\textasciicircum{}",
    "~": "\\textasciitilde{}",
    "<": "\\textless{}",
    ">": "\\textgreater{}",
    "|": "\\textbar{}",
    '"': "''",
    "“": "``",
    "”": "''",
    "‘": "`",
    "’": "'",
    "–": "--",
    "—": "---",
    "‐": "-",
    "‑": "-",
    "…": "\\ldots{}",
  }),
]);

/** The math that prints each character that pdfLaTeX has no text for. */
const MATH = new Map([
  ...Array.from(MATH_SYMBOLS, ([name, symbol]) => [symbol, `\\${name}`] as const).filter(([symbol]) => symbol !== "*"),
  ...Array.from(DOUBLE_STRUCK, ([letter, symbol]) => [symbol, `\\mathbf{${letter}}`] as const),
  ...Object.entries({
    "′": "'",
    "−": "-",
    "≤": "\\leq",
    "≥": "\\geq",
    "≈": "\\approx",
    "≠": "\\neq",
    "→": "\\to",
    "∼": "\\sim",
  }),
]);
const SCRIPTS = new Map([...SUPERSCRIPTS, ...SUBSCRIPTS].map(([plain, small]) => [small, plain]));

/** What pdfLaTeX prints from UTF-8 with its default fonts: most of Latin-1 and Latin Extended-A. */
const PRINTABLE = /^(?![«»ÐÞðþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲųſ])[ -~¡-ſ]$/;
const PIECE = /([⁰¹²³⁴-⁹⁺⁻]+)|([₀-₉₊₋]+)|[^a-zA-Z\d ]/gu;

/** Text as LaTeX source that prints it, with no package. */
export function escapeLatex(text: string): string {
  return text
    .normalize()
    .replace(/\s+/g, " ")
    .replace(/(^|[ ([])"/g, "$1“")
    .replace(PIECE, (piece, raised?: string, lowered?: string) => {
      if (!raised && !lowered) return ESCAPES.get(piece) ?? characterSource(piece);
      return `$${raised ? "^" : "_"}{${Array.from(piece, (small) => SCRIPTS.get(small)).join("")}}$`;
    });
}

/** A letter that the default fonts lack loses its accent, and any other such character is a question mark. */
function characterSource(character: string): string {
  const math = MATH.get(character);
  if (math) return `$${math}$`;
  if (PRINTABLE.test(character)) return character;
  const plain = character.normalize("NFKD").replace(/\p{M}/gu, "");
  return plain === character ? "?" : escapeLatex(plain);
}

/** A term as its author types it where it holds math (`$n$-type`), and else its text. */
export function latexOfTerm(term: Term, paper: Paper): string {
  const use = paper.format === "latex" && term.occurrences.find((occurrence) => textOf(occurrence) === term.text);
  return (use && typedMath(sourceOf(paper, use))) || escapeLatex(term.text);
}

/** The source, if it is words and whole formulae that need none of the author's macros. */
export function typedMath(source: string): string | undefined {
  const commands = source.match(/(?<=\\)[a-zA-Z]*/g) ?? [];
  const isPortable = commands.every(
    (name) => MATH_SYMBOLS.has(name) || /^(?:math(?:rm|it|bf|sf|cal)|textrm)$/.test(name),
  );
  const isWhole = /^(?:[\w\s-]|\$[^$%]+\$)+$/.test(source) && source.includes("$");
  return isPortable && isWhole ? source.replace(/\s+/g, " ") : undefined;
}
