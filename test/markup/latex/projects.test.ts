import { describe, expect, test } from "vitest";
import { LatexReader } from "../../../server/src/markup/latex/reader";
import { filesOf, prose, read, tex, textsOf, uri } from "./project";

const document = (body: string) => tex`\documentclass{book}\begin{document}${body}\end{document}`;

describe("includes", () => {
  test("are read in place, from the root's folder, with or without an extension", () => {
    const others = {
      "a/one.tex": tex`\def\w{word}One \input a/two.tex`,
      "a/two.tex": "Two",
      "three.v2.tex": tex`Three \w`,
    };
    expect(prose(tex`\def\d{a}Start \input{\d/one} \include{three.v2} End`, others)).toEqual([
      "Start",
      "One",
      "Two",
      "Three word",
      "End",
    ]);
  });

  test("of an imported file count from its folder", () => {
    const others = {
      "a/one.tex": tex`\input{two}\subimport{b/}{three}`,
      "a/two.tex": "Two",
      "two.tex": "Wrong",
      "a/b/three.tex": "Three",
    };
    expect(prose(tex`\import{a/}{one}`, others)).toEqual(["Two", "Three"]);
  });

  test("fall back on the project's folder", () => {
    const files = filesOf({ "paper/main.tex": tex`\input{shared/text}`, "shared/text.tex": "Found" });
    expect(textsOf(new LatexReader(files).read(uri("paper/main.tex")))).toEqual(["Found"]);
  });

  test("a subfile's preamble and end are not the paper's", () => {
    const others = {
      "a/one.tex": tex`\documentclass[../main]{subfiles} hidden \begin{document}One\end{document} hidden`,
    };
    expect(prose(document(tex`\subfile{a/one} End`), others)).toEqual(["One", "End"]);
  });

  test("an included abstract is one, and a skipped region ends with its file", () => {
    const { blocks } = read(tex`It starts. \abstract{\input{a}} End`, { "a.tex": "Inside\n% inspect: off\nlost" });
    expect(blocks.map(({ role, text }) => `${role} ${text}`)).toEqual([
      "body It starts.",
      "abstract Inside",
      "body End",
    ]);
  });

  test("a package beside the paper gives its macros, and does not change what we know", () => {
    const style = tex`\ProvidesPackage{own}[2020 Some words]\newcommand\sys{Orion}\def\small{\@setfontsize\small{9}}
      \newcommand\icmltitle[1]{\centerline{#1}}`;
    const paper = read(tex`\usepackage{amsmath, own}\icmltitle{On \sys}\small Text`, { "own.sty": style });
    expect(textsOf(paper)).toEqual(["On Orion", "Text"]);
    expect([paper.blocks[0].role, paper.notes]).toEqual(["title", []]);
  });

  test("a missing file, a cycle and a file outside the project are noted and stop nothing", () => {
    const paper = read(tex`\input{gone}\input{a}\input{a}\input{../secret}\input{/secret} End`, {
      "a.tex": tex`Once \input{main}`,
      "/secret.tex": "Secret",
    });
    expect(textsOf(paper)).toEqual(["Once", "End"]);
    expect(paper.notes).toEqual([
      expect.stringMatching(/gone.*not found/),
      expect.stringMatching(/main.tex > a.tex > main.tex/),
      expect.stringMatching(/\.\.\/secret.*outside/),
      expect.stringMatching(/\/secret.*outside/),
    ]);
  });
});

