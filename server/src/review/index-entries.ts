import type { Analysis } from "../analysis/analysis";
import type { Pause } from "../analysis/pause";
import { introductionOf, isEmphasised } from "../export/definitions";
import { latexOfTerm } from "../export/latex-text";
import { around, fileText, placeOf } from "../export/source";
import { stemsOf } from "../export/varied";
import type { Paper, Place } from "../markup/paper";
import type { Term } from "../terms/term";
import type { Finding, Fix } from "./hint";

interface Entry extends Place {
  readonly stems: readonly string[];
}

const TOP_TERMS = 500;
/** In characters of source. */
const NEAR = 300;

/** Key terms that are set in italics or bold where they are introduced, and that the index has under no heading. */
export async function missingIndexEntries({ paper, terms }: Analysis, pause: Pause): Promise<Finding[]> {
  if (paper.index.length === 0) return [];
  const entries: Entry[] = [];
  for (const entry of paper.index) {
    entries.push({ ...entry, stems: entry.levels.flatMap(stemsOf) });
    await pause();
  }
  const findings: Finding[] = [];
  for (const term of terms.slice(0, TOP_TERMS)) {
    await pause();
    if ([term.text, term.acronym].some((name) => name && isListed(name, entries))) continue;
    const { occurrence, defines } = introductionOf(term, paper);
    const place = placeOf(occurrence);
    if (!defines || !isEmphasised(occurrence, paper) || isListedNear(term, place, entries)) continue;
    const message = `"${term.text}" is introduced here, but the index has no entry for it.`;
    findings.push({ phrase: term.text, place, message, fixes: addEntry(paper, term, place) });
  }
  return findings;
}

/** In any order of its words: "abelian group" is listed as `group!abelian`. */
function isListed(name: string, entries: readonly Entry[]): boolean {
  const stems = stemsOf(name);
  return entries.some((entry) => stems.every((stem) => entry.stems.includes(stem)));
}

/** The author has indexed this very passage, in slightly other words. */
function isListedNear({ text }: Term, { file, start }: Place, entries: readonly Entry[]): boolean {
  const stems = stemsOf(text);
  return entries
    .filter((entry) => entry.file === file && Math.abs(entry.start - start) < NEAR)
    .some((entry) => 2 * stems.filter((stem) => entry.stems.includes(stem)).length > stems.length);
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
