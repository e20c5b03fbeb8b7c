const WORD = /\p{L}(?:[\p{L}\p{N}_+]|[.-](?=[\p{L}\p{N}]))*/gu;
const AFTER_A_NAME = /^(?:`|[*_]*(?::| [-–—]| (?:package|library|toolbox|toolkit|framework|software|module)))/i;

/**
 * Whether some code is a name that this title holds, as `Omniscape` and `omniscape` are in "Omniscape.jl: a tool".
 * A plain word is a name only where the title uses it as one: the class `river` is not the title's "river".
 */
export function namesIn(source: string): (code: string) => boolean {
  const title = source.replaceAll("\\_", "_");
  const names = Array.from(title.matchAll(WORD))
    .filter(
      ({ 0: word, index }, i) => i === 0 || /\P{Ll}/u.test(word) || AFTER_A_NAME.test(title.slice(index + word.length)),
    )
    .flatMap(([word]) => [word, word.split(".")[0]]);
  const first = names.slice(0, 2).map((name) => name.toLowerCase());
  return (code) => names.includes(code) || first.includes(code.toLowerCase());
}
