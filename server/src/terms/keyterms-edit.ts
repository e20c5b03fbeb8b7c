import type { Span } from "../markup/block";
import { phraseKey } from "../phrases/key";
import { formatRule, parseKeyterms, type Rule, type RuleLine } from "./keyterms";

/** A change to a `.keyterms` file. It touches one rule, so comments, order and line ends stay as the writer left them. */
export interface RuleEdit extends Span {
  readonly text: string;
}

/** Puts a rule in force. It takes the place of the last line that says the opposite, or else goes at the end. */
export function addRule(text: string, rule: Rule): RuleEdit[] {
  const last = parseKeyterms(text).rules.findLast((line) => subjectOf(line.rule) === subjectOf(rule));
  if (last) return meaningOf(last.rule) === meaningOf(rule) ? [] : [{ ...spanOf(last), text: formatRule(rule) }];
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const opening = /(?:^|[\r\n])$/.test(text) ? "" : lineEnd;
  return [{ start: text.length, end: text.length, text: opening + formatRule(rule) + lineEnd }];
}

/** Takes out the pins of the phrases with these keys. A comment beside one stays. */
export function removePins(text: string, keys: ReadonlySet<string>): RuleEdit[] {
  return parseKeyterms(text)
    .rules.filter(({ rule }) => rule.verb === "pin" && keys.has(phraseKey(rule.phrase)))
    .map(({ start, end }) => {
      const after = /^[^\S\r\n]*(?:\r\n?|\n)?/.exec(text.slice(end))?.[0] ?? "";
      const indent = /[ \t]*$/.exec(text.slice(0, start))?.[0] ?? "";
      return { start: start - indent.length, end: end + after.length, text: "" };
    });
}

/** The edits must be in order, and must not overlap. */
export function applyEdits(text: string, edits: readonly RuleEdit[]): string {
  return edits.reduceRight((edited, edit) => edited.slice(0, edit.start) + edit.text + edited.slice(edit.end), text);
}

/** Two rules with one subject are the same rule, or overrule each other. */
function subjectOf(rule: Rule): string {
  if (rule.verb === "merge") return `=${rule.names.map(phraseKey).sort().join("=")}`;
  return `${rule.verb === "dismiss" ? rule.kind : ""}:${phraseKey(rule.phrase ?? "")}`;
}

function meaningOf(rule: Rule): string {
  return rule.verb === "merge" ? rule.names[0] : rule.verb;
}

function spanOf({ start, end }: RuleLine): Span {
  return { start, end };
}
