import { expect, test } from "vitest";
import { GAP } from "../../../server/src/markup/block";
import { clusterFeatures, orthographicFeatures, shapeFeatures } from "../../../server/src/model/tagger/features";
import { runsOf } from "../../../server/src/model/tagger/input";
import { splitWords } from "../../../server/src/phrases/words";

test("orthography is a word's affixes and its kind", () => {
  expect(orthographicFeatures("Ion").join(" ")).toBe(
    "prefix=I suffix=n prefix=Io suffix=on prefix=Ion suffix=Ion title",
  );
  expect(orthographicFeatures("7")).toContain("number");
  expect(orthographicFeatures("%")).toContain("sign");
  expect(shapeFeatures("TiO2")).toContain("shape=AaA0");
});

test("a cluster gives the prefixes of its path, whatever the word's case", () => {
  const clusters = new Map([["zinc", "01101001"]]);
  const features = ["cluster4=0110", "cluster6=011010", "cluster10=01101001", "cluster20=01101001"];
  expect(clusterFeatures("Zinc", clusters)).toEqual(features);
  expect(clusterFeatures("tin", clusters)).toEqual([]);
});

test("a gap or a new block ends a chain", () => {
  const text = `Results\nheat flux ${GAP} falls${GAP}`;
  const words = splitWords(text);
  const runs = runsOf({ text, words }).map(({ start, end }) => text.slice(words[start].start, words[end - 1].end));
  expect(runs).toEqual(["Results", "heat flux", "falls"]);
});
