import { sigmoid } from "../model/matrix";
import type { Model } from "../model/model";
import { forestLogit, type Ranker } from "../model/ranker";
import { backdropOf, featuresOf } from "./features";
import { nameOf } from "./naming";
import { nearnessOf } from "./nearness";
import type { Pause, Survey } from "./survey";
import type { TermRules } from "./term";
import type { Variants } from "./variants";

export interface Ranked {
  readonly term: Variants;
  readonly name: string;
  readonly score: number;
}

/** How many terms are encoded on their own. */
export const SHORTLIST = 40;
const TERMS_PER_PAUSE = 200;

/** Every term by the coarse forest, best first. */
export async function rankCoarsely(
  survey: Survey,
  rules: TermRules,
  { lexicon, coarse }: Omit<Ranker, "fine">,
  pause?: Pause,
): Promise<{ ranked: Ranked[]; featuresOf: (term: Variants) => number[] }> {
  const backdrop = backdropOf(survey, lexicon);
  const ranked: Ranked[] = [];
  for (const [i, term] of survey.terms.entries()) {
    if (i % TERMS_PER_PAUSE === 0) await pause?.();
    ranked.push({ term, name: nameOf(term, rules), score: sigmoid(forestLogit(coarse, featuresOf(term, backdrop))) });
  }
  return { ranked: ranked.sort(byScore), featuresOf: (term) => featuresOf(term, backdrop) };
}

/** Every term, best first: the shortlist in the fine forest's order, then the rest. */
export async function rankTerms(
  survey: Survey,
  rules: TermRules,
  model: Pick<Model, "info" | "embed">,
  pause?: Pause,
): Promise<Ranked[]> {
  const { ranker } = model.info;
  const { ranked, featuresOf } = await rankCoarsely(survey, rules, ranker, pause);
  const shortlist = ranked.slice(0, SHORTLIST);
  const names = shortlist.map(({ name }) => name);
  const nearness = await nearnessOf(names, survey.blocks, model);
  const rescored = shortlist.map((entry, i) => ({
    ...entry,
    score: sigmoid(forestLogit(ranker.fine, [...featuresOf(entry.term), ...nearness[i]])),
  }));
  return rescored.sort(byScore).concat(ranked.slice(SHORTLIST));
}

export function byScore(a: { readonly score: number }, b: { readonly score: number }): number {
  return b.score - a.score;
}
