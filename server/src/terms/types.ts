import { TERM_TYPES } from "../model/model";
import { FACT } from "../model/reading";
import { fact, type Mention } from "./mentions";
import type { Term } from "./term";

/** The mean confidence, over all of a term's uses, above which a hover shows its type. */
const SURE = 0.6;

/** The type that the tagger gave a term's uses most confidently in all. */
export function typeOf(mentions: readonly Mention[]): Pick<Term, "type" | "typeIsSure"> {
  const votes = TERM_TYPES.map(() => 0);
  let whole = 0;
  for (const mention of mentions) {
    const type = fact(mention, FACT.type);
    if (type >= 0) votes[type] += fact(mention, FACT.typeConfidence);
    if (type >= 0 || fact(mention, FACT.endsChunk)) whole++;
  }
  const most = Math.max(...votes);
  return most > 0 ? { type: TERM_TYPES[votes.indexOf(most)], typeIsSure: most / whole >= SURE } : { typeIsSure: false };
}
