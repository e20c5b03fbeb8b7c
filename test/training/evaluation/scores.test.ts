import { describe, expect, test } from "vitest";
import { groupedAuc } from "../../../server/src/training/evaluation/auc";
import { f1AtK, stemKey } from "../../../server/src/training/evaluation/scores";
import { recallByType, spanF1 } from "../../../server/src/training/evaluation/span-scores";
import { findByStems } from "../../../server/src/training/evaluation/stem-search";
import { predictedTopics, topicF1 } from "../../../server/src/training/evaluation/topic-scores";

describe("F1@k", () => {
  test("matches on stems, whatever the case or hyphens", () => {
    expect(stemKey("Real-Time Scheduling")).toBe("real time schedul");
    expect(stemKey("real time schedules")).toBe("real time schedul");
  });

  test("sums the counts of all documents before it divides", () => {
    const rankings = [["neural networks", "data", "pruning"], ["graphs"]];
    const gold = [["Neural network", "pruning", "absent phrase"], ["graph"]];
    // At 2: 2 right of 3 predicted and 4 gold. At 3: 3 of 4 and 4. The mean of the documents' F1 at 2 would be 0.7.
    expect(f1AtK(rankings, gold, 2)).toBeCloseTo(4 / 7);
    expect(f1AtK(rankings, gold, 3)).toBeCloseTo(3 / 4);
  });

  test("gives a repeated phrase a place and no credit", () => {
    expect(f1AtK([["graph", "graphs", "tree"]], [["graph", "tree"]], 2)).toBeCloseTo(1 / 2);
  });

  test("counts gold phrases with one stem once", () => {
    expect(f1AtK([["graph"]], [["graph", "graphs"]], 5)).toBe(1);
  });

  test("is 0 where nothing is predicted", () => {
    expect(f1AtK([[]], [["graph"]], 10)).toBe(0);
  });
});

describe("span scores", () => {
  const text = "deep neural networks learn image features from data";
  const span = (words: string, type?: string) => ({
    start: text.indexOf(words),
    end: text.indexOf(words) + words.length,
    type,
  });
  const gold = [span("deep neural networks", "Method"), span("image features", "Material")];
  const predicted = [span("neural networks"), span("image features"), span("data")];

  test("exact needs both ends, and partial counts covered words", () => {
    // Exact: 1 right of 3 and 2. Partial: 4 right of 5 and 5.
    expect(spanF1([{ text, predicted, gold }])).toEqual({ exact: 0.4, partial: 0.8, mean: expect.closeTo(0.6) });
  });

  test("nested spans cover a word once", () => {
    const nested = [span("deep neural networks"), span("neural networks")];
    expect(spanF1([{ text, predicted: nested, gold: [gold[0]] }])).toMatchObject({ exact: 2 / 3, partial: 1 });
  });

  test("a span of one document does not match the same offsets in another", () => {
    const trials = [
      { text, predicted: gold, gold: [] },
      { text, predicted: [], gold },
    ];
    expect(spanF1(trials).mean).toBe(0);
  });

  test("recall by type", () => {
    expect(recallByType([{ text, predicted, gold }])).toEqual({
      Material: { exact: 1, partial: 1 },
      Method: { exact: 0, partial: 2 / 3 },
    });
  });

  test("a listed phrase is found at each of its inflected uses, and not inside a word", () => {
    const story = "Networks, subnetworks and a neural-network.";
    const found = findByStems(story, ["network", "neural networks"]).map(({ start, end }) => story.slice(start, end));
    expect(found).toEqual(["Networks", "neural-network", "network"]);
  });
});

describe("topic scores", () => {
  test("micro, macro and weighted F1", () => {
    const gold = [["a"], ["a"], ["a", "b"], ["c"]];
    const predicted = [["a"], ["a", "b"], ["b"], ["d"]];
    // a: 2 right of 2 and 3, so 4/5. b: 1 of 2 and 1, so 2/3. c and d: 0. In all, 3 right of 5 and 5.
    const { micro, macro, weighted } = topicF1(predicted, gold);
    expect(micro).toBeCloseTo(0.6);
    expect(macro).toBeCloseTo((4 / 5 + 2 / 3) / 4);
    expect(weighted).toBeCloseTo((3 * (4 / 5) + 2 / 3) / 5);
  });

  test("a classifier predicts what is likelier than one half, and at least one topic", () => {
    expect(predictedTopics([0.6, 0.1, 0.9])).toEqual([0, 2]);
    expect(predictedTopics([0.2, 0.3, 0.1])).toEqual([1]);
  });
});

describe("AUC", () => {
  const item = (group: string, score: number, isGold = false) => ({ group, score, isGold });

  test("compares within a group only, and counts a tie as half", () => {
    const items = [
      item("a", 2, true),
      item("a", 1),
      item("a", 2),
      item("a", 3),
      item("b", 0, true),
      item("b", -1),
      item("c", 9),
    ];
    // In a, 1.5 of 3 pairs; in b, 1 of 1.
    expect(groupedAuc(items)).toEqual({ pairs: 2.5 / 4, terms: 0.75 });
  });
});
