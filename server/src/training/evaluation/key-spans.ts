import { sourceSpan, type Span } from "../../markup/block";
import { FACT } from "../../model/reading";
import { fact, mentionsOf, type ReadPassage } from "../../terms/mentions";
import { withoutOverlaps } from "./noun-chunks";

/** The spans that the default head takes for keyphrases. */
export function keySpans(passages: readonly ReadPassage[]): Span[] {
  const mentions = passages.flatMap((passage) => mentionsOf(passage, 0));
  const bestFirst = mentions.sort((a, b) => fact(b, FACT.keyness) - fact(a, FACT.keyness));
  return withoutOverlaps(bestFirst.map((mention) => sourceSpan(mention.block, mention)));
}
