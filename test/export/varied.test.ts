import { expect, test } from "vitest";
import { likeTerms, variedTerms } from "../../server/src/export/varied";
import { phraseKey } from "../../server/src/phrases/key";
import type { Term } from "../../server/src/terms/term";

const terms = (...names: string[]) =>
  names.map((name) => {
    const [text, acronym] = name.split("/");
    return { text, acronym, keys: [phraseKey(text)] } as unknown as Term;
  });
const texts = (list: Term[]) => list.map(({ text }) => text);

test.each([
  ["neural network", "networks"],
  ["staged compilation", "staging"],
  ["energy system model", "energy system optimisation"],
  ["Gaussian process", "GPs"],
  ["data set", "dataset"],
  ["adaptive conformal inference/ACI", "ACI algorithms"],
])("%s and %s say the same", (better, worse) => {
  expect(texts(variedTerms(terms(better, worse, "sand"), 2))).toEqual([better.split("/")[0], "sand"]);
});

test("terms that share one word are both offered, but not one that the author has", () => {
  const ranked = terms("type theory", "group theory", "Lie algebras", "sand");
  expect(texts(variedTerms(ranked, 3, ["Lie Algebra"]))).toEqual(["type theory", "group theory", "sand"]);
});

test("the likeliest partners for a merge come first", () => {
  const ranked = terms("sand", "road network", "convolutional network", "convolutional neural network");
  expect(texts(likeTerms(ranked, "convolutional network", 2))).toEqual([
    "convolutional neural network",
    "road network",
  ]);
});
