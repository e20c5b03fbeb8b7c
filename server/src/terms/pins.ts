import type { PassageText } from "../model/model";
import { PhraseMatcher } from "../phrases/matcher";
import type { Passage } from "../phrases/passages";
import type { TermRules } from "./term";

/** What to ask the model. Each passage is told only of the pins that it holds, so a new pin leaves the others cached. */
export function passageTexts(passages: readonly Passage[], { pinned, merged }: TermRules): PassageText[] {
  const matcher = new PhraseMatcher([...pinned, ...merged.keys()]);
  return passages.map(({ text }) => ({ text, pins: [...new Set(matcher.find(text).map(({ key }) => key))].sort() }));
}
