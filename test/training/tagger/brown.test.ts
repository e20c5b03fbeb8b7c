import { expect, test } from "vitest";
import { seededRandom } from "../../../server/src/training/random";
import { countBigrams, RARE } from "../../../server/src/training/tagger/bigrams";
import { brownClusters, exchange, merges } from "../../../server/src/training/tagger/brown";

const random = seededRandom(1);
const pick = (words: string): string => words.split(" ")[Math.floor(random() * words.split(" ").length)];

const NOISE = Array.from({ length: 30 }, () => Array.from({ length: 12 }, () => pick("a a b c c c d e f g h i j")));
const bigrams = countBigrams(
  NOISE.map((words) => words.join(" ")),
  100,
);

/** The mutual information of neighbouring classes, times the number of pairs, from its definition. */
function information(classes: ArrayLike<number>): number {
  const classOf = (word: string): number => classes[bigrams.vocabulary.indexOf(word)];
  const pairs = NOISE.flatMap((words) => words.map((word, i) => [word, words[(i + 1) % words.length]].map(classOf)));
  const share = (holds: (pair: number[]) => boolean): number => pairs.filter(holds).length / pairs.length;
  const pointwise = ([x, y]: number[]): number =>
    Math.log(share(([a, b]) => a === x && b === y) / share(([a]) => a === x) / share(([, b]) => b === y));
  return pairs.reduce((sum, pair) => sum + pointwise(pair), 0);
}

test("rare words count as one, and a text is a ring", () => {
  const { vocabulary, after } = countBigrams(["B b x", "b y"], 1);
  expect(vocabulary).toEqual(["b", RARE]);
  expect([after.first, after.words, after.counts].map((array) => [...array])).toEqual([
    [0, 2, 3],
    [0, 1, 0],
    [1, 2, 2],
  ]);
});

test("after the exchange, moving any one word loses mutual information", () => {
  const { classes } = exchange(bigrams, 3);
  const reached = information(classes);
  expect(reached).toBeGreaterThan(information(classes.map((_, word) => word % 3)));
  classes.forEach((_, word) => {
    for (const other of [0, 1, 2]) expect(information(classes.with(word, other))).toBeLessThan(reached + 1e-6);
  });
});

test("each merge is the best of all pairs", () => {
  const start = exchange(bigrams, 8);
  let { classes } = start;
  const merged = (kept: number, absorbed: number): Int32Array => classes.map((c) => (c === absorbed ? kept : c));
  const history = merges(start.counts);
  expect(history).toHaveLength(7);
  for (const [kept, absorbed] of history) {
    const left = [...new Set(classes)];
    const all = left.flatMap((a) => left.filter((b) => a < b).map((b) => information(merged(a, b))));
    classes = merged(kept, absorbed);
    expect(information(classes)).toBeCloseTo(Math.max(...all), 6);
  }
});

test("words that stand in the same places share a path, and the paths make one binary tree", () => {
  const sentence = (): string =>
    random() < 0.5
      ? `we ${pick("heat cool melt")} ${pick("iron zinc tin")}`
      : `we ${pick("heat cool melt")} ${pick("liquid pure")} ${pick("iron zinc tin")}`;
  const clusters = brownClusters(Array.from({ length: 200 }, sentence), 4);
  const pathsOf = (words: string): string[] => [...new Set(words.split(" ").map((word) => clusters.get(word)!))];
  const paths = ["we", "heat cool melt", "liquid pure", "iron zinc tin"].flatMap(pathsOf);
  expect(paths).toHaveLength(4);
  expect(paths.filter((path) => paths.some((other) => other !== path && other.startsWith(path)))).toEqual([]);
  expect(paths.reduce((sum, path) => sum + 2 ** -path.length, 0)).toBe(1);
});
