import type { Analysis } from "../analysis/analysis";
import { introductionOf, isEmphasised } from "../export/definitions";
import { latexOfTerm } from "../export/latex-text";
import { around, fileText, placeOf } from "../export/source";
import { stemsOf } from "../export/varied";
import type { Paper, Place } from "../markup/paper";
import type { Term } from "../terms/term";
import type { Finding, Fix } from "./hint";

const TOP_TERMS = 300;

/** Key terms that are introduced, in italics or in a defining sentence, and that the index has under no heading. */
export function missingIndexEntries({ paper, terms }: Analysis): Finding[] {
  if (paper.index.length === 0) return [];
  const entries = paper.index.map(({ levels }) => new Set(levels.flatMap(stemsOf)));
  const isListed = (name: string): boolean => {
    const stems = stemsOf(name);
    return entries.some((entry) => stems.every((stem) => entry.has(stem)));
  };
  return terms.slice(0, TOP_TERMS).flatMap((term) => {
    if (isListed(term.text) || (term.acronym && isListed(term.acronym))) return [];
    const { occurrence, defines } = introductionOf(term, paper);
    if (!defines && !isEmphasised(occurrence, paper)) return [];
    const place = placeOf(occurrence);
    const message = `"${term.text}" is introduced here, but the index has no entry for it.`;
    return [{ phrase: term.text, place, message, fixes: addEntry(paper, term, place) }];
  });
}

function addEntry(paper: Paper, term: Term, place: Place): Fix[] {
  const source = latexOfTerm(term, paper);
  // Makeindex gives a meaning of its own to some signs, and sorts by the source.
  if (/[!@|"]/.test(source + term.text)) return [];
  const entry = source === term.text ? source : `${term.text.normalize("NFKD").replace(/[^\w -]/g, "")}@${source}`;
  // Inside an argument, as in \emph{term}, the entry would be expanded and sorted apart from its like.
  const end = place.end + (around(fileText(paper, place.file), place).after.startsWith("}") ? 1 : 0);
  const text = `\\index{${entry}}`;
  return [{ title: `Add ${text}`, edits: [{ file: place.file, start: end, end, text }] }];
}
