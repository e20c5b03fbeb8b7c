import { wordSet } from "./function-words";
import { phraseKey } from "./key";

/** Words that say how a thing stands in the paper, not what it is: no candidate starts with one. */
export const VAGUE_OPENERS = wordSet(`
  aforementioned additional based called certain considered corresponding described desired different discussed earlier
  existing following former given including interesting latter less make makes making many mentioned more novel numerous
  obtained other own particular possible presented previous previously proposed provided providing recent recently related
  remaining respective resulting same see several shown so-called use used uses using various`);

/** The parts of any paper, and the people around it. */
const FURNITURE = `abstract acknowledgement appendix article author background chapter claim conclusion contribution
  corollary definition discussion eq eqn equation example exercise fig figure footnote introduction lemma manuscript
  method note overview page panel paper paragraph proof proposition reader ref reference remark result sec section study
  subsection summary tab table theorem thesis work`;

const NUMBERED = new RegExp(
  `^(?:(?:supplementary )?(?:${FURNITURE.split(/\s+/).join("|")}|algorithm|step|case|listing|line)s?) (?:\\p{N}|[a-z]$|[a-z]\\.?\\p{N}|[ivx]+$)`,
  "iu",
);

const STOCK_PHRASES = new Set(
  [
    ...FURNITURE.split(/\s+/),
    ...`prior work, future work, further work, present work, current work, present study, current study, present paper,
    next section, last section, main result, main contribution, statement of need, other hand, left-hand side,
    right-hand side, wide range, large number, small number, special case, first time, point of view, state of the art,
    supplementary material, supplementary information, future direction, concluding remark, new method, new approach,
    left panel, right panel, top panel, bottom panel, solid line, dashed line, dotted line, materials and methods,
    approach, case, fact, number, order, thing, way, term, instance, addition, detail, need, statement, one, hand, use`.split(
      ",",
    ),
  ].map(phraseKey),
);

/** Whether a phrase belongs to the writing of papers in general, as "future work" and "Figure 2" do. */
export function isRhetoric(text: string, key: string): boolean {
  return STOCK_PHRASES.has(key) || NUMBERED.test(text);
}
