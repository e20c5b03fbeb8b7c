import type { Budget } from "./budget";
import type { Definitions } from "./definitions";
import type { Call, Fragment } from "./fragment";
import type { Input } from "./input";
import type { Page } from "./page";
import type { Signatures } from "./signatures";

/** What a command works with: the source to come, the page so far, and what the paper has defined. */
export interface Typesetter {
  readonly input: Input;
  readonly page: Page;
  readonly definitions: Definitions;
  readonly budget: Budget;
  /** The table in the user's settings. */
  readonly settings: Signatures;
  /** Prints a fragment to its end. */
  read(fragment: Fragment): void;
  /** What a fragment would print, on one line. */
  textOf(fragment: Fragment): string;
  /** Whether LaTeX or a package that we know defines a command. */
  isBuiltIn(name: string): boolean;
}

/** Reads a command's arguments and does its work. `call` covers the name alone, which has no backslash. */
export type Command = (tex: Typesetter, call: Call, name: string) => void;

/** A table from rows whose keys list names: `{ "def gdef": define }`. */
export function byName<Value>(rows: Readonly<Record<string, Value>>): ReadonlyMap<string, Value> {
  return new Map(Object.entries(rows).flatMap(([names, value]) => namesIn(names).map((name) => [name, value])));
}

export function namesIn(list: string): string[] {
  return list.match(/\S+/g) ?? [];
}

/** Prints a gap for the command and the arguments that it has read. */
export function printGap({ page, input }: Typesetter, call: Call): void {
  page.gap(input.spanSince(call));
}
