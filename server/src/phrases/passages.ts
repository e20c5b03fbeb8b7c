import type { Block, Span } from "../markup/block";
import { hashOf } from "./hash";
import { sentenceStarts } from "./sentences";

/** The stretch `start..end` of a block's prose, which stands at `at` in its passage. */
export interface PassagePart extends Span {
  readonly block: Block;
  readonly at: number;
}

/**
 * What the model reads at once, and so the unit of work and of caching. The heads learn from abstracts, so a passage
 * has about that size: short blocks go with the paragraph after them, one to a line, and long ones are cut at sentences.
 */
export interface Passage {
  readonly text: string;
  readonly parts: readonly PassagePart[];
}

const SHORT_BLOCK = 200;
/** About 256 tokens. */
const LONGEST_PASSAGE = 1300;
const SHORTEST_PIECE = 300;

export function passagesOf(blocks: readonly Block[]): Passage[] {
  const passages: Passage[] = [];
  let run: Block[] = [];
  blocks.forEach((block, i) => {
    run.push(block);
    const leadsOn = block.text.length < SHORT_BLOCK || block.role === "title";
    if (leadsOn && blocks[i + 1]?.file === block.file) return;
    for (const passage of cutRun(run)) passages.push(passage);
    run = [];
  });
  return passages;
}

function cutRun(run: readonly Block[]): Passage[] {
  const text = run.map((block) => block.text).join("\n");
  let first = 0;
  let firstAt = 0;
  return pieces(text).map(({ start, end }) => {
    while (firstAt + run[first].text.length <= start && first < run.length - 1) firstAt += run[first++].text.length + 1;
    const parts: PassagePart[] = [];
    for (let i = first, at = firstAt; i < run.length && at < end; at += run[i++].text.length + 1) {
      const from = Math.max(start, at);
      parts.push({ block: run[i], start: from - at, end: Math.min(end - at, run[i].text.length), at: from - start });
    }
    return { text: text.slice(start, end), parts };
  });
}

/** Cuts at the sentence whose opening has the least hash: cuts depend on nearby text alone, so an edit moves few. */
function pieces(text: string): Span[] {
  if (text.length <= LONGEST_PASSAGE) return [{ start: 0, end: text.length }];
  const cuts = sentenceStarts(text).map((at) => ({ at, hash: hashOf(text.slice(at, at + 16)) }));
  const found: Span[] = [];
  const pending = [{ start: 0, end: text.length, cuts }];
  for (let piece = pending.pop(); piece; piece = pending.pop()) {
    const { start, end } = piece;
    if (end - start <= LONGEST_PASSAGE) {
      found.push({ start, end });
      continue;
    }
    const inner = piece.cuts.filter(({ at }) => at - start >= SHORTEST_PIECE && end - at >= SHORTEST_PIECE);
    const at = bestCut(inner, (start + end) / 2) ?? cutWithoutSentences(text, start, end);
    pending.push({ start: at, end, cuts: inner.filter((cut) => cut.at > at) });
    pending.push({ start, end: /\s/.test(text[at - 1]) ? at - 1 : at, cuts: inner.filter((cut) => cut.at < at) });
  }
  return found;
}

/** Among equal sentences the middle one wins, so that repeated text is halved, not peeled. */
function bestCut(cuts: readonly { at: number; hash: number }[], middle: number): number | undefined {
  let best = cuts.at(0);
  for (const cut of cuts) {
    if (best && (cut.hash - best.hash || Math.abs(cut.at - middle) - Math.abs(best.at - middle)) < 0) best = cut;
  }
  return best?.at;
}

function cutWithoutSentences(text: string, start: number, end: number): number {
  const middle = (start + end) >> 1;
  return middle + text.slice(middle, middle + SHORTEST_PIECE).indexOf(" ") + 1;
}
