import type { Analysis } from "../analysis/analysis";
import type { Pause } from "../analysis/pause";
import type { Place } from "../markup/paper";
import type { HintKind } from "../terms/keyterms";

/** What is to be typed in place of a stretch of a file. */
export interface Edit extends Place {
  readonly text: string;
}

export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
}

/** What a check found. */
export interface Finding {
  /** What it is about. With its kind, this names it in `.keyterms`, wherever the text moves. */
  readonly phrase: string;
  readonly place: Place;
  readonly message: string;
  /** The other places that the message speaks of. */
  readonly related?: readonly { readonly place: Place; readonly message: string }[];
  readonly fixes?: readonly Fix[];
}

export interface Hint extends Finding {
  readonly kind: HintKind;
}

/** One whose work grows with the paper awaits `pause` as it goes, so that a server can answer keystrokes meanwhile. */
export type Check = (analysis: Analysis, pause: Pause) => Finding[] | Promise<Finding[]>;
