/** The columns of a reading's table of facts. */
export const FACT = {
  start: 0,
  end: 1,
  /** In words as a writer counts them. */
  length: 2,
  startsChunk: 3,
  endsChunk: 4,
  linked: 5,
  /** Indices of `CLASSES`. */
  firstClass: 6,
  lastClass: 7,
  salience: 8,
  keyness: 9,
  centrality: 10,
  /** An index of `TERM_TYPES`, or -1 where the tagger found no span that ends with the phrase. */
  type: 11,
  typeConfidence: 12,
} as const;

export const FACT_COUNT = Object.keys(FACT).length;

/** What the model makes of one passage: its candidates by start and then by end. Offsets count in the passage. */
export interface Reading {
  readonly keys: readonly string[];
  /** A row for each candidate: see `FACT`. */
  readonly facts: Float32Array;
  /** For each candidate and topic, `W v + b - n` as a count of `step`s. A book has 80,000 candidates. */
  readonly pulls: Int8Array;
  readonly step: number;
  /** `sum(w)` over the candidates, and for each topic `sum(w * (W v + b - n))`. */
  readonly weight: number;
  readonly totalPull: Float32Array;
  readonly words: number;
  /** How many of the words are in another language. */
  readonly foreignWords: number;
}

export const EMPTY_READING: Reading = {
  keys: [],
  facts: new Float32Array(),
  pulls: new Int8Array(),
  step: 0,
  weight: 0,
  totalPull: new Float32Array(),
  words: 0,
  foreignWords: 0,
};

export function factOf(reading: Reading, candidate: number, column: number): number {
  return reading.facts[candidate * FACT_COUNT + column];
}

/** `w`. Salience itself would leave a text's topics to a few of its phrases, names often, and they are wrong more often. */
export function topicWeight(salience: number): number {
  return Math.sqrt(salience);
}

/** `w * (W v + b - n)`: a phrase's relevance to a topic, before it is divided by the text's `sum(w)`. */
export function pullOf(reading: Reading, candidate: number, topic: number): number {
  const steps = reading.pulls[candidate * reading.totalPull.length + topic];
  return topicWeight(factOf(reading, candidate, FACT.salience)) * steps * reading.step;
}

/** Roughly the memory that it takes. */
export function readingBytes({ keys, facts, pulls, totalPull }: Reading): number {
  return 600 + 40 * keys.length + facts.byteLength + pulls.byteLength + totalPull.byteLength;
}
