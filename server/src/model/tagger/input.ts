import { LRUCache } from "lru-cache";
import type { Span } from "../../markup/block";
import { isGap } from "../../phrases/words";
import type { EncodedText, Tokens } from "../encoded-text";
import { type Matrix, zeros } from "../matrix";
import { clusterFeatures, type Clusters, identityFeatures, orthographicFeatures, shapeFeatures } from "./features";
import type { NetworkInput } from "./network";

const MOST_REMEMBERED = 20_000;

/** What a word is wherever it stands: SZTE-NLP's features, but for the sparse codes, which the states stand in for. */
export function wordFeatures(word: string, clusters: Clusters): string[] {
  return [
    identityFeatures(word),
    clusterFeatures(word, clusters),
    orthographicFeatures(word),
    shapeFeatures(word),
  ].flat();
}

/** For each word, how it stands in its text: what it touches, and how often it is repeated. */
export function placeFeatures({ words }: Tokens): string[][] {
  const counts = new Map<string, number>();
  for (const { text } of words) counts.set(text, (counts.get(text) ?? 0) + 1);
  return words.map(({ text, start, end }, i) => [
    SPACING[Number(words.at(i + 1)?.start === end) + 2 * Number(i > 0 && words[i - 1].end === start)],
    USES[Math.min(counts.get(text) ?? 1, USES.length) - 1],
  ]);
}

const SPACING = ["touches=none", "touches=next", "touches=last", "touches=both"];
const USES = ["uses=1", "uses=2", "uses=3"];

/** Makes the network's input. `features` names the rows of its embeddings; any other feature is left out. */
export function inputReader(features: readonly string[], clusters: Clusters): (text: EncodedText) => NetworkInput {
  const rows = new Map(features.map((feature, row) => [feature, row]));
  const rowsOf = (names: string[]): number[] => names.map((name) => rows.get(name)).filter((row) => row !== undefined);
  const remembered = new LRUCache<string, number[]>({
    max: MOST_REMEMBERED,
    memoMethod: (word) => rowsOf(wordFeatures(word, clusters)),
  });
  return (text) => ({
    states: wordStates(text),
    features: placeFeatures(text).map((place, i) => rowsOf(place).concat(remembered.memo(text.words[i].text))),
  });
}

/** The mean of each word's token states. A gap has none, and gets zeros. */
function wordStates({ words, firstToken, states: { values, columns } }: EncodedText): Matrix {
  const states = zeros(words.length, columns);
  const means = states.values;
  for (let word = 0; word < words.length; word++) {
    const share = 1 / (firstToken[word + 1] - firstToken[word]);
    for (let token = firstToken[word]; token < firstToken[word + 1]; token++) {
      const [to, from] = [word * columns, token * columns];
      for (let c = 0; c < columns; c++) means[to + c] += share * values[from + c];
    }
  }
  return states;
}

/** The stretches of words between gaps and newlines. Each is a chain of its own, so no span can cross either. */
export function runsOf({ text, words }: Pick<EncodedText, "text" | "words">): Span[] {
  const runs: { start: number; end: number }[] = [];
  words.forEach((word, i) => {
    if (isGap(word)) return;
    const run = runs.at(-1);
    if (run?.end === i && !text.slice(words[i - 1].end, word.start).includes("\n")) run.end++;
    else runs.push({ start: i, end: i + 1 });
  });
  return runs;
}
