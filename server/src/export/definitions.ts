import type { Paper } from "../markup/paper";
import type { Occurrence, Term } from "../terms/term";
import { plainText, sentencePieces } from "./sentence";
import { around, fileText, placeOf } from "./source";

export interface Introduction {
  readonly occurrence: Occurrence;
  /** The sentence that holds it, as plain text. */
  readonly sentence: string;
  /** False where no sentence defines the term, and this is only its first use. */
  readonly defines: boolean;
}

const ARTICLE = "(?:(?:an?|the) )?";
const QUOTE = `["“”'‘’]?`;
/** A symbol, a citation or a short form may stand between a term and its verb. */
const ASIDES = String.raw`${QUOTE}(?: ?\uFFFC| \([^()]{1,40}\)){0,2}`;

const SUBJECT = new RegExp(`(?:^|[.?!:;,] |(?:recall|note|say) that )${ARTICLE}${QUOTE}$`, "i");
const DEFINING_VERB = new RegExp(
  `^${ASIDES},? (?:(?:is|are|can be) (?:\\w+ly |then )?defined (?:as|by|to be)|refers? to|denotes?|stands for)\\b`,
);
const COPULA = new RegExp(`^${ASIDES} (?:(?:is|are) (?:an?|the)|consists? of|describes?|measures) (?!same|only|most)`);
const APPOSITION = new RegExp(`^${ASIDES}(?:, (?:an?|which (?:is|are) (?:an?|the)|i\\.e\\.,?|that is,)|: an?) `);
const NAMING = new RegExp(
  `\\b(?:(?<!so[- ])called|termed|named|dubbed|coined|known as|referred to as|said to be|we (?:\\w+ )?(?:call|term|name) (?:\\S+ ){0,4}?|refer to (?:\\S+ ){1,4}as|define) ?${ARTICLE}${QUOTE}$`,
  "i",
);
const PRESENTING = new RegExp(`\\b(?:introduces?|presents?|proposes?|developed|so[- ]called) ${ARTICLE}${QUOTE}$`, "i");
/** What follows is no noun, so the term is the whole of its phrase. */
const PHRASE_END =
  /^["”'’]?(?:$|[.,;:)]| [(\uFFFC]| (?:and|are|as|at|between|by|for|from|if|in|is|of|on|or|that|to|when|where|which|with)\b)/;
const EMPHASIS_OPENS = /(?:\\(?:emph|textit|textbf|define|dfn|term)\{|\{\\(?:em|it|bf) |(?<![\w*])[*_]{1,3})$/;
const EMPHASIS_CLOSES = /^(?:\}|[*_])/;

const ENOUGH = 2;

/** The sentence that reads most like a term's definition, or else its first use in running text. */
export function introductionOf(term: Term, paper: Paper): Introduction {
  const running = term.occurrences.filter(({ block }) => block.role !== "title" && block.role !== "heading");
  let best: { occurrence: Occurrence; weight: number } | undefined;
  running.forEach((occurrence, earlierUses) => {
    const evidence = definingEvidence(occurrence, term, paper);
    // Writers define a term before they lean on it: after many uses, "X is a ..." is a claim about it.
    const weight = evidence - Math.log10(1 + earlierUses) / 2;
    if (evidence >= ENOUGH && weight > (best?.weight ?? ENOUGH - 0.6)) best = { occurrence, weight };
  });
  const occurrence =
    best?.occurrence ?? running.find(({ block }) => block.role !== "caption") ?? running[0] ?? term.occurrences[0];
  return { occurrence, sentence: plainText(sentencePieces(paper, occurrence)), defines: best !== undefined };
}

function definingEvidence(occurrence: Occurrence, term: Term, paper: Paper): number {
  const { before, after } = around(occurrence.block.text, occurrence);
  const isSubject = SUBJECT.test(before);
  let evidence = 0;
  if (isSubject && DEFINING_VERB.test(after)) evidence = 3.5;
  else if (endsPhrase(occurrence) && NAMING.test(before)) evidence = 3;
  else if (isSubject && COPULA.test(after)) evidence = 2.5;
  else if (endsPhrase(occurrence) && PRESENTING.test(before)) evidence = APPOSITION.test(after) ? 3 : 1.5;
  if (term.acronym && after.startsWith(` (${term.acronym}`)) evidence = Math.max(ENOUGH, evidence + 0.5);
  return isEmphasised(occurrence, paper) ? evidence + 1.5 : evidence;
}

/** Whether a use stands as a noun, and is no part of a longer name. */
export function endsPhrase(occurrence: Occurrence): boolean {
  return PHRASE_END.test(around(occurrence.block.text, occurrence).after);
}

/** Whether the term, and no more than the term, is set in italics or bold, as a new term is. */
export function isEmphasised(occurrence: Occurrence, paper: Paper): boolean {
  const place = placeOf(occurrence);
  const { before, after } = around(fileText(paper, place.file), place);
  return EMPHASIS_CLOSES.test(after) && EMPHASIS_OPENS.test(before);
}
