import { isUtf8 } from "node:buffer";
import { accessSync, constants, existsSync, readFileSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";
import { Refusal } from "../../markup/refusal";
import { pathOf, shownPath, systemCause } from "../../runtime/disk-files";
import { applyEdits, type RuleEdit } from "../../terms/keyterms-edit";
import type { FeatureContext } from "../context";
import { applyInEditor } from "./workspace-edit";

export type Change = (text: string) => RuleEdit[];

const BYTE_ORDER_MARK = "\uFEFF";

/** A file that is open is changed in its editor, so that the writer's unsaved lines are neither lost nor saved. */
export async function changeKeyterms(context: FeatureContext, file: string, change: Change): Promise<void> {
  const open = context.open(file);
  if (!open) {
    changeOnDisk(file, change);
    return context.fileChanged(file);
  }
  const edits = change(open.getText()).map((edit) => ({ ...edit, file }));
  if (edits.length > 0) await applyInEditor(context, "Change key terms", edits);
}

/** In one synchronous step, so that two quick commands cannot lose each other's lines. */
function changeOnDisk(file: string, change: Change): void {
  const path = pathOf(file);
  if (path === undefined) throw new Refusal("A .keyterms file can be written only beside a paper that is on disk.");
  try {
    const saved = readWhole(path);
    const mark = saved.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    const text = saved.slice(mark.length);
    const edits = change(text);
    if (edits.length > 0) writeFileAtomic.sync(path, mark + applyEdits(text, edits));
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal(`${shownPath(path)} cannot be written: ${systemCause(error)}.`);
  }
}

/** Refuses a file that could not be written back as it is. */
function readWhole(path: string): string {
  if (!existsSync(path)) return "";
  // Renaming a new file over it would succeed although it is read-only.
  accessSync(path, constants.W_OK);
  const bytes = readFileSync(path);
  if (!isUtf8(bytes)) throw new Refusal(`${shownPath(path)} is not saved as UTF-8, so it was left as it is.`);
  return bytes.toString();
}
