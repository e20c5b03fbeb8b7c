const BRITISH: readonly (readonly [RegExp, string])[] = [
  [/(?<=..[^aeiou]|.[aeiou][^aeiou])is(?=(?:e|ed|er|ing|able|ation|ational|ability)$)/, "iz"],
  [/(?<=l)ys(?=(?:e|ed|er|ing)$)/, "yz"],
  [/(?<=col|behavi|neighb|fav|flav|lab|tum|vap|harb|hon|hum|od|rum|arm|rig|vig|endeav)our/, "or"],
  [/(?<=cent|met|fib|lit|theat|calib|spect)re$/, "er"],
  [/(?<=cent)red$/, "ered"],
  [/(?<=model|label|signal|travel|cancel|channel|tunnel|level|fuel|counsel)l(?=(?:ed|ing|er|or)$)/, ""],
  [/(?<=analog|catalog|dialog|homolog)ue$/, ""],
  [/(?<=defen|offen|licen)ce$/, "se"],
  [/(?<=program)me$/, ""],
  [/ae(?=m|diatr|sth|tiol)|(?<=pal|arch|gyn)ae(?=o|col)/, "e"],
  [/^oe(?=d|s)|(?<=^f)oe(?=t)|(?<=rrh)oe/, "e"],
  [/sulph/, "sulf"],
  [/^grey/, "gray"],
  [/^ageing$/, "aging"],
  [/^artefact/, "artifact"],
  [/^aluminium$/, "aluminum"],
  [/^judgement/, "judgment"],
];

/** Folds a lower-case singular word towards American spelling. The result is a key to compare, not a word to show. */
export function americanSpelling(word: string): string {
  return BRITISH.reduce((folded, [british, american]) => folded.replace(british, american), word);
}