describe("the root of a chapter", () => {
  const rootOf = (file: string, texts: Record<string, string>) => new LatexReader(filesOf(texts)).rootOf(uri(file));
  const includer = document(tex`\include{parts/one}`);

  test.each([
    [
      "the one that it names",
      { "parts/one.tex": "% !TeX root = ../z.tex\nText", "main.tex": includer, "z.tex": includer },
      "z.tex",
    ],
    [
      "a subfile's main file",
      { "parts/one.tex": tex`\documentclass[../z]{subfiles}`, "main.tex": includer, "z.tex": includer },
      "z.tex",
    ],
    ["main.tex among several", { "parts/one.tex": "Text", "a.tex": includer, "main.tex": includer }, "main.tex"],
    [
      "the top of the include graph",
      { "parts/one.tex": "Text", "main.tex": includer, "online.tex": tex`\def\o{}\input{main}` },
      "online.tex",
    ],
    [
      "in a folder beside it",
      { "parts/one.tex": "Text", "paper/p.tex": document(tex`\input{../parts/one}`) },
      "paper/p.tex",
    ],
    ["found, where it names a wrong one", { "parts/one.tex": "% !TEX root = ../gone.tex", "a.tex": includer }, "a.tex"],
    ["itself, where the include is a comment", { "parts/one.tex": "Text", "a.tex": `%${includer}` }, "parts/one.tex"],
    [
      "itself, where it names one outside",
      { "parts/one.tex": "% !TEX root = /x.tex", "/x.tex": tex`\input{project/parts/one}` },
      "parts/one.tex",
    ],
  ])("is %s", (_, texts, root) => expect(rootOf("parts/one.tex", texts)).toBe(uri(root)));

  test("is not a chapter that the root includes back", () => {
    expect(rootOf("main.tex", { "main.tex": document(tex`\input{a}`), "a.tex": tex`\input{main}` })).toBe(
      uri("main.tex"),
    );
  });
});

describe("after an edit", () => {
  test("blocks that it left alone are the same objects, and those that it moved share their text's map", () => {
    const texts = { "main.tex": "One\n\nTwo\n\nThree\n\nFour \\input{a}", "a.tex": "Five" };
    const reader = new LatexReader(filesOf(texts));
    const before = reader.read(uri("main.tex")).blocks;
    texts["main.tex"] = texts["main.tex"].replace("Two", "Two more");
    const after = reader.read(uri("main.tex")).blocks;
    expect(after.map((block, i) => block === before[i])).toEqual([true, false, false, false, true]);
    expect([after[2].starts === before[2].starts, after[2].offset]).toEqual([true, before[2].offset + 5]);
  });

  test("a changed macro changes the files that use it", () => {
    const texts = { "main.tex": tex`\def\w{old}\input{a}`, "a.tex": tex`The \w word` };
    const reader = new LatexReader(filesOf(texts));
    reader.read(uri("main.tex"));
    texts["main.tex"] = tex`\def\w{new}\input{a}`;
    expect(textsOf(reader.read(uri("main.tex")))).toEqual(["The new word"]);
  });
});

describe("limits", () => {
  const doubling = Array.from(
    "abcdefghijklmnopqrstuvwxy",
    (name, i) => tex`\def${`\\${name}`}{${`\\${"bcdefghijklmnopqrstuvwxyz"[i]} `.repeat(2)}}`,
  );
  test.each([
    ["nested braces", "{".repeat(100_000), /200 levels of nesting/],
    ["nested arguments", tex`\footnote{`.repeat(300) + "}".repeat(300), /200 levels of nesting/],
    ["a macro that expands for ever", tex`\def\a{more \a}\a`, /100 levels of macro expansion, in \\a/],
    ["a macro that doubles its argument", tex`\def\a#1{\a{#1#1}}\a{word}`, /characters of macro expansion/],
    [
      "macros that double each other",
      tex`${doubling.join("")}\def\z{${"word ".repeat(50)}}\a`,
      /characters of macro expansion/,
    ],
    ["too much text", "word ".repeat(2_000_001), /10,000,000 characters/],
    ["too many includes", tex`\input{a}`.repeat(2_001), /2,000 included files/],
  ])("%s is refused by name", (_, source, message) => expect(() => read(source, { "a.tex": "" })).toThrow(message));

  test("a very long word and very many brackets are no prose", () => {
    expect(prose(`Before ${"a".repeat(500_000)} and ${"[".repeat(100_000)} after`)).toEqual(["Before _ and _ after"]);
  });
});
