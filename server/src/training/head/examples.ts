import type { Block } from "../../markup/block";
import { encodeTexts, type TextEncoder } from "../../model/encoded-text";
import { quantize } from "../../model/matrix";
import type { InputRoom, PhraseInputs } from "../../model/phrase-inputs";
import { type Candidate, findCandidates } from "../../phrases/candidates";
import { PhraseMatcher } from "../../phrases/matcher";
import { passagesOf } from "../../phrases/passages";

/** A passage's states are kept as bytes, so that a whole corpus fits in memory. */
interface KeptPassage {
  readonly steps: Int8Array;
  readonly step: number;
  readonly firstToken: Int32Array;
  readonly candidates: readonly Candidate[];
}

/** A text for a head to learn from. */
export interface Example {
  readonly width: number;
  readonly passages: readonly KeptPassage[];
  /** For each candidate, passage by passage, 1 where it should score high. Empty where nothing says. */
  readonly targets: Uint8Array;
}

/** Says which candidates of a passage should score high. */
export type Labeller = (candidates: readonly Candidate[], text: string) => boolean[];

export async function exampleOf(
  blocks: readonly Block[],
  label: Labeller | undefined,
  encoder: TextEncoder,
): Promise<Example> {
  const texts = passagesOf(blocks).map(({ text }) => text);
  const passages = (await encodeTexts(texts, encoder)).map(({ text, words, states, firstToken }) => ({
    ...asBytes(states.values),
    firstToken,
    candidates: findCandidates(text, [], words),
  }));
  const targets = label ? passages.flatMap(({ candidates }, i) => label(candidates, texts[i])) : [];
  return { width: encoder.width, passages, targets: Uint8Array.from(targets, Number) };
}

/** Free labels: the title holds the phrase and no longer candidate around it. One word must also stand alone. */
export function heldByTitle(title: string): Labeller {
  return (candidates) => {
    const keys = new Set(new PhraseMatcher(candidates.map(({ key }) => key)).find(title).map(({ key }) => key));
    const held = candidates.filter(({ key }) => keys.has(key));
    return candidates.map(
      (phrase) =>
        keys.has(phrase.key) &&
        (phrase.length > 1 || (phrase.startsChunk && phrase.endsChunk)) &&
        !held.some((outer) => outer !== phrase && outer.start <= phrase.start && phrase.end <= outer.end),
    );
  };
}

export function candidateCount({ passages }: Example): number {
  return passages.reduce((sum, { candidates }) => sum + candidates.length, 0);
}

/** The inputs of all the candidates of the examples, in order. */
export function inputsOf(examples: readonly Example[], room: InputRoom): PhraseInputs {
  const { width } = examples[0];
  const passages = examples.flatMap((example) => example.passages);
  const all = new Float32Array(passages.reduce((sum, { steps }) => sum + steps.length, 0));
  let at = 0;
  return room.inputsOf(
    passages.map(({ steps, step, firstToken, candidates }) => {
      const values = all.subarray(at, (at += steps.length));
      for (let i = 0; i < steps.length; i++) values[i] = steps[i] * step;
      return { states: { rows: steps.length / width, columns: width, values }, firstToken, candidates };
    }),
  );
}

function asBytes(values: Float32Array): { steps: Int8Array; step: number } {
  const steps = new Int8Array(values.length);
  return { steps, step: quantize(values, steps, 127) };
}
