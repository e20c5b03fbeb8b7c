/** What becomes of an argument. */
const USES = [
  "prose",
  "skip",
  "code",
  "math",
  "note",
  "block",
  "footnote",
  "caption",
  "title",
  "abstract",
  "keywords",
  "chapter",
  "section",
  "subsection",
  "subsubsection",
  "paragraph",
] as const;
/** What a command does besides reading one argument. */
const EFFECTS = ["gap", "break", "space", "length", "rest"] as const;
/** What an environment's body is, if it is not prose. Of a `listing`, only the caption is. */
const BODIES = ["math", "code", "hidden", "listing", "abstract", "keywords"] as const;

export type Use = (typeof USES)[number];
export type Effect = (typeof EFFECTS)[number];
export type Body = (typeof BODIES)[number];

/** An argument with `brackets` is optional. */
export type Step = { readonly use: Use; readonly brackets?: string } | { readonly effect: Effect };

/** A command's arguments, or those of an environment and then its body. */
export interface Signature {
  readonly steps: readonly Step[];
  readonly body?: Body;
}

export interface Signatures {
  readonly commands: ReadonlyMap<string, Signature>;
  readonly environments: ReadonlyMap<string, Signature>;
}

/** The user's table, whose keys are `\command`, `command` or `{environment}`, and a note on each entry left out. */
export function signaturesOf(settings: Readonly<Record<string, string>>): Signatures & { notes: string[] } {
  const table = { commands: new Map<string, Signature>(), environments: new Map<string, Signature>() };
  const notes: string[] = [];
  for (const [key, words] of Object.entries(settings)) {
    const environment = /^\{(.+)\}$/.exec(key)?.[1];
    try {
      if (environment) table.environments.set(environment, environmentSignature(words));
      else table.commands.set(key.replace(/^\\/, ""), commandSignature(words));
    } catch (error) {
      notes.push(`The entry for ${key} in inspect.latex.commands is left out: ${(error as Error).message}.`);
    }
  }
  return { ...table, notes };
}

export function commandSignature(words: string): Signature {
  return { steps: (words.match(/\S+/g) ?? []).map(stepOf) };
}

export function environmentSignature(words: string): Signature {
  const last = /\S*$/.exec(words.trim())?.[0];
  const body = BODIES.find((kind) => kind === last);
  return { ...commandSignature(body ? words.trim().slice(0, -body.length) : words), body };
}

/** Tables are written as signatures, each with the names that have it. */
export function tableOf(
  rows: Readonly<Record<string, string>>,
  parse: (words: string) => Signature,
): ReadonlyMap<string, Signature> {
  return new Map(
    Object.entries(rows).flatMap(([words, names]) => {
      const signature = parse(words);
      return names.split(/\s+/).map((name) => [name, signature]);
    }),
  );
}

function stepOf(word: string): Step {
  const effect = EFFECTS.find((known) => known === word);
  if (effect) return { effect };
  const brackets = ["[]", "()", "<>"].find(([open, close]) => word.startsWith(open) && word.endsWith(close));
  const use = USES.find((known) => known === (brackets ? word.slice(1, -1) : word));
  if (!use) throw new Error(`"${word}" is not a word such as prose, skip, [skip] or gap`);
  return { use, brackets };
}
