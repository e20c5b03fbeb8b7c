import type { CancellationToken } from "vscode-languageserver";
import type { Analysis } from "../analysis/analysis";
import { linesOf } from "../analysis/lines";
import { type Scope, WHOLE_WORK } from "../analysis/scope";
import type { Paper } from "../markup/paper";
import { formatOf } from "../markup/reader";
import { Refusal } from "../markup/refusal";
import { nameOf } from "../markup/uris";
import { fileOf } from "./editor-files";
import { formatOfDocument } from "./eligibility";
import type { Target } from "./protocol";
import type { Workspace } from "./workspace";

/** Waits until the target is read. If it is edited meanwhile, it is read again, which costs only what changed. */
export async function analyzeTarget(
  workspace: Workspace,
  target: Target,
  token?: CancellationToken,
): Promise<Analysis> {
  const file = fileOf(target.uri);
  const cancelled = new AbortController();
  const listener = token?.onCancellationRequested(() => cancelled.abort());
  try {
    for (;;) {
      const { analyzer } = workspace;
      const paper = paperHolding(workspace, file);
      const analysis = await analyzer
        .analyze(paper, { scope: scopeOf(workspace, paper, target), signal: cancelled.signal })
        .catch((error: unknown) => (workspace.analyzer === analyzer ? Promise.reject(error) : undefined));
      if (analysis && (workspace.works.of(file)?.draft?.paper ?? paper) === paper) return analysis;
    }
  } finally {
    listener?.dispose();
  }
}

/** A command may name a paper that is not marked: one that is left alone, or not open. */
function paperHolding({ works, files, analyzer }: Workspace, file: string): Paper {
  const work = works.of(file);
  if (work?.draft) return work.draft.paper;
  if (work) throw new Refusal(work.failure);
  const format = formatOfDocument(file, files.open.get(file)?.languageId ?? "");
  if (!format) throw new Refusal(`${nameOf(file)} is not a LaTeX, Markdown or plain-text paper.`);
  const root = analyzer.rootOf(file, format);
  return analyzer.read(root, formatOf(root) ?? format);
}

export function scopeOf(workspace: Workspace, paper: Paper, { uri, scope, range }: Target): Scope {
  const file = fileOf(uri);
  const kind = scope ?? workspace.settings().scope;
  if (kind === "work") return WHOLE_WORK;
  // A root file is named for the whole work, unless a place in it is named too.
  if (!range) return file === paper.root ? WHOLE_WORK : { kind: "chapter", file, offset: 0 };
  const lines = linesOf(paper, file);
  const [start, end] = [lines.offsetAt(range.start), lines.offsetAt(range.end)].sort((a, b) => a - b);
  return kind === "selection" && start < end ? { kind, file, start, end } : { kind: "chapter", file, offset: start };
}
