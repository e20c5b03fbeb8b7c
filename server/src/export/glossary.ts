import type { Analysis } from "../analysis/analysis";
import type { Paper } from "../markup/paper";
import { textOf } from "../terms/mentions";
import type { Term } from "../terms/term";
import { introductionOf } from "./definitions";
import { escapeLatex, latexOfTerm } from "./latex-text";
import { escapeMarkdown } from "./markdown-text";
import { inSingular } from "./number";
import { DEFAULT_TOP, type ExportOptions } from "./options";
import { type Piece, sentencePieces } from "./sentence";
import { alphabetically, nameWithAcronym } from "./summary";

/** The top terms in alphabetical order, each with the sentence that introduces it, in the paper's own markup. */
export function glossary({ paper, terms }: Analysis, { top = DEFAULT_TOP }: ExportOptions): string {
  const labels = new Set<string>();
  return terms
    .slice(0, top)
    .map((term) => ({ ...term, text: headword(term) }))
    .sort((a, b) => alphabetically(a.text, b.text))
    .map((term) => {
      const sentence = sentencePieces(paper, introductionOf(term, paper).occurrence);
      if (paper.format === "latex") return latexEntry(term, sentence, freshLabel(term, labels), paper);
      return `- **${escapeMarkdown(nameWithAcronym(term))}**: ${sentence.map(markdownOf).join("")}\n`;
    })
    .join("");
}

/** In the singular, where the paper shows that the term has one: `\glspl` adds the plural ending itself. */
function headword({ text, acronym, occurrences }: Term): string {
  const singular = inSingular(text);
  const hasSingular = occurrences.map(textOf).some((use) => use === singular || use === `${acronym}s`);
  return hasSingular ? singular : text;
}

function markdownOf({ kind, text }: Piece): string {
  if (kind === "prose") return escapeMarkdown(text);
  return kind === "math" ? `$${text}$` : `\`${text.replaceAll("`", "'")}\``;
}

function latexEntry(term: Term, sentence: readonly Piece[], label: string, paper: Paper): string {
  // The package ends each description with a full stop of its own.
  const described = sentence
    .map(latexOf)
    .join("")
    .replace(/[.:,]$/, "");
  const name = latexOfTerm(term, paper);
  const fields = `sort={${label}},\n  description={${described}}`;
  if (term.acronym) return `\\newacronym[${fields}]\n  {${label}}{${escapeLatex(term.acronym)}}{${name}}\n`;
  return `\\newglossaryentry{${label}}{name={${name}}, ${fields}}\n`;
}

/** Math commands of the LaTeX kernel. An entry stands in the preamble, perhaps before the author's own are defined. */
const KERNEL_MATH = new Set(
  `alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi rho sigma tau upsilon
  phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega infty ell partial nabla star circ prime
  times cdot pm le leq ge geq ne neq approx sim simeq equiv in subset subseteq to rightarrow mapsto mid dots ldots sum
  prod int log exp sin cos min max frac sqrt hat bar tilde vec mathbf mathrm mathcal mathit mathsf , ; { }`.split(
    /\s+/,
  ),
);

function latexOf({ kind, text }: Piece): string {
  if (kind === "prose") return escapeLatex(text);
  if (kind === "code") return `\\texttt{${escapeLatex(text)}}`;
  const commands = [...text.matchAll(/\\([a-z]+|.?)/gi)].map(([, name]) => name);
  return /[%#&]|[^ -~]/.test(text) || commands.some((name) => !KERNEL_MATH.has(name)) ? escapeLatex("…") : `$${text}$`;
}

/** What `\gls` is to be given: ASCII, and unlike every label in `taken`, to which it is added. */
function freshLabel({ text, acronym }: Term, taken: Set<string>): string {
  const letters = (acronym ?? text).normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const stem = letters.match(/[a-z\d]+/g)?.join("-") ?? "term";
  let label = stem;
  for (let n = 2; taken.has(label); n++) label = `${stem}-${n}`;
  taken.add(label);
  return label;
}
