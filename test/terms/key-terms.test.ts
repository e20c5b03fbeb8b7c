import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { sigmoid } from "../../server/src/model/matrix";
import { readModelInfo } from "../../server/src/runtime/model-files";
import { SHIPPED_MODEL } from "../../server/src/runtime/paths";
import { withoutFragments } from "../../server/src/terms/fragments";
import { textOf } from "../../server/src/terms/mentions";
import { strongestTopic } from "../../server/src/terms/topics";
import { PAPER } from "../cli/run";
import { analyse, FILLER } from "../export/analyse";

async function termOf(text: string, name: string) {
  const { terms } = await analyse({ "paper.md": `${FILLER}\n\n${text}\n` });
  return terms.find((term) => term.text === name);
}

const usesOf = async (text: string, name: string) => (await termOf(text, name))?.occurrences.map(textOf);

describe("variants are one term", () => {
  test.each([
    ["Heat fluxes fall. The heat flux is low, as the heat flux was.", "heat flux", 3],
    ["The dataset is small. This data set and that data-set join the dataset.", "dataset", 4],
    ["We model the behaviour. The behavior is odd, and so is this behaviour.", "behaviour", 3],
  ])("%s", async (text, name, count) => {
    expect(await usesOf(text, name)).toHaveLength(count);
  });

  test.each([
    "We train a long short-term memory (LSTM). The LSTMs forget.",
    "We train an LSTM (long short-term memory). The LSTMs forget.",
  ])("an acronym joins its long form: %s", async (text) => {
    const term = await termOf(text, "long short-term memory");
    expect(term?.acronym).toBe("LSTM");
    expect(term?.occurrences.map(textOf).sort()).toEqual(["LSTM", "LSTMs", "long short-term memory"]);
  });

  test("but a common word that is spelled like an acronym is not", async () => {
    const text = "We report the mean average precision (MAP). The MAP is high. The map shows the coast.";
    expect(await usesOf(text, "mean average precision")).toEqual(["mean average precision", "MAP", "MAP"]);
    expect(await usesOf(text, "map")).toEqual(["map"]);
  });

  test("and a remark in brackets defines nothing", async () => {
    expect((await termOf("We fit the steam turbine (GPU).", "steam turbine"))?.acronym).toBeUndefined();
  });
});

test("a term is named as running text has it, not as a heading does", async () => {
  const text = "## Steam Turbine\n\nIt is old.\n\n## Steam Turbine\n\nWe mend the steam turbine.";
  expect(await usesOf(text, "steam turbine")).toHaveLength(3);
});

test("a phrase and a part of it are not both in the top ten", () => {
  const others = Array.from({ length: 9 }, (_, i) => `term${i}`);
  const ranked = ["ion channel", "channels", "open ion channel", ...others, "last"].map((name) => ({ name }));
  const names = withoutFragments(ranked).map(({ name }) => name);
  expect(names).toEqual(["ion channel", ...others, "channels", "open ion channel", "last"]);
});

test("two words of one stem are not both in the top ten", () => {
  const ranked = ["egalitarianism", "egalitarian", "Bitcoin"].map((name) => ({ name }));
  expect(withoutFragments(ranked)).toEqual([ranked[0], ranked[2], ranked[1]]);
});

test("a piece of a better term is not listed unless it also stands on its own", async () => {
  const { terms } = await analyse({ "paper.tex": readFileSync("examples/ion-channels.tex", "utf8") });
  const listed = terms.slice(0, 30).map(({ text }) => text);
  expect(listed).toEqual(expect.arrayContaining(["hidden Markov model", "dwell time distribution", "dwell time"]));
  expect(listed).not.toContain("Markov model");
  expect(listed).not.toContain("clamp recordings");
});

test("a term signals no remote topic, unless that one is chosen", () => {
  const topics = [0.9, 0.3, 0.01].map((probability) => ({ name: "", probability }));
  expect(strongestTopic({ relevance: [0.1, 0.2, 0.3] }, topics)).toBe(1);
  expect(strongestTopic({ relevance: [0.1, 0.2, 0.3] }, topics, 2)).toBe(2);
  expect(strongestTopic({ relevance: [-0.1, -0.2, 0.3] }, topics)).toBeUndefined();
});

describe("in a paper", () => {
  const paper = () => analyse({ "paper.md": `${PAPER}\n${FILLER}\n\n${FILLER.toUpperCase()}\n` });

  test("the relevances of all terms add up to each topic's logit, less the neutral one", async () => {
    const { terms, topics } = await paper();
    const info = readModelInfo(SHIPPED_MODEL);
    expect(topics.length).toBeGreaterThanOrEqual(3);
    topics.forEach(({ name, probability }, i) => {
      const sum = terms.reduce((total, { relevance }) => total + relevance[i], 0);
      expect(sigmoid(info.neutral[info.topics.indexOf(name)] + sum)).toBeCloseTo(probability, 4);
    });
  });

  test("scores never rise down the list, and the title's subject leads it", async () => {
    const { terms } = await paper();
    const scores = terms.map(({ score }) => score);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(terms.slice(0, 5).map(({ text }) => text)).toContainEqual(expect.stringMatching(/^ion channels?$/));
  });
});

test.each([
  ["", { terms: [], topics: [], established: false }],
  ["The heat flux falls.", { established: false, english: true }],
  ["Die Ergebnisse werden mit einer neuen Methode für die Analyse verglichen.", { terms: [], english: false }],
])("%j has too little English for ranks", async (text, expected) => {
  expect(await analyse({ "paper.md": text })).toMatchObject(expected);
});
