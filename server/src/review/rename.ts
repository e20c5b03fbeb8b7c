import { keywordsEdit } from "../export/keywords";
import { inPlural, inSingular, isPlural } from "../export/number";
import type { Paper } from "../markup/paper";
import { Refusal } from "../markup/refusal";
import { phraseKey } from "../phrases/key";
import { faultOf, tidyPhrase } from "../terms/keyterms";
import { textOf } from "../terms/mentions";
import type { Occurrence } from "../terms/term";
import { withCapitalsOf } from "./capitals";
import type { Edit } from "./hint";
import { reword } from "./rewording";

export interface Renaming {
  readonly edits: readonly Edit[];
  /** The uses that only the writer can change. */
  readonly spared: readonly Occurrence[];
}

/** Makes each use of `oldName` read as `newName`, in the number and with the capitals that it had. */
export function rename(paper: Paper, uses: readonly Occurrence[], oldName: string, newName: string): Renaming {
  const name = tidyPhrase(newName);
  const fault = faultOf(name);
  if (fault) throw new Refusal(fault);
  // A term such as "molecular dynamics" only looks plural.
  const hasSingular = uses.some((use) => !isPlural(textOf(use)));
  const singular = isPlural(oldName) ? inSingular(name) : name;
  const inNumberOf = (old: string): string => (hasSingular ? (isPlural(old) ? inPlural(name) : singular) : name);

  const edits: Edit[] = [];
  const spared: Occurrence[] = [];
  for (const use of uses) {
    const made = reword(paper, use, withCapitalsOf(use, oldName, withHyphensOf(use, oldName, inNumberOf(textOf(use)))));
    if (made) edits.push(...made);
    else spared.push(use);
  }
  return { edits: withoutOverlaps([...edits, ...keywordEdits(paper, oldName, inNumberOf)]), spared };
}

/** A "heat-flux sensor" becomes an "energy-current sensor". */
function withHyphensOf(use: Occurrence, oldName: string, name: string): string {
  return oldName.includes(" ") && /^\S+-\S+$/.test(textOf(use)) ? name.replaceAll(" ", "-") : name;
}

function keywordEdits(paper: Paper, oldName: string, inNumberOf: (old: string) => string): Edit[] {
  const key = phraseKey(oldName);
  if (!paper.keywords.some((keyword) => phraseKey(keyword) === key)) return [];
  const keywords = paper.keywords.map((keyword) => (phraseKey(keyword) === key ? inNumberOf(keyword) : keyword));
  return [keywordsEdit(paper, keywords)];
}

/** A file that is included twice has each of its uses twice. */
function withoutOverlaps(edits: readonly Edit[]): Edit[] {
  const kept: Edit[] = [];
  for (const edit of edits.toSorted((a, b) => a.file.localeCompare(b.file) || a.start - b.start)) {
    const last = kept.at(-1);
    if (last?.file !== edit.file || last.end <= edit.start) kept.push(edit);
  }
  return kept;
}
