import { expect, test } from "vitest";
import { zeros } from "../../../server/src/model/matrix";
import { B, E, I, likelySpans, S, TAGS } from "../../../server/src/model/tagger/crf";
import { CHAINS, typedSpans } from "../../../server/src/model/tagger/spans";
import { seededRandom } from "../../../server/src/training/random";
import { allTaggings, randomChain } from "./taggings";

test.each([1, 2, 3, 6])("over %i words, a span's probability is the sum over the taggings that hold it", (length) => {
  const chain = randomChain(length, seededRandom(length));
  const expected = new Map<string, number>();
  for (const { spans, probability } of allTaggings(chain)) {
    for (const key of spans.map(({ start, end }) => `${start}-${end}`)) {
      expected.set(key, (expected.get(key) ?? 0) + probability);
    }
  }
  for (const least of [0, 0.05, 0.3]) {
    const found = likelySpans(chain, least).map(({ start, end, probability }) => [`${start}-${end}`, probability]);
    const wanted = [...expected].filter(([, sum]) => sum >= least).map(([key, sum]) => [key, expect.closeTo(sum, 6)]);
    expect(Object.fromEntries(found)).toEqual(Object.fromEntries(wanted));
  }
});

test("a long chain with large scores does not overflow", () => {
  const scores = zeros(3000, TAGS);
  for (let word = 0; word < scores.rows; word++) scores.values[word * TAGS + S] = 40;
  const chain = { scores, column: 0, transitions: new Float32Array(TAGS * TAGS), start: 0, end: scores.rows };
  expect(likelySpans(chain, 0.999)).toHaveLength(3000);
});

const [MATERIAL, PROCESS, TASK, UNTYPED] = [0, 1, 2, 3];

/** Decodes five words, given the spans that each chain favours and by how much. */
function decode(...votes: [chain: number, start: number, end: number, odds: number][]): string[] {
  const scores = zeros(5, CHAINS * TAGS);
  scores.values.forEach((_, i) => (scores.values[i] = i % TAGS === 0 ? 0 : -30));
  for (const [chain, start, end, odds] of votes) {
    for (let word = start; word < end; word++) {
      const tag = end - start === 1 ? S : word === start ? B : word === end - 1 ? E : I;
      scores.values[word * scores.columns + chain * TAGS + tag] = word === start ? Math.log(odds) : 0;
    }
  }
  const spans = typedSpans(scores, zeros(CHAINS, TAGS * TAGS), { start: 0, end: 5 });
  return spans.map(({ start, end, type, confidence }) => `${start}-${end} ${type} ${confidence.toFixed(2)}`);
}

test("a span that is torn between types is found, with the likeliest type and a low confidence", () => {
  expect(decode([MATERIAL, 1, 3, 1 / 4], [PROCESS, 1, 3, 1 / 3], [UNTYPED, 1, 3, 1])).toEqual(["1-3 Process 0.25"]);
  expect(decode([PROCESS, 1, 3, 1 / 3])).toEqual([]);
});

test("spans of two types may nest, but not cross", () => {
  expect(decode([TASK, 0, 4, 9], [MATERIAL, 2, 3, 4])).toEqual(["0-4 Task 0.90", "2-3 Material 0.80"]);
  expect(decode([TASK, 0, 3, 9], [MATERIAL, 2, 5, 19])).toEqual(["2-5 Material 0.95"]);
});
