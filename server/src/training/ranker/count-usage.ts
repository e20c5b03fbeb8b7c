import { countToByte, type Lexicon } from "../../model/lexicon";
import { type Candidate, findCandidates } from "../../phrases/candidates";
import { hashOf } from "../../phrases/hash";
import { abstractBlocks } from "../abstract-blocks";
import type { CorpusRecord } from "../corpus";
import type { Progress } from "../tools";

/** Rarer phrases are most of all phrases, and their counts say little. */
const FEWEST_DOCUMENTS = 3;

/** Counts how a corpus uses each of its candidate phrases. */
export function countUsage(records: readonly CorpusRecord[], progress: Progress): Lexicon {
  const [documents, titles, alone] = [new Map<number, number>(), new Map<number, number>(), new Map<number, number>()];
  records.forEach(({ title, text }, i) => {
    progress("Counting phrases", i / records.length);
    const inTitle = candidatesOf(title);
    const all = inTitle.concat(candidatesOf(text));
    countOnce(documents, all);
    countOnce(titles, inTitle);
    countOnce(
      alone,
      all.filter(({ startsChunk, endsChunk }) => startsChunk && endsChunk),
    );
  });
  const kept = [...documents.keys()].filter((hash) => (documents.get(hash) ?? 0) >= FEWEST_DOCUMENTS);
  const hashes = Uint32Array.from(kept).sort();
  const counts = [...hashes].flatMap((hash) =>
    [documents, titles, alone].map((count) => countToByte(count.get(hash) ?? 0)),
  );
  return { hashes, counts: Uint8Array.from(counts) };
}

function candidatesOf(text: string): Candidate[] {
  return abstractBlocks(text).flatMap((block) => findCandidates(block.text));
}

function countOnce(counts: Map<number, number>, candidates: readonly Candidate[]): void {
  for (const hash of new Set(candidates.map(({ key }) => hashOf(key)))) counts.set(hash, (counts.get(hash) ?? 0) + 1);
}
