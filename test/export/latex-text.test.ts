import { expect, test } from "vitest";
import { escapeLatex } from "../../server/src/export/latex-text";
import { prose, tex } from "../markup/latex/project";

test.each([
  ["50% R&D of a_b #1 $5 {x}", tex`50\% R\&D of a\_b \#1 \$5 \{x\}`],
  [tex`\input ~^`, tex`\textbackslash{}input \textasciitilde{}\textasciicircum{}`],
  ['the "best" <b>', tex`the ${"``"}best'' \textless{}b\textgreater{}`],
  ["¹¹B₄C ∞-groupoid", tex`$^{11}$B$_{4}$C $\infty$-groupoid`],
  ["Navier–Stokes, Schro\u0308dinger", "Navier--Stokes, Schrödinger"],
  ["Nguyễn 東\n\nnext", "Nguyen ? next"],
])("%s is escaped", (text, source) => expect(escapeLatex(text)).toBe(source));

test.each(["50% R&D of a_b {x} ~^\\ <b>", "¹¹B₄C in ∞-groupoids", "“Navier–Stokes”"])(
  "%s reads back as it was",
  (text) => {
    expect(prose(escapeLatex(text))).toEqual([text.replaceAll("\uFFFC", "_")]);
  },
);
