import * as z from "zod";
import {
  DEFAULT_SETTINGS,
  DEVICES,
  FREQUENCIES,
  HIGHLIGHT_STYLES,
  MOST_MARKED_TERMS,
  SCOPES,
  type Settings,
  SETTINGS_SECTION,
} from "./protocol";

interface Rule<Value> {
  readonly schema: z.ZodType<Value>;
  /** Completes "must be". */
  readonly expected: string;
}

function oneOf<const Value extends string>(values: readonly [Value, ...Value[]]): Rule<Value> {
  return { schema: z.enum(values), expected: `one of ${values.join(", ")}` };
}

const SWITCH: Rule<boolean> = { schema: z.boolean(), expected: "true or false" };

const RULES: { readonly [Name in keyof Settings]: Rule<Settings[Name]> } = {
  "highlight.style": oneOf(HIGHLIGHT_STYLES),
  "highlight.terms": {
    schema: z.int().min(0).max(MOST_MARKED_TERMS),
    expected: `a whole number from 0 to ${MOST_MARKED_TERMS}`,
  },
  "highlight.frequency": oneOf(FREQUENCIES),
  scope: oneOf(SCOPES),
  exclude: { schema: z.array(z.string().min(1).max(1000)), expected: "a list of globs" },
  model: { schema: z.string(), expected: "the path of a folder" },
  device: oneOf(DEVICES),
  "cache.enabled": SWITCH,
  "latex.commands": { schema: z.record(z.string(), z.string()), expected: "a table from command names to strings" },
  "hints.missingFromAbstract": SWITCH,
  "hints.acronymBeforeDefinition": SWITCH,
  "hints.acronymConflict": SWITCH,
  "hints.spelling": SWITCH,
  "hints.missingIndexEntry": SWITCH,
  "hints.unusedKeyword": SWITCH,
};

/** A later source overrules an earlier one. A bad value gets a line in `problems`, and the default. */
export function parseSettings(sources: readonly unknown[]): { settings: Settings; problems: string[] } {
  const problems: string[] = [];
  const entries = Object.entries<Rule<unknown>>(RULES).flatMap(([name, { schema, expected }]) => {
    const given = sources
      .map((source) => lookUp(source, `${SETTINGS_SECTION}.${name}`) ?? lookUp(source, name))
      .findLast((value) => value !== undefined);
    if (given === undefined) return [];
    const { success, data } = schema.safeParse(given);
    if (!success) problems.push(`The setting ${SETTINGS_SECTION}.${name} must be ${expected}. Its default is used.`);
    return success ? [[name, data] as const] : [];
  });
  return { settings: { ...DEFAULT_SETTINGS, ...Object.fromEntries(entries) }, problems };
}

/** Editors send `a.b` as nested tables or as a dotted name, and null for a value that is not set. */
function lookUp(source: unknown, name: string): unknown {
  if (typeof source !== "object" || source === null) return undefined;
  const table = source as Record<string, unknown>;
  const dot = name.indexOf(".");
  return table[name] ?? (dot < 0 ? undefined : lookUp(table[name.slice(0, dot)], name.slice(dot + 1)));
}
