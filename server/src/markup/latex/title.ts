import type { KeywordList, Landmark } from "../paper";
import type { Call, Fragment } from "./fragment";
import type { Typesetter } from "./typesetter";

type PlainLandmark = Exclude<Landmark["kind"], KeywordList["kind"] | "class">;

/** Notes where a command of the front matter stands, or the macro that calls it. */
export function markLandmark({ page, input }: Typesetter, kind: PlainLandmark, call: Call): void {
  page.mark({ kind, file: page.file, ...input.spanSince(call) });
}

/** The title's words are remembered, since a name in code font is prose if the title holds it. */
export function printTitle(tex: Typesetter, title: Fragment, call: Call): void {
  tex.page.inStyle({ role: "title" }, () => tex.read(title));
  markLandmark(tex, "title", call);
  const words = tex.textOf(title).toLowerCase();
  for (const word of words.match(/[\p{L}\p{N}](?:[^\s:,]*[\p{L}\p{N}+])?/gu) ?? []) {
    tex.definitions.set("titleWord", word, true);
  }
}

/** `\abstract{...}`. Some journals' has an argument for each part. */
export function printAbstract(tex: Typesetter, first: Fragment, call: Call): void {
  for (let part: Fragment | undefined = first; part; part = tex.input.group()) {
    tex.page.enter({ abstract: true });
    tex.read(part);
  }
  tex.page.enter({ abstract: false });
  markLandmark(tex, "abstract", call);
}
