const NAME = /\p{L}(?:[\p{L}\p{N}_+]|[.-](?=[\p{L}\p{N}]))*/gu;

/** Whether some code is a name that this title holds, as `Omniscape` and `omniscape` are in "Omniscape.jl: a tool". */
export function namesIn(title: string): (code: string) => boolean {
  const words = title.replaceAll("\\_", "_").match(NAME) ?? [];
  const names = new Set(words.flatMap((word) => [word, word.split(".")[0]]));
  const first = words.at(0)?.toLowerCase();
  return (code) => names.has(code) || code.toLowerCase() === first || code.toLowerCase() === first?.split(".")[0];
}
