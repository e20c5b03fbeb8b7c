import { LRUCache } from "lru-cache";
import type { Pause } from "../analysis/pause";
import type { Block, Span } from "../markup/block";
import { phraseKey } from "../phrases/key";
import { PhraseMatcher } from "../phrases/matcher";
import type { Occurrence, Term } from "../terms/term";
import { sharedEnds } from "./shared-ends";

/** A stretch of a block's prose that is a use of a term. */
export interface Use extends Span {
  readonly term: Term;
}

const REMEMBERED_CHARACTERS = 2_000_000;
/** A block that starts or ends with this many characters of another is taken for an edit of it. */
const TELLING_LENGTH = 24;

/**
 * Finds terms in text as it now stands, without the model. What the model has read keeps the uses that it found, so
 * the verb in "to date a page" is no use of "date". Anywhere else, terms are matched by their words alone.
 */
export class TermFinder {
  private readonly termByKey = new Map<string, Term>();
  private readonly matcher: PhraseMatcher;
  /** Both by a block's text. */
  private readonly analysed: ReadonlyMap<string, readonly Use[]>;
  private readonly matched = new LRUCache<string, readonly Use[]>({
    maxSize: REMEMBERED_CHARACTERS,
    sizeCalculation: (_, text) => text.length + 1,
  });
  private analysedByEnd?: ReadonlyMap<string, string>;

  /** The occurrences of the `terms` are all that the model found in the blocks that it `read`. */
  constructor(terms: readonly Term[], read: readonly Block[] = []) {
    for (const term of terms.toReversed()) for (const key of term.keys) this.termByKey.set(key, term);
    this.matcher = new PhraseMatcher(this.termByKey.keys());
    const uses = new Map(read.map((block): [Block, Use[]] => [block, []]));
    for (const term of terms) {
      for (const { block, start, end } of term.occurrences) uses.get(block)?.push({ term, start, end });
    }
    this.analysed = new Map(read.map((block) => [block.text, uses.get(block)?.sort(byPlace) ?? []]));
  }

  /** Nested uses too, by start and then by end. */
  find({ text }: Block): readonly Use[] {
    let uses = this.analysed.get(text) ?? this.matched.get(text);
    if (!uses) this.matched.set(text, (uses = this.afterEdit(text)));
    return uses;
  }

  /** The uses of each term that has any, in reading order. */
  async occurrencesIn(blocks: readonly Block[], pause: Pause): Promise<Map<Term, Occurrence[]>> {
    const occurrences = new Map<Term, Occurrence[]>();
    for (const block of blocks) {
      for (const { term, start, end } of this.find(block)) {
        if (!occurrences.has(term)) occurrences.set(term, []);
        occurrences.get(term)?.push({ block, start, end });
      }
      await pause();
    }
    return occurrences;
  }

  /** Only the part of a block that was edited is matched: a keystroke must not move marks at its other end. */
  private afterEdit(text: string): Use[] {
    const earlier = this.earlierVersionOf(text) ?? "";
    const { head, tail } = sharedEnds(earlier, text);
    const shift = text.length - earlier.length;
    const found = this.analysed.get(earlier) ?? [];
    return [
      ...found.filter(({ end }) => end < head),
      ...this.match(text).filter(({ start, end }) => end >= head && start <= text.length - tail),
      ...found
        .filter(({ start }) => start > earlier.length - tail)
        .map(({ term, start, end }) => ({ term, start: start + shift, end: end + shift })),
    ].sort(byPlace);
  }

  private earlierVersionOf(text: string): string | undefined {
    const endsOf = (whole: string): string[] => [whole.slice(0, TELLING_LENGTH), whole.slice(-TELLING_LENGTH)];
    this.analysedByEnd ??= new Map([...this.analysed.keys()].flatMap((old) => endsOf(old).map((end) => [end, old])));
    const [start, end] = endsOf(text);
    return this.analysedByEnd.get(start) ?? this.analysedByEnd.get(end);
  }

  private match(text: string): Use[] {
    return this.matcher.find(text).flatMap(({ key, start, end }) => {
      const term = this.termByKey.get(key) as Term;
      return isOrdinaryWord(text.slice(start, end), key, term) ? [] : [{ term, start, end }];
    });
  }
}

function byPlace(a: Span, b: Span): number {
  return a.start - b.start || a.end - b.end;
}

/** Keys fold case, but "it" and "As" are no uses of the acronyms IT and AS. */
function isOrdinaryWord(found: string, key: string, term: Term): boolean {
  const short = term.acronym ?? term.text;
  return isAcronym(short) && !isAcronym(found) && key.length <= 5 && key === phraseKey(short);
}

function isAcronym(text: string): boolean {
  return /\p{Lu}\S*\p{Lu}/u.test(text);
}
