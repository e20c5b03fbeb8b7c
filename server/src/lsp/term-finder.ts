import { LRUCache } from "lru-cache";
import type { Pause } from "../analysis/pause";
import type { Block, Span } from "../markup/block";
import { phraseKey } from "../phrases/key";
import { PhraseMatcher } from "../phrases/matcher";
import { countWords } from "../phrases/words";
import type { Occurrence, Term } from "../terms/term";

/** A stretch of a block's prose that spells a term. */
export interface Use extends Span {
  readonly term: Term;
}

export interface BlockUses {
  /** Nested ones too, by start and then by end. */
  readonly uses: readonly Use[];
  readonly words: number;
}

const REMEMBERED_CHARACTERS = 4_000_000;

/** Finds terms by their words alone, so that text which the model has not read yet can be painted and navigated. */
export class TermFinder {
  private readonly termByKey = new Map<string, Term>();
  private readonly matcher: PhraseMatcher;
  private readonly remembered = new LRUCache<string, BlockUses>({
    maxSize: REMEMBERED_CHARACTERS,
    sizeCalculation: (_, text) => text.length + 1,
  });

  constructor(terms: readonly Term[]) {
    for (const term of terms.toReversed()) for (const key of term.keys) this.termByKey.set(key, term);
    this.matcher = new PhraseMatcher(this.termByKey.keys());
  }

  find({ text }: Block): BlockUses {
    let found = this.remembered.get(text);
    if (!found) this.remembered.set(text, (found = { uses: this.match(text), words: countWords(text) }));
    return found;
  }

  /** The uses of each term that has any, in reading order. */
  async occurrencesIn(blocks: readonly Block[], pause: Pause): Promise<Map<Term, Occurrence[]>> {
    const occurrences = new Map<Term, Occurrence[]>();
    for (const block of blocks) {
      for (const { term, start, end } of this.find(block).uses) {
        if (!occurrences.has(term)) occurrences.set(term, []);
        occurrences.get(term)?.push({ block, start, end });
      }
      await pause();
    }
    return occurrences;
  }

  private match(text: string): Use[] {
    return this.matcher.find(text).flatMap(({ key, start, end }) => {
      const term = this.termByKey.get(key) as Term;
      return isOrdinaryWord(text.slice(start, end), key, term) ? [] : [{ term, start, end }];
    });
  }
}

/** Keys fold case, but "it" and "As" are no uses of the acronyms IT and AS. */
function isOrdinaryWord(found: string, key: string, term: Term): boolean {
  const short = term.acronym ?? term.text;
  return isAcronym(short) && !isAcronym(found) && key.length <= 5 && key === phraseKey(short);
}

function isAcronym(text: string): boolean {
  return /\p{Lu}\S*\p{Lu}/u.test(text);
}
