import { describe, expect, test } from "vitest";
import { lines, outline, read, typedFor } from "../papers";

describe("YAML", () => {
  test("gives the title, the abstract and the keywords, and nothing else", () => {
    const paper = read(
      lines(
        "---",
        "Title: 'The owl''s",
        "  *night* flight'",
        "author: [Ada Writer]",
        "abstract: |",
        "      First part",
        "      goes on.",
        "",
        "      Second part.",
        "keywords: owls; flight, silent",
        "...",
        "Body.",
      ),
    );
    expect(outline(paper)).toEqual([
      "title: The owl's night flight",
      "abstract: First part goes on.",
      "abstract: Second part.",
      "body: Body.",
    ]);
    expect(paper.keywords).toEqual(["owls", "flight, silent"]);
    expect(typedFor(paper, "part goes")).toBe("part\n      goes");
  });

  test("escapes in quotes are read at their places", () => {
    const paper = read(String.raw`---
title: "1. The \"Schr\u00f6dinger\" $\\gamma$-ray case"
---`);
    expect(outline(paper)).toEqual(['title: 1. The "Schrödinger" γ-ray case']);
    expect(typedFor(paper, "γ-ray")).toBe(String.raw`$\\gamma$-ray`);
  });

  test("with an error, or with no end yet, it is still not prose", () => {
    expect(outline(read("---\ntitle: Owls\nauthor: [a: b: c\n---\nBody."))).toEqual(["title: Owls", "abstract: Body."]);
    expect(outline(read("---\ntitle: Owls\ncsl: some style\n\nBody."))).toEqual(["title: Owls", "abstract: Body."]);
  });

  test("a rule at the top is not front matter", () => {
    expect(outline(read("---\n\nOwls fly.\n\n---\n\nThey hunt."))).toEqual(["abstract: Owls fly.", "body: They hunt."]);
  });

  test("MyST's abbreviations are acronyms", () => {
    expect(read("---\nabbreviations:\n  HAB: harmful algal bloom\n---").acronyms).toEqual([
      { short: "HAB", long: "harmful algal bloom" },
    ]);
  });
});

describe("without YAML", () => {
  test.each([
    "# Owls\n\nAda Writer^1^ and B. Author\n\nDepartment of Zoology\n\n## Abstract\n\nThey fly.\n\n**Keywords:** a, b.\n\n## Methods",
    "# Owls\n\nAda Writer, B. Author\n\n**Abstract:** They fly.\n\n## Keywords\n\n- a\n- b\n\n## Methods",
    "% Owls\n% Ada Writer\n% May\n\n::: abstract\nThey fly.\n:::\n\nKey words: a; b\n\n## Methods",
    'Owls\n====\n\n+++ {"part": "abstract"}\nThey fly.\n+++\n\n## Keywords\n\na, b\n\n## Methods',
  ])("the layout of %j tells them", (source) => {
    const paper = read(source);
    expect(outline(paper)).toEqual(["title: Owls", "abstract: They fly.", "heading2: Methods"]);
    expect(paper.keywords).toEqual(["a", "b"]);
  });

  test("a first section is no title, and its Summary is the abstract", () => {
    expect(outline(read("# Summary\n\nOne.\n\nTwo.\n\n# Need\n\nThree."))).toEqual([
      "heading1: Summary",
      "abstract: One.",
      "abstract: Two.",
      "heading1: Need",
      "body: Three.",
    ]);
  });

  test("thanks and sources are left out, but not the figures and the appendix after them", () => {
    const source =
      "Body.\n\n# Acknowledgements\n\nThanks.\n\n# References\n\nA book.\n\n![An owl](a.png)\n\n# Appendix\n\nMore.";
    expect(outline(read(source))).toEqual(["abstract: Body.", "caption: An owl", "heading1: Appendix", "body: More."]);
  });

  test("a preface is not a book's abstract", () => {
    expect(outline(read("# Preface\n\nWe met.\n\n# Introduction\n\nOwls fly."))).toContain("abstract: Owls fly.");
  });
});

describe("plain text", () => {
  test("the shape of a paragraph tells its role", () => {
    const source = lines(
      ...["Silent owls", "Ada Writer, B. Author", "Abstract", "They fly\nat night [3].", "Keywords: a, b"].flatMap(
        (text) => [text, ""],
      ),
      ...[
        "2.1 Wing shape",
        "- one *item*\n- see https://x.org/a.",
        "Figure 1: A wing.",
        "References",
        "A book.",
      ].flatMap((text) => [text, ""]),
    );
    const paper = read(source, "paper.txt");
    expect(outline(paper)).toEqual([
      "title: Silent owls",
      "abstract: They fly at night _.",
      "heading2: Wing shape",
      "body: one *item*",
      "body: see _.",
      "caption: A wing.",
    ]);
    expect(paper.keywords).toEqual(["a", "b"]);
    expect(typedFor(paper, "Wing shape")).toBe("Wing shape");
  });

  test("one paragraph has no title", () => {
    expect(outline(read("Owls fly", "paper.txt"))).toEqual(["abstract: Owls fly"]);
  });
});
