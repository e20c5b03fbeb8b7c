import { describe, expect, test } from "vitest";
import { phraseBaselines } from "../../../server/src/training/evaluation/baselines";
import { evaluate } from "../../../server/src/training/evaluation/evaluate";
import { nounChunks } from "../../../server/src/training/evaluation/noun-chunks";
import { reportText } from "../../../server/src/training/evaluation/tables";
import { topicBaselines } from "../../../server/src/training/evaluation/topic-baselines";

const documents = [
  {
    id: "1",
    text: "The pressure is high in the boiler. The steam turbine is near the boiler. The pressure is in the steam turbine.",
    keyphrases: ["steam turbine", "boiler", "thermodynamics"],
    topics: ["power"],
  },
  { id: "2", text: "The pressure is low in the artery.", keyphrases: ["artery"], topics: ["health"] },
];

test("noun chunks are whole, and never overlap", () => {
  const text = "The large steam turbine is in a control room.";
  expect(nounChunks(text).map(({ start, end }) => text.slice(start, end))).toEqual([
    "large steam turbine",
    "control room",
  ]);
});

describe("baselines", () => {
  const [noModel, tfIdf] = phraseBaselines(documents);

  test("with no model, phrases of several words lead and every chunk is a span", async () => {
    const { phrases, spans } = await noModel.answer(documents[0]);
    expect(phrases).toEqual(["steam turbine", "pressure", "boiler"]);
    expect(spans).toHaveLength(6);
  });

  test("TF-IDF puts last what every document holds, and marks the mean number of gold phrases", async () => {
    const { phrases, spans } = await tfIdf.answer(documents[0]);
    expect(phrases).toEqual(["boiler", "steam turbine", "pressure"]);
    expect(spans).toHaveLength(4);
  });

  test("topics come from the commonest, or from the nearest texts", async () => {
    const texts = (count: number, words: string, topic: string) =>
      Array.from({ length: count }, (_, i) => ({ text: `${words} ${i}`, topics: [topic] }));
    const [commonest, nearest] = topicBaselines([
      ...texts(6, "goal striker", "sport"),
      ...texts(4, "bank loan", "money"),
    ]);
    expect(await commonest.answer({ text: "loans" })).toEqual({ topics: ["sport"] });
    expect(await nearest.answer({ text: "loans" })).toEqual({ topics: ["money"] });
  });

  test("a text cannot vote on its own topics", async () => {
    const [, nearest] = topicBaselines(documents);
    expect(await nearest.answer(documents[0])).toEqual({ topics: ["health"] });
  });
});

describe("a report", () => {
  const shown: object[] = [];
  const fixed = {
    name: "fixed",
    async answer(document: object) {
      shown.push(document);
      return { phrases: ["boilers"], spans: [{ start: 28, end: 34 }], topics: ["power"] };
    },
  };
  const set = { name: "toy", documents };

  test("has both baselines, and each measure that the answers allow", async () => {
    const report = await evaluate({ systems: [fixed], topics: ["power", "health"] }, set);
    expect(report.rows.map(({ system }) => system)).toEqual(["no model", "TF-IDF", "fixed"]);
    // 1 right of 2 and 4. Of the 3 gold phrases that occur, 1 is a candidate. Spans: 1 right of 2 and 5.
    expect(report.rows[2]).toMatchObject({
      f1At: { 10: 1 / 3 },
      candidateRecall: 1 / 3,
      spans: { exact: 2 / 7 },
      topics: { micro: 0.5 },
    });
    expect(reportText(report)).toMatch(/\| fixed +\| 33\.3 +\| 33\.3 +\| 33\.3 +\| 33\.3 /);
  });

  test("leaves out topics that the model does not know", async () => {
    const report = await evaluate({ systems: [fixed], topics: ["power"] }, set);
    expect(reportText(report)).not.toContain("topic F1");
  });

  test("shows a system none of the labels", async () => {
    await evaluate({ systems: [fixed], topics: [] }, set);
    expect(shown.at(-1)).toEqual({ text: documents[1].text });
  });
});
