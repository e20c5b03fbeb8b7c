import { type CorpusRecord, isOpen } from "./corpus";

/** Training sees no record of the medicine file from here on. */
export const FIRST_UNSEEN_MEDICAL = 1800;
/** Nor this many open records at the end of each field's file. */
export const UNSEEN_OF_A_FIELD = 60;

/** The open subset of the science corpus, less what `evaluate` scores. */
export function openForTraining(corpus: readonly CorpusRecord[]): CorpusRecord[] {
  const medical = corpus.filter(({ field }) => field === "medicine");
  const unseen = new Set(medical.slice(FIRST_UNSEEN_MEDICAL));
  const open = corpus.filter(isOpen);
  return open.filter((record, i) => open[i + UNSEEN_OF_A_FIELD]?.field === record.field && !unseen.has(record));
}
