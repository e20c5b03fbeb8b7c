import { GAP } from "../markup/block";
import type { Paper } from "../markup/paper";
import { sentenceAround } from "../phrases/sentences";
import type { Occurrence } from "../terms/term";
import { sourceOf } from "./source";

/** Prose, or what stood in one of its gaps. A `text` of math is its LaTeX, without the dollars. */
export interface Piece {
  readonly kind: "prose" | "math" | "code";
  readonly text: string;
}

const LONGEST_SENTENCE = 400;
const LONGEST_GAP = 60;
const OMITTED: Piece = { kind: "prose", text: "…" };
const ASIDE_CITATION = /^(?:\\(?:cite|citep|citealp|autocite|parencite|footcite)\b|\[[^\]]*@|\{cite(?::p)?\}|\[\^)/;
const MATH = /^(?:\$([^$]+)\$|\\\((.+)\\\))$/;
const CODE = /^(?:`+([^`]+)`+|\\(?:texttt|code)\{([^\\{}]+)\}|\\verb(.)(.+)\3)$/;

/** The sentence that holds an occurrence, cut to a length that a hover or a glossary can hold. */
export function sentencePieces(paper: Paper, occurrence: Occurrence): Piece[] {
  const { block } = occurrence;
  const whole = sentenceAround(block.text, occurrence.start);
  let { start, end } = { start: whole.start, end: Math.max(whole.end, occurrence.end) };
  if (end - start > LONGEST_SENTENCE && occurrence.start - start > LONGEST_SENTENCE / 2) {
    start = Math.min(
      occurrence.start,
      block.text.indexOf(" ", occurrence.start - LONGEST_SENTENCE / 2) + 1 || Infinity,
    );
  }
  if (end - start > LONGEST_SENTENCE) {
    end = Math.max(occurrence.end, block.text.lastIndexOf(" ", start + LONGEST_SENTENCE));
  }
  const pieces = piecesOf(paper, { block, start, end });
  if (start > whole.start) pieces.unshift({ kind: "prose", text: "… " });
  if (end < whole.end) pieces.push({ kind: "prose", text: " …" });
  return pieces;
}

/** A stretch of prose as it can be quoted: short math and code are put back, and citations in brackets left out. */
export function piecesOf(paper: Paper, { block, start, end }: Occurrence): Piece[] {
  const pieces: Piece[] = [];
  let prose = "";
  let at = start;
  for (const run of block.text.slice(start, end).split(GAP)) {
    prose += run;
    at += run.length + 1;
    if (at > end) break;
    const filling = gapFilling(sourceOf(paper, { block, start: at - 1, end: at }).replace(/\s+/g, " "));
    if (filling === undefined) prose = prose.trimEnd();
    else if (filling.kind === "prose") prose += filling.text;
    else {
      pieces.push({ kind: "prose", text: prose }, filling);
      prose = "";
    }
  }
  return [...pieces, { kind: "prose", text: prose } as const].filter(({ text }) => text !== "");
}

function gapFilling(source: string): Piece | undefined {
  if (ASIDE_CITATION.test(source)) return undefined;
  if (source.length > LONGEST_GAP) return OMITTED;
  const math = MATH.exec(source);
  if (math) return { kind: "math", text: (math[1] ?? math[2]).trim() };
  const code = CODE.exec(source);
  return code ? { kind: "code", text: code[1] ?? code[2] ?? code[4] } : OMITTED;
}

export function plainText(pieces: readonly Piece[]): string {
  return pieces.map(({ kind, text }) => (kind === "math" ? `$${text}$` : text)).join("");
}
