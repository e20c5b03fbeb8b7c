import { FACT } from "../model/reading";
import { CLASSES } from "../phrases/units";
import { fact, keyOf, type Mention, textOf } from "./mentions";
import type { TermRules } from "./term";
import type { Variants } from "./variants";

/** The form that the author mostly writes in running text. A merged term has the name that `.keyterms` gives it. */
export function nameOf({ key, mentions, name }: Variants, rules: TermRules): string {
  if (name !== undefined && rules.merged.has(key)) return name;
  const votes = new Map<string, number>();
  for (const mention of mentions) {
    if (keyOf(mention) !== key) continue;
    const form = formOf(mention);
    votes.set(form, (votes.get(form) ?? 0) + trustOf(mention, form));
  }
  let best = name ?? "";
  for (const [form, count] of votes) if (count > (votes.get(best) ?? 0)) best = form;
  return best;
}

/** A common word has its capital only from opening the sentence. */
function formOf(mention: Mention): string {
  const text = textOf(mention);
  if (!opensSentence(mention) || CLASSES[fact(mention, FACT.firstClass)] === "name") return text;
  const isCommon = /^\p{Lu}\p{Ll}[^\p{Lu}]*$/u.test(text) && !/^\S+(?:ian|ean|['’]s) /.test(text);
  return isCommon ? text[0].toLowerCase() + text.slice(1) : text;
}

/** Titles, headings and the starts of sentences have capitals of their own, and so have acronyms' definitions. */
function trustOf(mention: Mention, form: string): number {
  const { role } = mention.block;
  if (role === "title" || role === "heading") return 0.01;
  if (opensSentence(mention)) return 0.1;
  return /^\p{Lu}\S* \p{Lu}\p{Ll}/u.test(form) ? 0.3 : 1;
}

export function opensSentence({ block: { text }, start }: Mention): boolean {
  return start === 0 || (text[start - 1] === " " && ".?!:".includes(text[start - 2]));
}
