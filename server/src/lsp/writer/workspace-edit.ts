import { type TextEdit, type WorkspaceEdit } from "vscode-languageserver";
import { Lines } from "../../analysis/lines";
import { Refusal } from "../../markup/refusal";
import { nameOf } from "../../markup/uris";
import type { Edit } from "../../review/hint";
import type { FeatureContext } from "../context";

/** The edits by file. Their offsets count in the files as they now stand. */
export function textEdits({ files }: FeatureContext, edits: readonly Edit[]): Map<string, TextEdit[]> {
  return new Map(
    [...new Set(edits.map(({ file }) => file))].map((file) => {
      const lines = new Lines(files.read(file) ?? "");
      const converted = edits
        .filter((edit) => edit.file === file)
        .map(({ start, end, text }) => ({
          range: { start: lines.positionAt(start), end: lines.positionAt(end) },
          newText: text,
        }));
      return [file, converted];
    }),
  );
}

/** Where it can, it names the version of each open file, so that an editor refuses it once the writer has typed on. */
export function workspaceEdit(context: FeatureContext, byFile: ReadonlyMap<string, TextEdit[]>): WorkspaceEdit {
  if (!context.capabilities.workspace?.workspaceEdit?.documentChanges) {
    return { changes: Object.fromEntries([...byFile].map(([file, edits]) => [context.clientUri(file), edits])) };
  }
  return {
    documentChanges: [...byFile].map(([file, edits]) => ({
      textDocument: { uri: context.clientUri(file), version: context.open(file)?.version ?? null },
      edits,
    })),
  };
}

/** One step for the editor's Undo. */
export async function applyInEditor(context: FeatureContext, label: string, edits: readonly Edit[]): Promise<void> {
  const edit = workspaceEdit(context, textEdits(context, edits));
  const { applied } = await context.connection.workspace.applyEdit({ label, edit });
  if (!applied) throw new Refusal(`The editor did not change ${nameOf(edits[0].file)}.`);
}
