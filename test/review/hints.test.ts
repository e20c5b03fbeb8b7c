import { describe, expect, test } from "vitest";
import { reviewHints } from "../../server/src/review/review";
import type { HintKind } from "../../server/src/terms/keyterms";
import { analyse, FILLER, latex } from "../export/analyse";
import { edited } from "./fixes";

/** Each hint of one kind: the text that it stands on, its message, and the paper after each of its fixes. */
async function hints(kind: HintKind, text: string, pins: string[] = []) {
  const analysis = await analyse({ "a.tex": text }, pins);
  return (await reviewHints(analysis, [kind])).map(({ place, message, fixes = [] }) => ({
    at: text.slice(place.start, place.end),
    message,
    fixed: fixes.map(({ edits }) => edited(analysis.paper, edits)),
  }));
}

const paper = (body: string, abstract = "", preamble = "") =>
  latex(`\\begin{abstract}${abstract} ${FILLER}\\end{abstract}\n\\section{Body}\n${body}`, preamble);

describe("a top term missing from the abstract", () => {
  const check = (text: string) => hints("missing-from-abstract", text, ["heat flux"]);
  const body = "The heat flux falls. ".repeat(12);

  test("is told", async () => {
    expect(await check(paper(body))).toEqual([
      { at: "heat flux", message: expect.stringMatching(/"heat flux" is a top term, used 12 times/), fixed: [] },
    ]);
  });

  test.each([
    ["the abstract has it", paper(body, "Heat fluxes matter.")],
    ["the abstract has it in other words", paper(body, "The flux of heat matters.")],
    ["the title has it", paper(body, "", "\\title{Heat Flux}")],
    ["it is seldom used", paper("The heat flux falls. The heat flux rises.")],
    ["there is no abstract", latex(`\\section{Introduction}\n${FILLER}\n\n${body}`)],
  ])("is not told where %s", async (_, text) => {
    expect(await check(text)).toEqual([]);
  });
});

describe("an acronym before its definition", () => {
  const check = (text: string) => hints("acronym-before-definition", text);
  const definition = "We fit a hidden Markov model (HMM).";

  test.each([
    ["We use an HMM.", "HMM", "We use a hidden Markov model (HMM)."],
    ["HMMs are good. HMMs are old.", "HMMs", "Hidden Markov models (HMMs) are good. HMMs are old."],
  ])("%j is told once, and can be spelled out", async (use, at, fixed) => {
    for (const between of ["\n\n", " "]) {
      expect(await check(paper(use + between + definition))).toEqual([
        { at, message: expect.stringContaining("hidden Markov model"), fixed: [paper(fixed + between + definition)] },
      ]);
    }
  });

  test("inside a compound it has no fix", async () => {
    expect(await check(paper(`An HMM-based fit.\n\n${definition}`))).toMatchObject([{ at: "HMM", fixed: [] }]);
  });

  test.each([
    ["the abstract defines it, and the body afresh", paper(`An HMM.\n\n${definition}`, definition)],
    ["each chapter defines it", paper(`\\chapter{A}${definition} \\chapter{B}An HMM.\n\n${definition}`)],
    ["it is in a heading", paper(`\\subsection{The HMM}${definition}`)],
    ["it ends a name", paper(`We thank Acme HMM for it.\n\n${definition}`)],
    ["its sentence explains it", paper(`We use hidden Markov models, or HMMs.\n\n${definition}`)],
    ["it is never defined", paper("We sequence DNA.")],
    ["it is defined the other way round", paper("An HMM (hidden Markov model) fits. The HMM is good.")],
    [
      "a package spells it out",
      paper(`An \\gls{h}.\n\n${definition}`, "", "\\newacronym{h}{HMM}{hidden Markov model}"),
    ],
  ])("is not told where %s", async (_, text) => {
    expect(await check(text)).toEqual([]);
  });
});

