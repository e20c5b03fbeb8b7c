import { LIMITS, pastLimit } from "../limits";

/** The work that one paper may cost. The 141,000-word book uses less than a tenth of each. */
const ALLOWED = {
  commands: { limit: 2_000_000, unit: "commands and special characters" },
  blocks: { limit: 100_000, unit: "paragraphs" },
  expanded: { limit: LIMITS.characters, unit: "characters of macro expansion" },
  searched: { limit: 4 * LIMITS.characters, unit: "characters read in nested or unclosed groups" },
} as const;

export type Work = Record<keyof typeof ALLOWED, number>;

const KINDS = Object.keys(ALLOWED) as (keyof Work)[];

/** Counts a reading's work, and refuses the paper once there is too much. */
export class Budget {
  readonly spent: Work = { commands: 0, blocks: 0, expanded: 0, searched: 0 };

  constructor(private readonly root: string) {}

  spend(kind: keyof Work, amount: number): void {
    const { limit, unit } = ALLOWED[kind];
    if ((this.spent[kind] += amount) > limit) throw pastLimit(this.root, limit, unit);
  }

  /** Remembered work counts too: whether a paper is refused must not depend on the edits that led to it. */
  spendAll(work: Work): void {
    for (const kind of KINDS) this.spend(kind, work[kind]);
  }

  spentSince(before: Work): Work {
    const work = { ...this.spent };
    for (const kind of KINDS) work[kind] -= before[kind];
    return work;
  }
}
