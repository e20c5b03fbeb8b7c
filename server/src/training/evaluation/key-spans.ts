import { sourceSpan, type Span } from "../../markup/block";
import { FACT } from "../../model/reading";
import { fact, type Mention, mentionsOf, type ReadPassage } from "../../terms/mentions";
import { withoutOverlaps } from "./noun-chunks";

/** Chosen on the development sets of SciERC and SemEval-2017, as is the preference for long phrases. */
const LEAST_KEYNESS = 0.02;

/** The spans that the default head takes for keyphrases. */
export function keySpans(passages: readonly ReadPassage[]): Span[] {
  const merit = (mention: Mention): number => Math.log(fact(mention, FACT.keyness)) + fact(mention, FACT.length);
  const bestFirst = passages
    .flatMap((passage) => mentionsOf(passage, 0))
    .sort((a, b) => merit(b) - merit(a))
    .map((mention) => ({ ...sourceSpan(mention.block, mention), keyness: fact(mention, FACT.keyness) }));
  return withoutOverlaps(bestFirst).filter(({ keyness }) => keyness >= LEAST_KEYNESS);
}
