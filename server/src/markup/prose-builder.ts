import { GAP, type Prose } from "./block";
import { LIMITS } from "./limits";

interface Piece {
  readonly text: string;
  readonly start: number;
  /** Absent where each unit of the text is its own source. */
  readonly end?: number;
}

/** Soft hyphens, zero-width characters, direction marks and control codes. */
const INVISIBLE = /(?:(?![\t-\r])[\p{Cc}\p{Cf}])+/gu;
const COMPOSABLE = /\P{M}\p{M}+|[^ -~]/gu;
const UNTIDY_SPACE = /\s{2,}|[^\S ]/g;
/** Some scripts are written without spaces, and it takes their text to tell that a paper is not English. */
const OVERLONG_WORD = new RegExp(`(?<![^ ])[^ ]{${LIMITS.wordLength + 1},}`, "g");
const UNSPACED_SCRIPT = /[、。，\p{sc=Thai}]/u;
const RUN_OF_GAPS = new RegExp(`${GAP}(?: ?${GAP})+`, "g");
const OUTER_SPACE = /^ | $/g;

/** Collects the prose of one block after another, in source order. Offsets count in the file. */
export class ProseBuilder {
  private pieces: Piece[] = [];

  /** Text that stands in the source, from `start`, just as it prints. Line ends and runs of spaces may stay in it. */
  typed(text: string, start: number): void {
    if (text) this.pieces.push({ text, start });
  }

  /** Text that the source `start..end` prints: an escape, an entity, a macro call. It may begin with a combining accent. */
  printed(text: string, start: number, end: number): void {
    if (text) this.pieces.push({ text, start, end });
  }

  /** Math, code, a citation, a reference or a URL. */
  gap(start: number, end: number): void {
    this.printed(GAP, start, end);
  }

  /** Ends the block and starts the next. A block without a letter is no block. */
  finish(): (Prose & { readonly offset: number }) | undefined {
    const { pieces } = this;
    this.pieces = [];
    if (!pieces.some(({ text }) => /\p{L}/u.test(text))) return undefined;
    // A lone piece would stay a slice of its file's text, and keep all of that in memory.
    pieces.push({ text: " ", start: 0 });
    const { text, starts, ends } = tidy(join(pieces));
    const offset = starts[0];
    for (let i = 0; i < text.length; i++) {
      starts[i] -= offset;
      ends[i] -= offset;
    }
    return { text, starts, ends, offset };
  }
}

function join(pieces: readonly Piece[]): Prose {
  const text = pieces.map((piece) => piece.text).join("");
  const starts = new Int32Array(text.length);
  const ends = new Int32Array(text.length);
  let at = 0;
  for (const piece of pieces) {
    for (let i = 0; i < piece.text.length; i++, at++) {
      starts[at] = piece.end === undefined ? piece.start + i : piece.start;
      ends[at] = piece.end ?? piece.start + i + 1;
    }
  }
  return { text, starts, ends };
}

function tidy(raw: Prose): Prose {
  let prose = /[^\t-\r -~\uFFFC]/.test(raw.text) ? rewrite(raw, INVISIBLE, () => "") : raw;
  if (prose.text.normalize() !== prose.text) prose = rewrite(prose, COMPOSABLE, (letter) => letter.normalize());
  prose = rewrite(prose, UNTIDY_SPACE, () => " ");
  prose = rewrite(prose, OVERLONG_WORD, (run) => (UNSPACED_SCRIPT.test(run) ? run : GAP));
  prose = rewrite(prose, RUN_OF_GAPS, () => GAP);
  return rewrite(prose, OUTER_SPACE, () => "");
}

/** Like `String.replace`; what replaces a match has the whole match as its source. */
function rewrite(prose: Prose, pattern: RegExp, replacement: (match: string) => string): Prose {
  const edits: { from: number; to: number; length: number }[] = [];
  const text = prose.text.replace(pattern, (match: string, from: number) => {
    const replaced = replacement(match);
    if (replaced !== match && (replaced.length !== 1 || match.length !== 1))
      edits.push({ from, to: from + match.length, length: replaced.length });
    return replaced;
  });
  if (edits.length === 0) return { ...prose, text };
  const starts = new Int32Array(text.length);
  const ends = new Int32Array(text.length);
  let read = 0;
  let written = 0;
  const copyUpTo = (end: number): void => {
    for (; read < end; read++, written++) {
      starts[written] = prose.starts[read];
      ends[written] = prose.ends[read];
    }
  };
  for (const { from, to, length } of edits) {
    copyUpTo(from);
    starts.fill(prose.starts[from], written, written + length);
    ends.fill(prose.ends[to - 1], written, written + length);
    written += length;
    read = to;
  }
  copyUpTo(prose.text.length);
  return { text, starts, ends };
}
