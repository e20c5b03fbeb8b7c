import { describe, expect, test } from "vitest";
import { phraseKey } from "../../../server/src/phrases/key";
import { seededRandom } from "../../../server/src/training/random";
import { fitCorex, logWeights, topWords } from "../../../server/src/training/topics/corex";
import { corexLabels, fitFreeTopics } from "../../../server/src/training/topics/free-topics";
import { labelTopics } from "../../../server/src/training/topics/label";
import { isRhetoric } from "../../../server/src/training/topics/rhetoric";
import { SCIENCE_TOPICS } from "../../../server/src/training/topics/science-topics";
import { plantedCorpus, SUBJECTS } from "./planted";

describe("CorEx", () => {
  /** Words 0 to 2 copy one fair coin, and words 3 to 6 another. */
  const documents = Array.from({ length: 400 }, (_, i) =>
    Int32Array.from([...(i & 1 ? [0, 1, 2] : []), ...(i & 2 ? [3, 4, 5, 6] : [])]),
  );
  const fit = (anchors: number[][]) =>
    fitCorex({ words: 7, documents }, { anchors, mostRounds: 100, random: seededRandom(1) });

  test("explains all the total correlation: n copies of a coin have (n - 1) log 2", () => {
    expect([...fit([[], []]).correlations].sort()).toEqual([2, 3].map((n) => expect.closeTo(n * Math.LN2, 2)));
  });

  test.each([0, 3])("puts the topic of the anchor %i first, on where its words occur", (word) => {
    const corex = fit([[word], []]);
    expect(topWords(corex, 0).sort()).toEqual(word === 0 ? [0, 1, 2] : [3, 4, 5, 6]);
    for (const words of documents.slice(0, 4)) expect(logWeights(corex.odds, words)[0] > 0).toBe(words.includes(word));
  });
});

describe("labels", () => {
  const corpus = plantedCorpus(90);

  test("free topics are the subjects, named by their words and not by rhetoric", () => {
    const { names, labels } = labelTopics(corpus, { topics: 3, seed: 1 });
    corpus.forEach(({ topic }, i) => {
      const own = SUBJECTS[topic as keyof typeof SUBJECTS].split(" ");
      expect(own).toEqual(expect.arrayContaining(names[labels[i][0]].split(", ")));
    });
  });

  test("free topics label a text that they were not fitted to", () => {
    const topics = fitFreeTopics(corpus, 3, 1);
    const [unseen, none] = corexLabels(topics, [{ text: "Whales, corals, reefs and tides." }, { text: "A sonnet." }]);
    expect(unseen).toEqual(corexLabels(topics, corpus)[0]);
    expect([unseen.length, none.length]).toEqual([1, 0]);
  });

  test("an anchored topic reaches documents without its anchors, and one with no documents is dropped", () => {
    const topics = [
      { name: "sea", anchors: ["oceans", "reef"] },
      { name: "unused", anchors: ["sonnet"] },
      { name: "sky", anchors: ["galaxy", "comet"] },
      { name: "body", anchors: ["artery", "kidney"] },
    ];
    const { names, labels } = labelTopics(corpus, { topics, seed: 1 });
    expect(names).toEqual(["sea", "sky", "body"]);
    expect(corpus.some(({ topic, text }) => topic === "sea" && !/ocean|reef/.test(text))).toBe(true);
    expect(labels.map((own) => own.map((topic) => names[topic]).join())).toEqual(corpus.map(({ topic }) => topic));
  });

  test("the same seed gives the same topics", () => {
    expect(labelTopics(corpus, { topics: 6, seed: 2 })).toEqual(labelTopics(corpus, { topics: 6, seed: 2 }));
  });

  test.each([0, 1, 30])("%i copies of one text are refused", (length) => {
    const same = Array.from({ length }, () => corpus[0]);
    expect(() => labelTopics(same, { topics: 5, seed: 1 })).toThrow(/do not fall into two or more topics/);
  });
});

describe("the shipped topics", () => {
  const keys = SCIENCE_TOPICS.flatMap(({ anchors }) => [...new Set(anchors.map(phraseKey))]);

  test("share no anchor", () => {
    expect(keys.filter((key, i) => keys.indexOf(key) !== i)).toEqual([]);
  });

  test("have no rhetoric for an anchor", () => {
    expect(keys.filter(isRhetoric)).toEqual([]);
  });
});
