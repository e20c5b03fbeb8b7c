import { describe, expect, test } from "vitest";
import { lines, outline, prose, read, typedFor } from "../papers";

const raw = String.raw;

describe("running text", () => {
  test.each([
    ["a **heat** _flux_ and *k*-means", "a heat flux and k-means"],
    ["a [land cover](https://x.org/a_b 'canopy') map", "a land cover map"],
    ["a [speech corpus][release] and [span]{.smallcaps} here", "a speech corpus and span here"],
    ["a [link](my figure.pdf) here", "a link here"],
    ["an [editor's] note", "an [editor's] note"],
    ["at [https://x.org](https://x.org), <https://y.org> or www.z.org/a_b_c.", "at _, _ or _."],
    ["write to a.b@example.org or see doi:10.1000/x_y.", "write to _ or see _."],
    ["diet [see @a, p. 2; -@b] and @c_d [p. 3] or @{e.f} here [12, 14].", "diet _ and _ or _ here _."],
    [raw`Figure \@ref(fig:a) and {@fig:b} and @Smith's work`, "Figure _ and _ and _'s work"],
    ["costs $40 or $65, US$5 and US$7", "costs $40 or $65, US$5 and US$7"],
    ["costs 40$ or 65$ a day, or $ 5 and $ 6", "costs 40$ or 65$ a day, or $ 5 and $ 6"],
    [
      raw`costs \$12 if $c_{\text{all firms}}$ or $ x^2 $ or \(a_1\) or \[ y \] holds`,
      "costs $12 if _ or _ or _ or _ holds",
    ],
    [raw`an $n$-type B$_4$C $\infty$-groupoid`, "an n-type B₄C ∞-groupoid"],
    ["H~2~O, CO<sub>2</sub>, Ca^2+^ and H{sub}`2`S, as reported^12^", "H₂O, CO₂, Ca²⁺ and H₂S, as reported_"],
    ["about ~5 mm, or ~7 mm", "about ~5 mm, or ~7 mm"],
    ["call `f(x)` or `r mean(y)` or ``a ` b``{.r} now", "call _ or _ or _ now"],
    ["a {term}`dwell time <dwell>` {cite:p}`a,b` at {ref}`this <x>` point", "a dwell time _ at _ point"],
    ["Navier--Stokes---and R&amp;D at 5&nbsp;m\\ depth", "Navier–Stokes—and R&D at 5 m depth"],
    [raw`\emph{heat} \textbf{flux} \citep[see][p. 4]{a} in \LaTeX{} now\newpage`, "heat flux _ in LaTeX now_"],
    ['the <span class="x y">survival</span><br>rate of <code>f</code>', "the survival rate of _"],
    ["the ~~old~~ new {--cut--}{++added++} {>>note<<}text", "the _ new added text"],
    ["{{< var name >}} has {{ total }} {% if a %}commits{% endif %}{# note #}", "_ has _ commits"],
    ["heat <!-- a -->flux\n<!-- b -->\ndensity", "heat flux density"],
    ["one line\n% a comment\nand 5\n% of another", "one line and 5 % of another"],
    ["snake_case and 2 * 3 * 4 and {a, b}", "snake_case and 2 * 3 * 4 and {a, b}"],
  ])("%s", (source, expected) => expect(prose(source)).toEqual([expected]));

  test("a phrase keeps its place across emphasis, a line end and a quote mark", () => {
    expect(typedFor(read("> 🧪 the **heat**\r\n> flux is"), "heat flux")).toBe("heat**\r\n> flux");
  });

  test("a footnote is a block of its own", () => {
    expect(prose("Heat^[An *inline* note.] flows.[^a]\n\n[^a]: First part.\n\n    Second part.\n[^b]: Other.")).toEqual(
      ["Heat flows._", "An inline note.", "First part.", "Second part.", "Other."],
    );
  });

  test("code is prose where the title holds it as a name", () => {
    const source =
      "---\ntitle: 'RivGraph: river networks in `numpy`'\n---\n`rivgraph` needs `numpy`, `river` and `scipy`.";
    expect(prose(source)).toEqual(["RivGraph: river networks in numpy", "rivgraph needs numpy, _ and _."]);
  });
});

