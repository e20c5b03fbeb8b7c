import { type Candidate, findCandidates } from "../phrases/candidates";
import { foreignSentences } from "../phrases/language";
import { CLASSES } from "../phrases/units";
import { countWords } from "../phrases/words";
import type { EncodedText } from "./encoded-text";
import { type Head, runNetwork } from "./head";
import { type Matrix, type Product, quantize } from "./matrix";
import { TERM_TYPES, type TypedSpan } from "./model";
import { InputRoom } from "./phrase-inputs";
import { FACT, FACT_COUNT, type Reading, topicWeight } from "./reading";

/** Those that no reading in progress has taken. */
const freeRooms: InputRoom[] = [];

export async function readPassage(
  encoded: EncodedText,
  { pins, spans }: { readonly pins: readonly string[]; readonly spans: readonly TypedSpan[] },
  head: Head,
  product: Product,
): Promise<Reading> {
  const { text, words } = encoded;
  const foreign = foreignSentences(text);
  const candidates = findCandidates(text, pins, words, foreign);
  const room = freeRooms.pop() ?? new InputRoom();
  const { vectors, features, centrality } = room.inputsOf([{ ...encoded, candidates }]);
  const salience = (await runNetwork(head.salience, features, product)).scores;
  const keyness = (await runNetwork(head.keyness, features, product)).scores;
  const logits = await product(vectors, head.topics);
  freeRooms.push(room);
  const facts = new Float32Array(candidates.length * FACT_COUNT);
  candidates.forEach((candidate, i) => {
    const fact = facts.subarray(i * FACT_COUNT);
    writeCandidate(fact, candidate, spans);
    fact[FACT.salience] = salience[i];
    fact[FACT.keyness] = keyness[i];
    fact[FACT.centrality] = centrality[i];
  });
  return {
    keys: candidates.map((candidate) => candidate.key),
    facts,
    ...pullsOf(logits, head.neutral, salience.map(topicWeight)),
    words: countWords(text),
    foreignWords: foreign.reduce((sum, { start, end }) => sum + countWords(text.slice(start, end)), 0),
  };
}

function writeCandidate(fact: Float32Array, candidate: Candidate, spans: readonly TypedSpan[]): void {
  fact[FACT.start] = candidate.start;
  fact[FACT.end] = candidate.end;
  fact[FACT.length] = candidate.length;
  fact[FACT.startsChunk] = Number(candidate.startsChunk);
  fact[FACT.endsChunk] = Number(candidate.endsChunk);
  fact[FACT.linked] = Number(candidate.linked);
  fact[FACT.firstClass] = CLASSES.indexOf(candidate.classes[1]);
  fact[FACT.lastClass] = CLASSES.indexOf(candidate.classes[2]);
  fact[FACT.type] = -1;
  // A phrase's last word decides its type, so a span with more or fewer modifiers speaks for it too.
  for (const span of spans) {
    if (span.end !== candidate.end || span.confidence <= fact[FACT.typeConfidence]) continue;
    fact[FACT.type] = TERM_TYPES.indexOf(span.type);
    fact[FACT.typeConfidence] = span.confidence;
  }
}

/** The totals are summed from the rounded pulls, so that relevances add up to `l - n` exactly. */
function pullsOf(
  { rows, columns, values: logits }: Matrix,
  neutral: Float32Array,
  weights: Float32Array,
): Pick<Reading, "pulls" | "step" | "weight" | "totalPull"> {
  for (let i = 0; i < rows; i++) for (let t = 0; t < columns; t++) logits[i * columns + t] -= neutral[t];
  const pulls = new Int8Array(logits.length);
  const step = quantize(logits, pulls, 127);
  const totalPull = new Float32Array(columns);
  for (let i = 0; i < rows; i++) {
    for (let t = 0; t < columns; t++) totalPull[t] += weights[i] * pulls[i * columns + t] * step;
  }
  return { pulls, step, weight: weights.reduce((sum, w) => sum + w, 0), totalPull };
}
