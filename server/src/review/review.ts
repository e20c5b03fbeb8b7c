import type { Analysis } from "../analysis/analysis";
import { pauseUntilAborted } from "../analysis/pause";
import { dismissalKey, HINT_KINDS, type HintKind } from "../terms/keyterms";
import { missingFromAbstract } from "./abstract";
import { acronymConflicts } from "./acronym-conflicts";
import { acronymsBeforeDefinition } from "./acronym-order";
import type { Check, Hint } from "./hint";
import { missingIndexEntries } from "./index-entries";
import { unusedKeywords } from "./keywords";
import { spellings } from "./spelling";

const CHECKS: Readonly<Record<HintKind, Check>> = {
  "missing-from-abstract": missingFromAbstract,
  "acronym-before-definition": acronymsBeforeDefinition,
  "acronym-conflict": acronymConflicts,
  spelling: spellings,
  "missing-index-entry": missingIndexEntries,
  "unused-keyword": unusedKeywords,
};

/** A keyword that the text never uses is often meant: it names the field. */
export const DEFAULT_HINT_KINDS = HINT_KINDS.filter((kind) => kind !== "unused-keyword");

/** The hints on a whole work that `.keyterms` has not dismissed, by file and then by place. */
export async function reviewHints(
  analysis: Analysis,
  kinds: readonly HintKind[] = DEFAULT_HINT_KINDS,
  signal?: AbortSignal,
): Promise<Hint[]> {
  if (!analysis.established || !analysis.english) return [];
  const { dismissed } = analysis.keyterms.rules;
  const pause = pauseUntilAborted(signal);
  const hints: Hint[] = [];
  for (const kind of kinds.filter((each) => !dismissed.has(dismissalKey(each)))) {
    await pause();
    for (const finding of await CHECKS[kind](analysis, pause)) {
      if (!dismissed.has(dismissalKey(kind, finding.phrase))) hints.push({ kind, ...finding });
    }
  }
  const files = analysis.paper.files.map(({ uri }) => uri);
  return hints.sort(({ place: a }, { place: b }) => files.indexOf(a.file) - files.indexOf(b.file) || a.start - b.start);
}
