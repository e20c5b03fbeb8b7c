import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GAP } from "../../server/src/markup/block";
import { findCandidates } from "../../server/src/phrases/candidates";
import { phraseKey } from "../../server/src/phrases/key";

const phrases = (text: string, pins: string[] = []) =>
  findCandidates(text, pins.map(phraseKey)).map(({ start, end }) => text.slice(start, end));

describe("candidates", () => {
  test("are noun chunks and their parts", () => {
    expect(phrases("We train a recurrent neural network.")).toEqual([
      "recurrent neural network",
      "neural network",
      "network",
    ]);
  });

  test.each([
    ["The model has three degrees of freedom.", "degrees of freedom"],
    ["We cluster the points with k-means.", "k-means"],
    ["Distances come from Type Ia supernovae.", "Type Ia supernovae"],
    ["We study the beam search decoder.", "beam search decoder"],
    ["A Markdown-based workflow is simple.", "Markdown"],
    ["The library is written in C++ and R.", "C++"],
    ["Patients with type 2 diabetes were enrolled.", "type 2 diabetes"],
    ["It worsens Alzheimer's disease in mice.", "Alzheimer's disease"],
    ["Every ∞-groupoid is a type.", "∞-groupoid"],
  ])("of %j hold %j", (text, phrase) => {
    expect(phrases(text)).toContain(phrase);
  });

  test("never cross a gap or the end of a block", () => {
    expect(phrases(`the heat ${GAP} flux`)).not.toContain(`heat ${GAP} flux`);
    expect(phrases("Heat Transfer\nThermal models fail.").join("|")).not.toContain("\n");
  });

  test("are not the furniture of a paper", () => {
    expect(phrases("In previous work, Figure 2 and Table 3 of the paper, see Section 4 et al.")).toEqual([]);
  });

  test("are not taken from another language", () => {
    const mixed = "Die Ergebnisse werden mit einer neuen Methode für die Analyse verglichen. We measure the heat flux.";
    expect(phrases(mixed)).toEqual(["heat", "heat flux", "flux"]);
  });

  test("include a pinned phrase, whatever its part of speech", () => {
    expect(phrases("We divide and conquer it.")).not.toContain("divide and conquer");
    expect(phrases("We divide and conquer it.", ["divide and conquer"])).toContain("divide and conquer");
  });

  test("lie in order on any text, with the key of their words", () => {
    const piece = fc.constantFrom(
      "heat",
      "flux",
      "of",
      "the",
      "-",
      " ",
      " ",
      "\n",
      GAP,
      "é",
      "😀",
      "'s",
      ".",
      "2",
      "Type",
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
        const text = pieces.join("");
        const found = findCandidates(text, ["heatflux"]);
        expect(found).toEqual([...found].sort((a, b) => a.start - b.start || a.end - b.end));
        for (const { start, end, key } of found) expect(phraseKey(text.slice(start, end))).toBe(key);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
