import { window } from "vscode";
import type { CurrentPaper } from "../papers";
import { placeOf } from "../places";
import type { Server } from "../server";
import type { Pane } from "./pane";
import { GROUPINGS, type TermNode } from "./term-tree";

export async function chooseGrouping(pane: Pane): Promise<void> {
  const choices = GROUPINGS.map((grouping) => ({
    grouping,
    label: `By ${grouping}`,
    description: grouping === pane.grouping ? "current" : undefined,
  }));
  const choice = await window.showQuickPick(choices, { title: "Group Key Terms" });
  if (choice) await pane.groupBy(choice.grouping);
}

/** From the pane, the term is the row's; from the command palette, the writer picks one. */
export async function changeTerm(
  action: "pin" | "unpin" | "ignore" | "merge",
  server: Server,
  paper: CurrentPaper,
  row?: TermNode,
): Promise<void> {
  const place = placeOf(paper.require());
  const terms = (await server.execute("terms", place))?.terms ?? [];
  const offered = terms.filter(({ pinned }) => (action === "pin" ? !pinned : action !== "unpin" || pinned));
  const term =
    row?.term.text ??
    (await window.showQuickPick(
      offered.map(({ text }) => text),
      { title: `Term to ${action}` },
    ));
  if (!term) return;
  if (action !== "merge") return void (await server.execute(action, { uri: place.uri, term }));

  const others = terms.map(({ text }) => text).filter((text) => text !== term);
  const into = await window.showQuickPick(others, { title: `Merge "${term}" into` });
  if (into) await server.execute("merge", { uri: place.uri, term, into });
}
