import { describe, expect, test } from "vitest";
import { phraseKey } from "../../server/src/phrases/key";
import { PhraseMatcher } from "../../server/src/phrases/matcher";

describe("a phrase's key", () => {
  test.each([
    ["Data-sets", "dataset"],
    ["data set", "dataset"],
    ["colour centres", "color center"],
    ["regularised modelling", "regularized modeling"],
    ["haemoglobin", "hemoglobin"],
    ["supernovae", "supernova"],
    ["covariance matrices", "covariance matrix"],
    ["hypotheses", "hypothesis"],
    ["LSTMs", "LSTM"],
    ["Gödel", "Go\u0308del"],
    ["Navier–Stokes", "Navier-Stokes"],
  ])("is the same for %j and %j", (a, b) => {
    expect(phraseKey(a)).toBe(phraseKey(b));
  });

  test.each([
    ["GPS", "GP"],
    ["WHO", "who"],
    ["time series", "time sery"],
    ["C++", "C"],
    ["learning", "learner"],
  ])("differs for %j and %j", (a, b) => {
    expect(phraseKey(a)).not.toBe(phraseKey(b));
  });
});

describe("the matcher", () => {
  const matches = (phrase: string, text: string) =>
    new PhraseMatcher([phraseKey(phrase)]).find(text).map(({ start, end }) => text.slice(start, end));

  test("finds every variant", () => {
    expect(matches("data set", "Datasets, a data-set and the data sets")).toEqual([
      "Datasets",
      "data-set",
      "data sets",
    ]);
  });

  test("does not start inside a compound or cross a block", () => {
    expect(matches("linear model", "a non-linear model; linear\nmodel")).toEqual([]);
  });
});
