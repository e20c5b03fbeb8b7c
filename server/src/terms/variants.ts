import type { Acronym } from "../markup/paper";
import { phraseKey } from "../phrases/key";
import { keyOf, type Mention, textOf } from "./mentions";
import type { TermRules } from "./term";

/** All the mentions of one term, in reading order. */
export interface Variants {
  readonly key: string;
  readonly keys: string[];
  readonly mentions: Mention[];
  /** The name that `.keyterms` or an acronym's definition gives it. */
  readonly name?: string;
  readonly acronym?: string;
}

/** Gathers mentions into terms: by key, an acronym with its long form, and as `.keyterms` merges them. */
export class VariantGroups {
  private readonly groups = new Map<string, Variants>();
  /** By the short form's key. Its first definition holds. */
  private readonly acronyms = new Map<string, Acronym>();
  private readonly acronymsByLongKey = new Map<string, Acronym>();

  constructor(
    acronyms: readonly Acronym[],
    private readonly rules: TermRules,
  ) {
    for (const acronym of acronyms) {
      const [short, long] = [phraseKey(acronym.short), phraseKey(acronym.long)];
      if (this.acronyms.has(short)) continue;
      this.acronyms.set(short, acronym);
      if (!this.acronymsByLongKey.has(long)) this.acronymsByLongKey.set(long, acronym);
    }
  }

  add(mention: Mention): Variants {
    const own = keyOf(mention);
    const acronym = this.acronyms.get(own);
    // With MAP defined, a "map" is still only a map.
    const spelledOut = acronym && /.\p{Lu}|\p{N}/u.test(textOf(mention)) ? phraseKey(acronym.long) : own;
    const name = this.rules.merged.get(own) ?? this.rules.merged.get(spelledOut) ?? this.mergedByAcronym(own);
    const group = this.groupOf(name === undefined ? spelledOut : phraseKey(name), name, spelledOut);
    if (!group.keys.includes(own)) group.keys.push(own);
    group.mentions.push(mention);
    return group;
  }

  /** Those that are not ignored. */
  all(): Variants[] {
    return [...this.groups.values()].filter(({ keys }) => !keys.some((key) => this.rules.ignored.has(key)));
  }

  private mergedByAcronym(longKey: string): string | undefined {
    const acronym = this.acronymsByLongKey.get(longKey);
    return acronym && this.rules.merged.get(phraseKey(acronym.short));
  }

  private groupOf(key: string, name: string | undefined, spelledOut: string): Variants {
    let group = this.groups.get(key);
    if (!group) {
      const acronym = this.acronymsByLongKey.get(spelledOut);
      group = { key, keys: [key], mentions: [], name: name ?? acronym?.long, acronym: acronym?.short };
      this.groups.set(key, group);
    }
    return group;
  }
}
