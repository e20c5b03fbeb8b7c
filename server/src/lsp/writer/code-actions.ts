import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  CodeActionTriggerKind,
  type Range,
  type ServerCapabilities,
} from "vscode-languageserver";
import { linesOf } from "../../analysis/lines";
import { blocksIn } from "../../analysis/scope";
import { fileText } from "../../export/source";
import type { Paper, Place } from "../../markup/paper";
import { phraseKey } from "../../phrases/key";
import type { Fix, Hint } from "../../review/hint";
import { formatRule } from "../../terms/keyterms";
import type { FeatureContext } from "../context";
import { COMMAND_PREFIX, type Commands } from "../protocol";
import type { Diagnostics } from "./diagnostics";
import { textEdits, workspaceEdit } from "./workspace-edit";

/** Up to six words, with no punctuation or gap between them. */
const PINNABLE = /^(?=.*\p{L})[^ ,;:.?!()\uFFFC]+(?: [^ ,;:.?!()\uFFFC]+){0,5}$/u;

export function registerCodeActions(context: FeatureContext, diagnostics: Diagnostics): ServerCapabilities {
  context.connection.onCodeAction((request) => {
    const { only, triggerKind } = request.context;
    // An editor asks at every move of the cursor, and would show a light bulb beside every term.
    const onTerm = triggerKind === CodeActionTriggerKind.Automatic ? [] : termActions(context, request);
    const actions = [...hintActions(context, diagnostics, request), ...onTerm];
    return actions.filter(({ kind = "" }) => !only || only.includes(kind));
  });
  return { codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] } };
}

function hintActions(context: FeatureContext, diagnostics: Diagnostics, request: CodeActionParams): CodeAction[] {
  const { uri } = request.textDocument;
  const file = context.fileOf(uri);
  return diagnostics.reviewsOf(file).flatMap(({ paper, hints }) => {
    const selected = placeIn(paper, file, request.range);
    const isAsked = ({ place, message }: Hint): boolean =>
      place.file === file &&
      ((place.start <= selected.end && selected.start <= place.end) ||
        request.context.diagnostics.some((shown) => shown.message === message));
    return hints.filter(isAsked).flatMap((hint) => {
      const fixes = (hint.fixes ?? []).filter((fix) => isCurrent(context, paper, fix));
      const name = formatRule({ verb: "dismiss", kind: hint.kind, phrase: hint.phrase }).slice(1);
      const actions = [
        ...fixes.map(({ title, edits }) => ({ title, edit: workspaceEdit(context, textEdits(context, edits)) })),
        commandAction(`Dismiss this hint for "${hint.phrase}"`, "dismissHint", { uri, hint: name }),
      ];
      const shown = [diagnostics.diagnosticOf(paper, hint)];
      return actions.map((action) => ({ ...action, kind: CodeActionKind.QuickFix, diagnostics: shown }));
    });
  });
}

/** Between a keystroke and the next review, a fix would land on the wrong words. */
function isCurrent({ files }: FeatureContext, paper: Paper, { edits }: Fix): boolean {
  return [...new Set(edits.map(({ file }) => file))].every((file) => files.read(file) === fileText(paper, file));
}

function termActions(context: FeatureContext, { textDocument: { uri }, range }: CodeActionParams): CodeAction[] {
  const term = context.termAt(uri, range.start)?.term;
  const selected = selectedPhrase(context, uri, range);
  if (selected !== undefined && !term?.keys.includes(phraseKey(selected))) {
    return [commandAction(`Pin "${selected}" as a key term`, "pin", { uri, term: selected })];
  }
  if (!term) return [];
  const argument = { uri, term: term.text };
  return [
    term.pinned
      ? commandAction(`Unpin "${term.text}"`, "unpin", argument)
      : commandAction(`Pin "${term.text}" as a key term`, "pin", argument),
    commandAction(`Ignore "${term.text}"`, "ignore", argument),
    commandAction(`Merge "${term.text}" into another term…`, "merge", argument),
  ];
}

/** The selection as it prints, without its markup. */
function selectedPhrase(context: FeatureContext, uri: string, range: Range): string | undefined {
  const paper = context.paperOf(uri);
  const place = paper && placeIn(paper, context.fileOf(uri), range);
  if (!paper || !place || place.start === place.end) return undefined;
  const blocks = blocksIn(paper, { kind: "selection", ...place });
  return blocks.length === 1 && PINNABLE.test(blocks[0].text) ? blocks[0].text : undefined;
}

function placeIn(paper: Paper, file: string, { start, end }: Range): Place {
  const lines = linesOf(paper, file);
  return { file, start: lines.offsetAt(start), end: lines.offsetAt(end) };
}

function commandAction<Name extends keyof Commands>(
  title: string,
  name: Name,
  argument: Commands[Name]["argument"],
): CodeAction {
  const command = { title, command: COMMAND_PREFIX + name, arguments: [argument] };
  return { title, kind: CodeActionKind.QuickFix, command };
}
