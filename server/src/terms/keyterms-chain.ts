import { URI, Utils } from "vscode-uri";
import type { Files } from "../markup/paper";
import { Refusal } from "../markup/refusal";
import { phraseKey } from "../phrases/key";
import { dismissalKey, parseKeyterms, type Rule } from "./keyterms";
import type { TermRules } from "./term";

export const KEYTERMS_NAME = ".keyterms";

export interface KeytermsRules extends TermRules {
  /** The `dismissalKey` of each dismissal. */
  readonly dismissed: ReadonlySet<string>;
}

/** The `.keyterms` files that govern a paper. */
export interface KeytermsChain {
  /** Those that exist, nearest last. */
  readonly files: readonly { readonly uri: string; readonly text: string }[];
  readonly rules: KeytermsRules;
  /** A line for each bad line or unreadable file. They name the file and never quote it. */
  readonly notes: readonly string[];
}

/** Where a `.keyterms` file could govern this paper, nearest last. An untitled paper is in no folder. */
export function keytermsPlaces(root: string): string[] {
  let folder = URI.parse(root).with({ query: "", fragment: "" });
  const places: string[] = [];
  while (folder.scheme !== "untitled" && folder.path.startsWith("/") && folder.path !== "/") {
    folder = Utils.dirname(folder);
    places.unshift(Utils.joinPath(folder, KEYTERMS_NAME).toString());
  }
  return places;
}

export function readKeyterms(root: string, disk: Pick<Files, "read">): KeytermsChain {
  const files: { uri: string; text: string }[] = [];
  const notes: string[] = [];
  for (const uri of keytermsPlaces(root)) {
    try {
      const text = disk.read(uri);
      if (text !== undefined) files.push({ uri, text });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notes.push(error.message);
    }
  }
  const rules = files.flatMap(({ uri, text }) => {
    const { rules: lines, problems } = parseKeyterms(text);
    for (const { line, message } of problems) notes.push(`${URI.parse(uri).fsPath}:${line}: ${message}`);
    return lines.map(({ rule }) => rule);
  });
  return { files, rules: resolveRules(rules), notes };
}

/** A later rule overrules an earlier one. Pinning or ignoring one name of a merged term covers its other names. */
export function resolveRules(rules: readonly Rule[]): KeytermsRules {
  const groups = mergeGroups(rules);
  const [pinned, ignored, dismissed] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const rule of rules) {
    if (rule.verb === "dismiss") dismissed.add(dismissalKey(rule.kind, rule.phrase));
    if (rule.verb !== "pin" && rule.verb !== "ignore") continue;
    const [granted, revoked] = rule.verb === "pin" ? [pinned, ignored] : [ignored, pinned];
    const named = phraseKey(rule.phrase);
    for (const key of groups.get(named)?.keys ?? [named]) {
      granted.add(key);
      revoked.delete(key);
    }
  }
  return { pinned, ignored, dismissed, merged: new Map([...groups].map(([key, { name }]) => [key, name])) };
}

interface Group {
  readonly name: string;
  readonly keys: ReadonlySet<string>;
}

/** Lines that share a name make one term, shown under the first name of the last of them. */
function mergeGroups(rules: readonly Rule[]): Map<string, Group> {
  const groups = new Map<string, Group>();
  for (const rule of rules) {
    if (rule.verb !== "merge") continue;
    const keys = new Set(rule.names.map(phraseKey).flatMap((key) => [...(groups.get(key)?.keys ?? [key])]));
    const group = { name: rule.names[0], keys };
    for (const key of keys) groups.set(key, group);
  }
  return groups;
}
