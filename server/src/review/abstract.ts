import type { Analysis } from "../analysis/analysis";
import { introductionOf } from "../export/definitions";
import { placeOf } from "../export/source";
import { stemsOf, variedTerms } from "../export/varied";
import type { Block } from "../markup/block";
import { countWords } from "../phrases/words";
import type { Term } from "../terms/term";
import type { Finding } from "./hint";

const TOP_TERMS = 5;
/** Fewer words are an abstract that is yet to be written. */
const SHORTEST_ABSTRACT = 30;
const FEWEST_USES = 8;
/** One use in this many words, or more. */
const WIDEST_SPACING = 500;

/** Top terms that the body leans on, and that the title and abstract say in no form. */
export function missingFromAbstract({ paper, terms, words }: Analysis): Finding[] {
  const abstract = abstractOf(paper.blocks);
  if (countWords(abstract.map(({ text }) => text).join(" ")) < SHORTEST_ABSTRACT) return [];
  const opening = [...paper.blocks.filter(({ role }) => role === "title"), ...abstract];
  const said = new Set(opening.flatMap(({ text }) => stemsOf(text)));
  const fewest = Math.max(FEWEST_USES, words / WIDEST_SPACING);
  const missing = terms
    .slice(0, TOP_TERMS)
    .filter((term) => term.occurrences.length >= fewest && !isSaid(term, opening, said));
  return variedTerms(missing, TOP_TERMS).map((term) => ({
    phrase: term.text,
    place: placeOf(introductionOf(term, paper).occurrence),
    message: `"${term.text}" is a top term, used ${term.occurrences.length} times, but the title and abstract never mention it.`,
    related: [{ place: placeOf({ block: abstract[0], start: 0, end: 1 }), message: "The abstract" }],
  }));
}

/** The first paragraph of an introduction stands in for a missing abstract in ranking, but owes no summary. */
function abstractOf(blocks: readonly Block[]): Block[] {
  const first = blocks.findIndex(({ role }) => role === "abstract");
  const heading = blocks.slice(0, first).findLast(({ role }) => role === "heading");
  return heading && !/abstract|summary/i.test(heading.text) ? [] : blocks.filter(({ role }) => role === "abstract");
}

/** An abstract may put it in other words: "conformal prediction" and "intervals" cover "prediction interval". */
function isSaid({ text, acronym, occurrences }: Term, opening: readonly Block[], said: ReadonlySet<string>): boolean {
  if (occurrences.some(({ block }) => opening.includes(block))) return true;
  return [text, acronym ?? text].some((name) => {
    const stems = stemsOf(name);
    return 2 * stems.filter((stem) => said.has(stem)).length >= stems.length;
  });
}