describe("acronyms that conflict", () => {
  const check = (body: string, abstract = "") => hints("acronym-conflict", paper(body, abstract));

  test("two meanings of one acronym have no safe fix", async () => {
    expect(await check("We use machine learning (ML). We use maximum likelihood (ML).")).toEqual([
      {
        at: "maximum likelihood (ML)",
        message: 'ML stands for "maximum likelihood" here, but for "machine learning" elsewhere.',
        fixed: [],
      },
    ]);
  });

  test("two acronyms for one meaning", async () => {
    const found = await check("A Gaussian process (GP) fits. A Gaussian process (GPR) fits.");
    expect(found).toMatchObject([{ message: '"Gaussian process" is shortened to GPR here, but to GP elsewhere.' }]);
  });

  test("an expansion that lacks a word can be mended", async () => {
    const right = "We use grazing incidence small angle X-ray scattering (GISAXS).";
    const wrong = right.replace("X-ray ", "");
    const found = await check(right, wrong);
    expect(found).toMatchObject([{ fixed: [paper(right, right), paper(wrong, wrong)] }]);
  });

  test.each([
    "We use Hidden-Markov Models (HMMs). It is a hidden Markov model (HMM).",
    "We use ordinary least squares (OLS). It is ordinary least squares regression (OLS).",
    "A Gaussian process (GP) gives GP regression (GPR). We use Gaussian process regression (GPR).",
  ])("%j has no second expansion", async (body) => {
    expect(await check(body)).toEqual([]);
  });
});

describe("two spellings", () => {
  const check = (body: string) => hints("spelling", paper(body));

  test("either can be made the only one, with its plurals and capitals", async () => {
    const body = (a: string, b: string, c: string) => `We load a ${a}. ${b} are large. We keep the ${c}.`;
    expect(await check(body("dataset", "Data sets", "dataset"))).toEqual([
      {
        at: "Data sets",
        message: expect.stringMatching(/"data sets?" \(once\) is also spelled "dataset" \(2 times\)/),
        fixed: [paper(body("dataset", "Datasets", "dataset")), paper(body("data set", "Data sets", "data set"))],
      },
    ]);
  });

  test.each([
    ["The X-ray beam is thin. The X-ray beam is hot. An X-Ray beam is bright.", "X-Ray"],
    ["Its behaviour is odd. The behaviour is new. That behavior is old.", "behavior"],
    ["It is a time series. We plot the time series. We fit the time-series.", "time-series"],
  ])("%j is told once, at the shortest term", async (body, at) => {
    expect(await check(body)).toMatchObject([{ at }]);
  });

  test.each([
    "We use machine learning. A machine-learning model is fitted.",
    "\\subsection{Small-Angle Scattering} Small-angle scattering is weak. We use small-angle scattering.",
    "We wrote SandTools. Such sand tools are rare. SandTools is free.",
    "The program is short. We thank the Summer Programme for it.",
    "The setup is simple. We set up the traps.",
    "A hidden Markov model (HMM) fits. The HMM is good.",
  ])("%j is consistent", async (body) => {
    expect(await check(body)).toEqual([]);
  });
});

describe("a term with no index entry", () => {
  const check = (body: string) => hints("missing-index-entry", paper(body), ["dwell time"]);
  const definition = (entry = "") => `This span is called the \\emph{dwell time}${entry}.`;

  test("is told where it is introduced, and the entry can be added", async () => {
    expect(await check(`Sand\\index{sand}. ${definition()}`)).toMatchObject([
      { at: "dwell time", fixed: [paper(`Sand\\index{sand}. ${definition("\\index{dwell time}")}`)] },
    ]);
  });

  test.each([
    ["there is no index", definition()],
    ["the index has it under its last word", `Sand\\index{time!dwell}. ${definition()}`],
    ["the passage is indexed in other words", `${definition("\\index{dwelling times!mean}")}`],
    ["it is only used", "Sand\\index{sand}. The dwell time falls."],
  ])("is not told where %s", async (_, body) => {
    expect(await check(body)).toEqual([]);
  });
});

describe("an unused keyword", () => {
  const declaring = (keywords: string) => latex(`\\keywords{${keywords}}\n${FILLER}`, "", "acmart");

  test("is told on request, and can be removed", async () => {
    expect(await hints("unused-keyword", declaring("Sand Traps, geology"))).toMatchObject([
      { at: "geology", fixed: [declaring("Sand Traps")] },
    ]);
  });

  test("is off by default", async () => {
    expect(await reviewHints(await analyse({ "a.tex": declaring("geology") }))).toEqual([]);
  });
});

describe("silence", () => {
  const body = "We use machine learning (ML). We use maximum likelihood (ML).";

  test.each([
    ["~acronym-conflict: ML", 0],
    ["~acronym-conflict", 0],
    ["~acronym-conflict: GP", 1],
    ["~spelling: ML", 1],
  ])("%j leaves %i", async (line, count) => {
    expect(await hints("acronym-conflict", paper(body), [line])).toHaveLength(count);
  });

  test("a draft has no hints", async () => {
    expect(await hints("acronym-conflict", latex(body))).toEqual([]);
  });
});
