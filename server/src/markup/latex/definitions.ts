export type Parameter =
  | { readonly kind: "mandatory" }
  | { readonly kind: "optional"; readonly open: string; readonly close: string; readonly absent: string }
  /** xparse's `s` and `t`: true if the character is next. */
  | { readonly kind: "flag"; readonly character: string }
  /** `\def`'s argument that runs up to a delimiter. */
  | { readonly kind: "delimited"; readonly delimiter: string };

export interface Macro {
  /** What `\def` wants between the name and the first argument. */
  readonly prefix?: string;
  readonly parameters: readonly Parameter[];
  readonly body: string;
  /** Whether it prints a co-author's remark. */
  readonly isNote?: boolean;
}

/** What `\let` makes of a command that is not the author's. */
export interface Alias {
  readonly builtIn: string;
}

export type Environment = { readonly begin: Macro; readonly end: string } | { readonly signature: string };

export interface GlossaryEntry {
  readonly long: string;
  readonly longPlural: string;
  readonly short: string;
  readonly shortPlural: string;
}

interface Tables {
  command: Macro | Alias;
  environment: Environment;
  flag: boolean;
  glossary: GlossaryEntry;
  /** The author's commands that close an environment or a formula, as `\ee` does. */
  closers: readonly string[];
  titleWord: true;
}

/** All that a paper has defined so far. */
export type Meanings = Map<string, unknown>;

export function keyOf(table: keyof Tables, name: string): string {
  return `${table} ${name}`;
}

/**
 * One segment's view of the paper's definitions. It records what the segment used and what it defined, so that the
 * segment need only be read again when one of those has changed. Groups are ignored: every definition is global.
 */
export class Definitions {
  readonly used: Meanings = new Map();
  readonly made: Meanings = new Map();
  /** What the segment lacked and the paper may define further on, as LaTeX finds it on its second run. */
  readonly awaited = new Set<string>();

  constructor(private readonly meaningOf: (key: string) => unknown) {}

  get<Table extends keyof Tables>(table: Table, name: string): Tables[Table] | undefined {
    const key = keyOf(table, name);
    if (this.made.has(key)) return this.made.get(key) as Tables[Table];
    const meaning = this.meaningOf(key);
    this.used.set(key, meaning);
    return meaning as Tables[Table] | undefined;
  }

  /** Like `get`, where a definition further on will do. */
  expect<Table extends keyof Tables>(table: Table, name: string): Tables[Table] | undefined {
    const meaning = this.get(table, name);
    if (meaning === undefined) this.awaited.add(keyOf(table, name));
    return meaning;
  }

  set<Table extends keyof Tables>(table: Table, name: string, meaning: Tables[Table]): void {
    this.made.set(keyOf(table, name), meaning);
  }

  /** The author's macro of that name, without its backslash. */
  macro(name: string): Macro | undefined {
    const meaning = this.get("command", name);
    return meaning && "body" in meaning ? meaning : undefined;
  }
}
