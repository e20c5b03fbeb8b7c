import type { Paper } from "../../server/src/markup/paper";
import type { Edit } from "../../server/src/review/hint";
import { applyEdits } from "../../server/src/terms/keyterms-edit";

/** The root's text after some edits. */
export function edited({ files: [root] }: Paper, edits: readonly Edit[]) {
  return applyEdits(
    root.text,
    edits.filter(({ file }) => file === root.uri).sort((a, b) => a.start - b.start),
  );
}
