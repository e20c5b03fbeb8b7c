import type { Prose, Role } from "../block";

/** What a stretch of Markdown holds, in reading order. Offsets count from the start of the stretch. */
export type Part = ProsePart | Opening | Switch | Include;

export interface Kind {
  readonly role: Role;
  /** A heading's number of hashes. */
  readonly level?: number;
}

export interface ProsePart extends Kind {
  readonly type: "prose";
  readonly prose: Prose & { readonly offset: number };
}

/** A comment, a formula or raw markup that does not end in its own paragraph. */
export interface Opening {
  readonly type: "opening";
  readonly start: number;
  readonly closer: string;
}

/** A comment that says `inspect: off` or `inspect: on`. */
export interface Switch {
  readonly type: "switch";
  readonly isOff: boolean;
}

export interface Include {
  readonly type: "include";
  readonly path: string;
}
