import type { Landmark, Paper } from "../markup/paper";

/** A place for a new line: before or after the first landmark of a kind. */
export type Position = readonly ["before" | "after", Landmark["kind"]];

/** How a venue's class wants its keywords. */
export interface Venue {
  readonly open: string;
  readonly close: string;
  readonly separator: string;
  readonly capitalises?: boolean;
  /** The best first. */
  readonly positions: readonly Position[];
}

const AFTER_ABSTRACT: readonly Position[] = [
  ["after", "abstract end"],
  ["after", "abstract"],
];
const AFTER_TITLE_BLOCK: readonly Position[] = [...AFTER_ABSTRACT, ["after", "maketitle"]];
/** These classes store the keywords, and `\maketitle` prints them. */
const BEFORE_TITLE_BLOCK: readonly Position[] = [["before", "maketitle"], ...AFTER_ABSTRACT, ["after", "title"]];

function command(separator: string, positions: readonly Position[]): Venue {
  return { open: "\\keywords{", close: "}", separator, positions };
}

function environment(name: string, separator: string, positions: readonly Position[]): Venue {
  return { open: `\\begin{${name}}\n`, close: `\n\\end{${name}}`, separator, positions };
}

const VENUES: readonly (readonly [classes: RegExp, Venue])[] = [
  [
    /^(?:acmart|sig-?alternate|sigchi|ams(?:art|proc|book)|revtex|lipics|oasics|sn-jnl|wlscirep|pnas)/,
    command(", ", BEFORE_TITLE_BLOCK),
  ],
  [
    /^(?:llncs|svjour|svproc)/,
    { ...command(" \\and ", [["before", "abstract end"], ...AFTER_TITLE_BLOCK]), capitalises: true },
  ],
  [/^IEEEtran/i, environment("IEEEkeywords", ", ", AFTER_TITLE_BLOCK)],
  [
    /^(?:elsart|ifacconf)/,
    environment("keyword", " \\sep ", [...AFTER_ABSTRACT, ["before", "frontmatter end"], ["before", "maketitle"]]),
  ],
  [/^(?:cas-[sd]c|ceurart)/, environment("keywords", " \\sep ", BEFORE_TITLE_BLOCK)],
  [/^(?:aastex|emulateapj)/, { ...command(" --- ", [...AFTER_ABSTRACT, ["after", "title"]]), capitalises: true }],
  [/^aa$/, command(" -- ", BEFORE_TITLE_BLOCK)],
  [/^mnras/, environment("keywords", " -- ", AFTER_TITLE_BLOCK)],
  [/^(?:siam|ar-\dcol)/, environment("keywords", ", ", AFTER_TITLE_BLOCK)],
];

/** A paragraph that prints in any class. */
export const PLAIN_VENUE: Venue = {
  open: "\n\\noindent\\textbf{Keywords:} ",
  close: "\n",
  separator: ", ",
  positions: AFTER_TITLE_BLOCK,
};

export function venueOf({ landmarks = [] }: Paper): Venue {
  const name = landmarks.find((landmark) => landmark.kind === "class")?.name ?? "";
  const venue = VENUES.find(([classes]) => classes.test(name))?.[1];
  const hasMacro = landmarks.some(({ kind }) => kind === "keywords macro");
  return venue ?? (hasMacro ? command(", ", AFTER_TITLE_BLOCK) : PLAIN_VENUE);
}