describe("blocks", () => {
  const after = (...source: string[]) => outline(read(lines("Opening.", "", ...source))).slice(1);

  test("headings in every style", () => {
    expect(after("## One {#a .b}", "Two", "---", "", "###Three", "", "**Four**", "", "<h2>Five</h2>")).toEqual([
      "heading2: One",
      "heading2: Two",
      "heading3: Three",
      "heading6: Four",
      "heading2: Five",
    ]);
  });

  test("each item of each kind of list", () => {
    const source = ["- [x] one", "  1. two", "", "(a) three", "(b) four", "", "five", ":   six", "", "    seven"];
    expect(after(...source).map((line) => line.slice(6))).toEqual([
      "one",
      "two",
      "three",
      "four",
      "five",
      "six",
      "seven",
    ]);
  });

  test.each([
    ["pipes", "| heat | flux $|x|$ |\n|--|--:|\n| wind | speed |"],
    ["pipes without borders", "heat | flux $|x|$\n--|--\nwind | speed"],
    ["a grid", "+--+--+\n| heat | flux $|x|$ |\n+==+==+\n| - wind | speed |\n+--+--+"],
    ["columns", "    heat  flux $x$\n------  ------\n    wind  speed"],
    ["HTML", "<table>\n<tr><th>heat<th>flux $x$</tr>\n\n    <tr><td>wind</td><td>speed</td></tr></table>"],
    ["a list", "```{list-table}\n:header-rows: 1\n* - heat\n  - flux $x$\n* - wind\n  - speed\n```"],
  ])("each cell of a table of %s", (_, table) => {
    expect(after(table)).toEqual(["body: heat", "body: flux _", "body: wind", "body: speed"]);
  });

  test.each([
    "![The heat flux](a.png){#fig-a width=80%}",
    "Table: The heat flux {#tbl:a}",
    ": The heat flux",
    "Figure 2. The heat flux",
    '<figure><img src="a.png"><figcaption>The heat flux</figcaption></figure>',
    '```{r a, fig.cap = "The heat flux", echo=FALSE}\nplot(x)\n```',
    '```{python}\n#| label: fig-a\n#| fig-cap: "The heat flux"\nplot(x)\n```',
    "```{r}\n#| fig-cap: |\n#|   The heat\n#|   flux\nplot(x)\n```",
    "```{code-block} python\n:caption: The heat flux\nplot(x)\n```",
    ":::{figure} a.png\n:alt: a graph\nThe heat flux\n:::",
    "```{figure} a.png\n---\nname: a\n---\nThe heat flux\n```",
    ":::{table} The heat flux\n:label: a\n:::",
    "::: {#fig-a}\n![](a.png)\n\nThe heat flux\n:::",
    "\\begin{figure}[t]\n\\includegraphics{a}\n\n\\caption{The heat flux}\n\\end{figure}",
    "```{=latex}\n\\begin{figure}\\caption{The heat flux}\\end{figure}\n```",
  ])("the caption of %j", (source) => expect(after(source)).toEqual(["caption: The heat flux"]));

  test.each([
    "```python\nsecret code\n\nmore code\n```",
    "````\n```\nsecret code\n```\n````",
    "~~~ {.bash}\nsecret code\n~~~",
    "    secret code",
    "```{mermaid}\nsecret code\n```",
    ":::{math}\nsecret\n\ncode\n:::",
    "::: {.hidden}\nsecret\n\n::: inner\ncode\n:::\nwords\n:::",
    "<!-- secret\n\n```r\ncode\n``` -->",
    "<script>\nsecret\n\ncode\n</script>",
    '<video\n  alt="secret code"\n>\n</video>',
    "$$\nsecret\n- code\n\nx\n$$ {#eq-a}",
    "\\begin{align*}\nsecret\n\ncode\n\\end{align*}",
    "\\begin{tikzpicture}\n\\node{secret code};\n\\end{tikzpicture}",
    "{## secret\n\ncode ##}",
    "---\nnocite: secret code\n---",
    "[secret code]: https://x.org 'a title'\n[@tag:a]: doi:10.1/b",
    "(secret-code)=",
    "![logo](a.png) [![Build Status](b.svg)](https://x.org)",
  ])("%j is not prose, and what follows it is", (source) => {
    expect(after(source, "", "Next words.")).toEqual(["body: Next words."]);
  });

  test("code in a list item leaves the item's later paragraphs prose", () => {
    const source = [
      "1.  One",
      "",
      "    ```",
      "    code",
      "    ```",
      "",
      "    Two",
      "",
      "> ```",
      "> code",
      "> ```",
      "> Three",
    ];
    expect(after(...source)).toEqual(["body: One", "body: Two", "body: Three"]);
  });

  test("boxes hold prose, and their titles open no section", () => {
    const source = [
      "::: {.callout-note}",
      "## One",
      "Two",
      ":::",
      "````{admonition} Three",
      "```{tip}",
      "Four",
      "```",
      "````",
    ];
    expect(after(...source, "> [!NOTE]", "> Five", "", "!!! note", "", "    Six")).toEqual(
      ["One", "Two", "Three", "Four", "Five", "Six"].map((text) => `body: ${text}`),
    );
  });

  test.each([
    ["<!-- inspect: off -->", "<!--inspect:on-->"],
    ["% inspect: off", "% inspect: on"],
    ["[//]: # (inspect: off)", "[//]: # (inspect: on)"],
  ])("%s skips a region", (off, on) => {
    expect(after(off, "", "# Skipped", "", on, "", "Read.", "", off, "", "Skipped.")).toEqual(["body: Read."]);
  });

  test("a region may lie inside a sentence, and one that is quoted is none", () => {
    expect(prose("One <!-- inspect: off -->two<!-- inspect: on --> three `<!-- inspect: off -->` four")).toEqual([
      "One",
      "three _ four",
    ]);
  });

  test("a git conflict counts once", () => {
    const source = lines("The heat", "<<<<<<< HEAD", "flux rises", "=======", "flux falls", ">>>>>>> other", "by day.");
    expect(prose(source)).toEqual(["The heat flux rises by day."]);
  });

  test.each([
    "<!-- a note",
    "$$ x_1",
    "\\begin{equation} x",
    "::: {.callout-tip}",
    "[a `b **c $d",
    "\\emph{a",
    "{{< inc",
  ])("a half-typed %s leaves the next paragraphs alone", (typed) => {
    const next = "The heat flux rises through the wall by day.";
    expect(prose(`${typed}\n\n${next}\n\n$$y$$\n\nThe end.`).slice(-2)).toEqual([next, "The end."]);
  });
});
