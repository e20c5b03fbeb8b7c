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
/** Some scripts are written without spaces, and it takes their text to tell that a paper is not English. */
const OVERLONG_WORD = new RegExp(`(?<!\\S)\\S{${LIMITS.wordLength + 1},}`, "g");
const UNSPACED_SCRIPT = /[、。，\p{sc=Thai}]/u;
const UNTIDY = new RegExp(`${GAP}(?:\\s*${GAP})+|\\s{2,}`, "g");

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
    const { text, starts, ends } = tidy(join(pieces));
    if (text === GAP) return undefined;
    const offset = starts[0];
    for (let i = 0; i < text.length; i++) {
      starts[i] -= offset;
      ends[i] -= offset;
    }
    return { text, starts, ends, offset };
  }
}

function join(pieces: readonly Piece[]): Prose {
  // Without the space, a lone piece would stay a slice of its file's text, and keep all of that in memory.
  const text = [...pieces.map((piece) => piece.text), " "].join("");
  const offsets = new Int32Array(2 * text.length);
  const [starts, ends] = [offsets.subarray(0, text.length), offsets.subarray(text.length)];
  let at = 0;
  for (const { text: piece, start, end } of pieces) {
    for (let i = 0; i < piece.length; i++, at++) {
      starts[at] = end === undefined ? start + i : start;
      ends[at] = end ?? start + i + 1;
    }
  }
  return { text, starts, ends };
}

function tidy(raw: Prose): Prose {
  let prose = raw;
  if (/[^\t-\r -~\uFFFC]/.test(prose.text)) {
    prose = rewrite(prose, INVISIBLE, () => "");
    if (prose.text.normalize() !== prose.text) prose = rewrite(prose, COMPOSABLE, (letter) => letter.normalize());
  }
  prose = rewrite(prose, OVERLONG_WORD, (run) => (UNSPACED_SCRIPT.test(run) ? run : GAP));
  prose = rewrite(prose, UNTIDY, (run) => run[0]);
  const from = prose.text.search(/\S/);
  const text = prose.text.trim().replace(/[^\S ]/g, " ");
  return {
    text,
    starts: prose.starts.subarray(from, from + text.length),
    ends: prose.ends.subarray(from, from + text.length),
  };
}

/** Like `String.replace`; what replaces a match has the whole match as its source. */
function rewrite(prose: Prose, pattern: RegExp, replacement: (match: string) => string): Prose {
  const edits: { from: number; to: number; length: number }[] = [];
  const text = prose.text.replace(pattern, (match: string, from: number) => {
    const replaced = replacement(match);
    if (replaced !== match) edits.push({ from, to: from + match.length, length: replaced.length });
    return replaced;
  });
  if (edits.length === 0) return prose;
  // Text that only shrinks is moved up in place, which spares most blocks two more arrays.
  const grows = edits.some(({ from, to, length }) => length > to - from);
  const starts = grows ? new Int32Array(text.length) : prose.starts;
  const ends = grows ? new Int32Array(text.length) : prose.ends;
  let read = 0;
  let written = 0;
  for (const { from, to, length } of [...edits, { from: prose.text.length, to: 0, length: 0 }]) {
    for (; read < from; read++, written++) {
      starts[written] = prose.starts[read];
      ends[written] = prose.ends[read];
    }
    const [start, end] = [prose.starts[from], prose.ends[to - 1]];
    for (let i = 0; i < length; i++, written++) {
      starts[written] = start;
      ends[written] = end;
    }
    read = to;
  }
  return { text, starts, ends };
}
