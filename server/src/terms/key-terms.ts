import type { Model } from "../model/model";
import { withoutFragments, withoutMerePieces } from "./fragments";
import { type Ranked, rankTerms } from "./ranking";
import { type Pause, type ReadText, type Survey, surveyText } from "./survey";
import type { KeyTerms, Term } from "./term";
import { relevanceOf } from "./topics";
import { typeOf } from "./types";

export type { ReadPassage } from "./mentions";

/** About half an abstract. */
const FEWEST_WORDS = 80;
const TERMS_PER_PAUSE = 1000;

/** Merges the candidates of the passages into terms, and ranks them. Pinned terms come first. */
export async function findKeyTerms(
  text: ReadText,
  model: Pick<Model, "info" | "embed">,
  pause?: Pause,
): Promise<KeyTerms> {
  const survey = await surveyText(text, model.info, pause);
  const ranked = await rankTerms(survey, text.rules, model, pause);
  const isPinned = ({ term }: Ranked): boolean => term.keys.some((key) => text.rules.pinned.has(key));
  const unpinned = ranked.filter((entry) => !isPinned(entry));
  const ordered = ranked.filter(isPinned).concat(withoutFragments(withoutMerePieces(unpinned, survey.parts)));
  const terms: Term[] = [];
  for (const [i, entry] of ordered.entries()) {
    if (i % TERMS_PER_PAUSE === 0) await pause?.();
    const pinned = isPinned(entry);
    terms.push(
      termOf({ ...entry, score: pinned ? 1 : Math.min(entry.score, terms[i - 1]?.score ?? 1) }, pinned, survey),
    );
  }
  const { words, foreignWords } = survey;
  return {
    terms,
    topics: survey.topics.topics,
    words,
    established: words - foreignWords >= FEWEST_WORDS,
    english: 2 * foreignWords <= words,
  };
}

function termOf({ term, name, score }: Ranked, pinned: boolean, survey: Survey): Term {
  const { key, keys, acronym, mentions } = term;
  return {
    key,
    keys,
    text: name,
    acronym,
    score,
    pinned,
    ...typeOf(mentions),
    relevance: relevanceOf(mentions, survey.topics),
    occurrences: mentions.map(({ block, start, end }) => ({ block, start, end })),
  };
}
