import type { Span } from "../markup/block";
import { phraseKey } from "../phrases/key";

/** The review hints, by the names that `.keyterms` files hold. Files outlive releases: never rename one. */
export const HINT_KINDS = [
  "missing-from-abstract",
  "acronym-before-definition",
  "acronym-conflict",
  "spelling",
  "missing-index-entry",
  "unused-keyword",
] as const;
export type HintKind = (typeof HINT_KINDS)[number];

/** What one line of a `.keyterms` file asks for. A dismissal with no phrase silences its whole kind. */
export type Rule =
  | { readonly verb: "pin" | "ignore"; readonly phrase: string }
  | { readonly verb: "merge"; readonly names: readonly string[] }
  | { readonly verb: "dismiss"; readonly kind: HintKind; readonly phrase?: string };

/** The span leaves out the line's comment and the space around it. `line` counts from 1. */
interface Located extends Span {
  readonly line: number;
}
export type RuleLine = Located & { readonly rule: Rule };
export type BadLine = Located & { readonly message: string };

export interface Keyterms {
  readonly rules: readonly RuleLine[];
  readonly problems: readonly BadLine[];
}

const LINE = /([^\r\n]*)(?:\r\n?|\n|$)/g;
/** A `#` inside a phrase, as in "C# compiler", begins no comment. */
const COMMENT = /^\s*#|\s#(?:\s|$)/;
const CONFLICT_MARKER = /^(?:<{7}|={7}|>{7}|\|{7})/;
const LONGEST_PHRASE = 200;

/** Each line stands alone, so a bad one leaves the others in force. */
export function parseKeyterms(text: string): Keyterms {
  const rules: RuleLine[] = [];
  const problems: BadLine[] = [];
  let line = 0;
  for (const { 1: whole, index } of text.matchAll(LINE)) {
    line++;
    const uncommented = whole.slice(0, COMMENT.exec(whole)?.index).trimEnd();
    const content = uncommented.trimStart();
    if (content === "") continue;
    const end = index + uncommented.length;
    const place = { line, start: end - content.length, end };
    const rule = parseRule(content);
    if (typeof rule === "string") problems.push({ ...place, message: rule });
    else rules.push({ ...place, rule });
  }
  return { rules, problems };
}

/** The rule, or what is wrong with the line. */
function parseRule(content: string): Rule | string {
  if (CONFLICT_MARKER.test(content)) return "This is a merge conflict marker: delete it, and keep both sides.";
  if (content.startsWith("@")) return "A line that begins with @ is kept for later versions. Write \\@ to pin it.";
  if (content.startsWith("~")) return parseDismissal(content.slice(1));
  const ignored = content.startsWith("!");
  const names = namesOf(ignored ? content.slice(1) : content);
  if (ignored && names.length > 1) return "A line can ignore or merge, not both. Write \\= for an = in a phrase.";
  if (names.includes("")) return ignored ? "A phrase must follow the !." : "A name must stand on each side of an =.";
  const fault = names.map(faultOf).find((message) => message !== undefined);
  if (fault) return fault;
  return names.length > 1 ? { verb: "merge", names } : { verb: ignored ? "ignore" : "pin", phrase: names[0] };
}

function parseDismissal(content: string): Rule | string {
  const [name, ...rest] = content.split(":");
  const kind = HINT_KINDS.find((known) => known === name.trim().toLowerCase());
  if (!kind) return `A hint's name must follow the ~: one of ${HINT_KINDS.join(", ")}.`;
  if (rest.length === 0) return { verb: "dismiss", kind };
  const phrase = namesOf(rest.join(":")).join("=");
  return faultOf(phrase) ?? { verb: "dismiss", kind, phrase };
}

/** Splits at each `=` and removes the escapes. */
function namesOf(content: string): string[] {
  const names = [""];
  for (const { 0: piece, 1: escaped } of content.matchAll(/\\([\\#!=~@])|=|\\|[^\\=]+/g)) {
    if (piece === "=") names.push("");
    else names[names.length - 1] += escaped ?? piece;
  }
  return names.map(tidyPhrase);
}

export function tidyPhrase(phrase: string): string {
  return phrase.normalize().replace(/\s+/g, " ").trim();
}

/** Why a phrase could never be a term, if so. */
export function faultOf(phrase: string): string | undefined {
  if (phrase.length > LONGEST_PHRASE) return `A phrase may have at most ${LONGEST_PHRASE} characters.`;
  if (!/[\p{L}\p{N}]/u.test(phrase)) return "A phrase needs a letter or a digit.";
  if (/\\\p{L}|\$.*\$/u.test(phrase)) return "Write the phrase as it prints, without LaTeX: n-type for $n$-type.";
  return undefined;
}

/** The line that `parseKeyterms` reads back as this rule. */
export function formatRule(rule: Rule): string {
  switch (rule.verb) {
    case "pin":
      return escaped(rule.phrase);
    case "ignore":
      return `!${escaped(rule.phrase)}`;
    case "merge":
      return rule.names.map(escaped).join(" = ");
    case "dismiss":
      return rule.phrase === undefined ? `~${rule.kind}` : `~${rule.kind}: ${escaped(rule.phrase)}`;
  }
}

function escaped(phrase: string): string {
  return tidyPhrase(phrase).replace(/[\\=]|^[#!~@]|(?<= )#/g, "\\$&");
}

/** What a dismissal and the hints that it silences share. */
export function dismissalKey(kind: HintKind, phrase?: string): string {
  return `${kind}:${phraseKey(phrase ?? "")}`;
}
