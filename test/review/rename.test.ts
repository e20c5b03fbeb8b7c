import { describe, expect, test } from "vitest";
import { rename } from "../../server/src/review/rename";
import { analyse, latex } from "../export/analyse";
import { edited } from "./fixes";

async function renamed(file: string, text: string, from = "heat flux", to = "energy current") {
  const { paper, terms } = await analyse({ [file]: text }, [from]);
  const { edits, spared } = rename(paper, terms[0].occurrences, from, to);
  return { text: edited(paper, edits), spared: spared.length };
}

describe("LaTeX", () => {
  test.each([
    ["Heat fluxes fall, as does the heat flux.", "Energy currents fall, as does the energy current."],
    ["\\section{The Heat Flux}", "\\section{The Energy Current}"],
    ["\\section{The heat flux again}", "\\section{The energy current again}"],
    ["\\section{HEAT FLUX}", "\\section{ENERGY CURRENT}"],
    ["A heat flux, a \\emph{heat} flux.", "An energy current, an \\emph{energy} current."],
    ["Its type A heat flux.", "Its type A energy current."],
    ["The heat\r\n  flux and heat~flux.", "The energy\r\n  current and energy~current."],
    ["The heat-flux sensor.", "The energy-current sensor."],
  ])("%j", async (before, after) => {
    expect(await renamed("a.tex", latex(before))).toEqual({ text: latex(after), spared: 0 });
  });

  test("labels, keys, index entries, math, code and comments are spared", async () => {
    const kept =
      "\\label{heat flux}\\cite{heat-flux}\\index{heat flux} $\\text{heat flux}$ \\verb|heat flux| % heat flux";
    expect((await renamed("a.tex", latex(`The heat flux. ${kept}`))).text).toBe(latex(`The energy current. ${kept}`));
  });

  test("what a macro prints is left and counted", async () => {
    const paper = (use: string) => latex(`The \\hf{} and the ${use}.`, "\\newcommand{\\hf}{heat flux}");
    expect(await renamed("a.tex", paper("heat flux"))).toEqual({ text: paper("energy current"), spared: 1 });
  });

  test.each([
    ["The $n$-type layer.", "n-type layer", "n-type film", "The $n$-type film."],
    ["The $n$-type layer.", "n-type layer", "p-type layer", "The $n$-type layer."],
    ['The Schr\\"{o}dinger equation.', "Schrödinger equation", "wave equation", "The wave equation."],
    ["The heat flux.", "heat flux", "R&D at 5%", "The R\\&D at 5\\%."],
    ["The heat\nflux.", "heat flux", "net radiant energy", "The net\nradiant energy."],
    ["The \\emph{heat\nflux}.", "heat flux", "current", "The \\emph{current}."],
    ["The heat \\emph{flux}.", "heat flux", "current", "The heat \\emph{flux}."],
    ["A heat flux, two heat fluxes.", "heat flux", "degree of freedom", "A degree of freedom, two degrees of freedom."],
    ["A heat flux, two heat fluxes.", "heat fluxes", "matrices", "A matrix, two matrices."],
    ["A heat flux, two heat fluxes.", "heat flux", "LSTM", "An LSTM, two LSTMs."],
    ["We use molecular dynamics.", "molecular dynamics", "simulation", "We use simulation."],
    ["Markov chains mix. A Markov chain.", "Markov chain", "random walk", "Random walks mix. A random walk."],
  ])("%j: %s to %s", async (before, from, to, after) => {
    expect((await renamed("a.tex", latex(before), from, to)).text).toBe(latex(after));
  });

  test("the keywords follow", async () => {
    const paper = (name: string) => latex(`\\keywords{sand, ${name}}\nThe ${name}.`, "", "acmart");
    expect((await renamed("a.tex", paper("heat flux"))).text).toBe(paper("energy current"));
  });
});

describe("Markdown", () => {
  test("code, link targets and labels are spared", async () => {
    const paper = (name: string) =>
      `The **${name}**, [${name}](heat-flux.html), \`heat flux\` and [heat flux].\n\n[heat flux]: a.html\n`;
    expect((await renamed("a.md", paper("heat flux"))).text).toBe(paper("energy current"));
  });

  test("a name in code font is code, even where it is a term", async () => {
    const { text } = await renamed("a.md", "# Sandpy\n\nWe run `sandpy` as sandpy does.", "sandpy", "gritpy");
    expect(text).toBe("# Gritpy\n\nWe run `sandpy` as gritpy does.");
  });

  test("a name that could break the front matter is not put there", async () => {
    const { text, spared } = await renamed(
      "a.md",
      "---\ntitle: On heat flux\n---\nThe heat flux.",
      "heat flux",
      "a: b_c",
    );
    expect([text, spared]).toEqual(["---\ntitle: On heat flux\n---\nThe a: b\\_c.", 1]);
  });
});

test.each(["  ", "$k$-means"])("the name %j is refused", async (name) => {
  await expect(renamed("a.md", "The heat flux.", "heat flux", name)).rejects.toThrow(/letter or a digit|as it prints/);
});
