import { row, zeros } from "../../../server/src/model/matrix";
import { B, type Chain, E, I, O, S, TAGS } from "../../../server/src/model/tagger/crf";
import type { Random } from "../../../server/src/training/random";

export function randomMatrix(rows: number, columns: number, random: Random, range = 1) {
  const matrix = zeros(rows, columns);
  matrix.values.set(matrix.values.map(() => range * (2 * random() - 1)));
  return matrix;
}

/** A chain of `length` words that shares its matrix with other rows and columns. */
export function randomChain(length: number, random: Random): Chain {
  const transitions = row(randomMatrix(1, TAGS * TAGS, random), 0);
  return {
    scores: randomMatrix(length + 3, 2 * TAGS, random, 2),
    column: TAGS,
    transitions,
    start: 2,
    end: length + 2,
  };
}

/** Every way to lay spans over a chain's words, with its tags and its probability: the slow, obvious CRF. */
export function allTaggings({ scores, column, transitions, start, end }: Chain) {
  const from = (word: number): { tags: number[]; spans: { start: number; end: number }[] }[] => {
    if (word === end) return [{ tags: [], spans: [] }];
    const found = from(word + 1).map(({ tags, spans }) => ({ tags: [O, ...tags], spans }));
    for (let length = 1; word + length <= end; length++) {
      const own = length === 1 ? [S] : [B, ...new Array<number>(length - 2).fill(I), E];
      for (const { tags, spans } of from(word + length)) {
        found.push({ tags: [...own, ...tags], spans: [{ start: word, end: word + length }, ...spans] });
      }
    }
    return found;
  };
  const weightOf = (tags: number[]): number => {
    const emitted = tags.reduce((sum, tag, i) => sum + row(scores, start + i)[column + tag], 0);
    return Math.exp([...tags, O].reduce((sum, tag, i) => sum + transitions[(tags[i - 1] ?? O) * TAGS + tag], emitted));
  };
  const taggings = from(start);
  const total = taggings.reduce((sum, { tags }) => sum + weightOf(tags), 0);
  return taggings.map((tagging) => ({ ...tagging, probability: weightOf(tagging.tags) / total }));
}
