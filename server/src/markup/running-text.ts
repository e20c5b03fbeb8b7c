/** What writers type into running text with no markup around it. */

/** A URL, a DOI or an e-mail address, without the punctuation that follows it. */
export const ADDRESS =
  /(?<![\w.+-])(?:(?:(?:https?|ftp|file|s3):\/\/|www\.|(?:doi:|DOI:? ?)?10\.\d{4,9}\/)[^\s<>[\]{}`|]*[^\s<>[\]{}`|.,;:!?)"'*_]|[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+)/u;

/** `[12]`, `[3, 7–9]`. */
export const NUMBERED_CITATION = /\[\s?\d{1,3}(?:\s?[-–,;]{1,2}\s?\d{1,3}){0,30}\s?\]/u;

/** "Figure 1: ", before a caption. */
export const CAPTION_LABEL = /^(?:Fig(?:ure|\.)|Table|Scheme|Listing|Algorithm) ?[A-Z]?\d[\d.]{0,5}\s?[:.]\s+/i;

const KEYWORDS_LABEL = /^(?:key ?words(?: and phrases)?|index terms) ?[:—–] ?/i;
const LONGEST_KEYWORDS_LINE = 500;

/** The keywords of a paragraph such as "Keywords: a, b", or nothing for any other. */
export function keywordsIn(paragraph: string): string[] | undefined {
  const label = KEYWORDS_LABEL.exec(paragraph);
  if (!label || paragraph.length > LONGEST_KEYWORDS_LINE) return undefined;
  return splitKeywords(paragraph.slice(label[0].length));
}

/** Where semicolons part the keywords, a comma belongs to one. */
export function keywordSeparator(list: string): string {
  return /\s?[;·•|]\s?/.exec(list)?.[0] ?? ", ";
}

export function splitKeywords(list: string): string[] {
  return list
    .replace(/\.\s*$/, "")
    .split(keywordSeparator(list).trim())
    .map((keyword) => keyword.trim())
    .filter((keyword) => keyword !== "");
}

/** A list with the separator of the `present` one. */
export function joinKeywords(keywords: readonly string[], present: string): string {
  const separator = keywordSeparator(present);
  return keywords.join(separator === ", " && keywords.some((keyword) => keyword.includes(",")) ? "; " : separator);
}
