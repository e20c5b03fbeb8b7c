/** A term that is compared only with the others of its group. */
export interface GroupedScore {
  readonly group: string;
  readonly score: number;
  readonly isGold: boolean;
}

export interface Auc {
  /** Over all pairs of a gold term and another of its group; the largest groups decide it. */
  readonly pairs: number;
  /** The mean over gold terms, each against its own group. */
  readonly terms: number;
}

/** The chance that a gold term outscores another term of its group, a tie counting half. Chance is 0.5. */
export function groupedAuc(items: readonly GroupedScore[]): Auc {
  const rivals = new Map(items.map(({ group }) => [group, [] as number[]]));
  for (const { group, score, isGold } of items) if (!isGold) rivals.get(group)?.push(score);
  let [wins, pairs, shares, terms] = [0, 0, 0, 0];
  for (const { group, score, isGold } of items) {
    const others = rivals.get(group) ?? [];
    if (!isGold || others.length === 0) continue;
    const won = others.reduce((sum, other) => sum + (1 + Math.sign(score - other)) / 2, 0);
    wins += won;
    pairs += others.length;
    shares += won / others.length;
    terms++;
  }
  return { pairs: wins / pairs, terms: shares / terms };
}
