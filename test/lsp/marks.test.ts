import { describe, expect, test } from "vitest";
import { chooseMarkedTerms, keepMarkedTerms } from "../../server/src/lsp/marked-terms";
import { placeMarks } from "../../server/src/lsp/marks";
import { TermFinder } from "../../server/src/lsp/term-finder";
import type { Vocabulary } from "../../server/src/lsp/vocabulary";
import { plainBlocks } from "../../server/src/markup/plain";
import { phraseKey } from "../../server/src/phrases/key";
import type { Term } from "../../server/src/terms/term";

/** A leading star pins it. */
function termOf(name: string) {
  const text = name.replace("*", "");
  return {
    text,
    key: phraseKey(text),
    keys: [phraseKey(text)],
    pinned: name !== text,
    occurrences: [],
  } as unknown as Term;
}

/** The text with its marks in brackets. A tilde stands for 20 words. */
function painted(text: string, names: string[], frequency: "every" | "paragraph" | "section" = "paragraph") {
  const filler = "so ".repeat(20).trim();
  const blocks = plainBlocks(text.replaceAll("~", filler), "file:///paper.txt");
  const terms = names.map(termOf);
  const marked = terms.map((term) => ({ term, top: false }));
  const marks = placeMarks(blocks, new TermFinder(terms), marked, frequency).reverse();
  const bracket = (prose, { start, end }) => `${prose.slice(0, start)}[${prose.slice(start, end)}]${prose.slice(end)}`;
  const texts = blocks.map((block) => marks.filter((mark) => mark.block === block).reduce(bracket, block.text));
  return texts.join("\n\n").replaceAll(filler, "~");
}

describe("where marks go", () => {
  const text = "heat ~ heat ~.\n\nheat ~.\n\n2 Methods\n\nheat ~.";

  test.for([
    ["every", "[heat] ~ [heat] ~.\n\n[heat] ~.\n\nMethods\n\n[heat] ~."],
    ["paragraph", "[heat] ~ heat ~.\n\n[heat] ~.\n\nMethods\n\n[heat] ~."],
    ["section", "[heat] ~ heat ~.\n\nheat ~.\n\nMethods\n\n[heat] ~."],
  ] as const)("by %s", ([frequency, expected]) => expect(painted(text, ["heat"], frequency)).toBe(expected));

  test("weaker terms give way above one mark in 20 words", () => {
    expect(painted("wind, heat, rain ~.", ["heat", "rain", "wind"])).toBe("wind, [heat], rain ~.");
    expect(painted("wind, heat, rain ~ ~.", ["heat", "rain", "wind"])).toBe("wind, [heat], [rain] ~ ~.");
  });

  test("a term inside a longer one yields to it", () => {
    expect(painted("heat fluxes and heat", ["heat", "heat flux"], "every")).toBe("[heat fluxes] and [heat]");
  });

  test("an ordinary word is no use of an acronym", () => {
    expect(painted("a map of the MAP", ["MAP"], "every")).toBe("a map of the [MAP]");
  });
});

test("text that the model has read keeps the uses that it found, also around an edit", () => {
  const blockOf = (text: string) => plainBlocks(text, "file:///paper.txt")[0];
  const read = blockOf("We try to date a page by its date, or to date it by a link's date.");
  const nouns = [29, 61].map((start) => ({ block: read, start, end: start + 4 }));
  const finder = new TermFinder([{ ...termOf("date"), occurrences: nouns }], [read]);
  const startsIn = (text: string) => finder.find(blockOf(text)).map(({ start }) => start);
  expect(startsIn(read.text)).toEqual([29, 61]);
  expect(startsIn(read.text.replace(", or", ", a date, or"))).toEqual([29, 37, 69]);
  expect(startsIn(read.text.replace("its date", "its datex"))).toEqual([62]);
  expect(startsIn("Dates, to date.")).toEqual([0, 10]);
});

describe("which terms are marked", () => {
  function vocabulary(names: string, words = 1000) {
    return {
      terms: names.split(" ").map(termOf),
      words,
      established: words >= 80,
      topics: [],
    } as unknown as Vocabulary;
  }
  /** A top term is in capitals. */
  const shown = (marked) => marked.map(({ term, top }) => (top ? term.text.toUpperCase() : term.text)).join(" ");
  const choose = (names: string, words?: number) => chooseMarkedTerms(vocabulary(names, words), { count: 3 });

  function afterPause(names: string) {
    const now = vocabulary(names);
    return shown(keepMarkedTerms(choose("a b c d e f g"), chooseMarkedTerms(now, { count: 3 }), now));
  }

  test("the best and the pinned; in a draft fewer, and none as top", () => {
    expect(shown(choose("a b c d *e"))).toBe("A b c e");
    expect(shown(choose("a b c d", 35))).toBe("a b");
  });

  test("terms that only change places keep their marks", () => expect(afterPause("b a d e c f g")).toBe("A b c"));
  test("a term that falls far loses its mark", () => expect(afterPause("a b d e f g c")).toBe("A b d"));
  test("a new top term displaces the weakest", () => expect(afterPause("g a b c d e f")).toBe("A b g"));
});
