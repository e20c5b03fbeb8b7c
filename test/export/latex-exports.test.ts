import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../runtime/scratch";
import { analyse, exported, latex, withAwkwardNames } from "./analyse";
import { lacks, run } from "./programs";
import { render } from "../../server/src/export/formats";

/** The text of the PDF. The first error in any step fails the test. */
function printed(document: string) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "a.tex"), document);
  const compile = () =>
    run("pdflatex", ["-halt-on-error", "-interaction=nonstopmode", "-no-shell-escape", "a"], { cwd });
  compile();
  if (document.includes("\\makeglossaries")) {
    run("makeglossaries", ["a"], { cwd });
    compile();
  }
  return run("pdftotext", ["a.pdf", "-"], { cwd }).replace(/\s+/g, " ");
}

const withGlossary = (entries: string) =>
  latex("Text.\\glsaddall\\printglossaries", `\\usepackage{glossaries}\\makeglossaries\n${entries}`);

const PAPER = latex(
  `An \\emph{$\\infty$-groupoid} is a space $X \\times Y$, with 50\\% of $\\RR$ \\& more~\\cite{a}.
Research \\& development (R\\&D) needs a Schrödinger equation (SE), and so does an $n$-type layer of \\BC.`,
  "\\newcommand{\\RR}{\\mathbb{R}}\\newcommand{\\BC}{B$_4$C}",
);

describe.skipIf(lacks("pdflatex", "makeglossaries", "pdftotext"))("in TeX Live", () => {
  test("a glossary prints terms that look like markup", async () => {
    const text = printed(withGlossary(await withAwkwardNames("glossary", "a.tex", latex)));
    for (const name of ["95% interval", "R&D budget", "#1", "<b>bold</b> | claim", "=SUM(A1)", "{no} [x]"]) {
      expect(text).toContain(name);
    }
  });

  test("a glossary needs none of the paper's own macros", async () => {
    const entries = await exported("glossary", { "a.tex": PAPER }, ["∞-groupoid", "SE", "n-type", "B₄C"]);
    expect(entries).toContain("name={$\\infty$-groupoid}");
    expect(entries).toMatch(/\\newacronym\[[^]*\]\s*\{se\}\{SE\}/);
    expect(printed(withGlossary(entries))).toMatch(/is a space X × Y ?, with 50% of \. \. \. & more/);
  });

  test("abbreviations print with no package, also where there are none", async () => {
    const list = render("abbreviations", await analyse({ "a.tex": PAPER }), { fileName: String });
    expect(printed(latex(list)).normalize()).toMatch(/SE Schr.{1,3}dinger equation/);
    expect(printed(latex(`None.\n${await exported("abbreviations", { "a.tex": latex("Sand.") }, [])}`))).toMatch(
      /^None/,
    );
  });

  test.each([
    ["amsart", "\\title{T}KEYWORDS\\maketitle"],
    ["elsarticle", "\\begin{frontmatter}\\title{T}KEYWORDS\\end{frontmatter}"],
    ["IEEEtran", "KEYWORDS"],
  ])("the keywords of %s print terms that look like markup", async (venue, front) => {
    const line = await withAwkwardNames("keywords", "a.tex", (prose) => latex(prose, "", venue));
    const text = printed(latex(`${front.split("KEYWORDS").join(line)} Text.`, "", venue));
    for (const name of ["95% interval", "R&D budget", "<b>bold</b>", "=SUM(A1)"]) expect(text).toContain(name);
  });
});
