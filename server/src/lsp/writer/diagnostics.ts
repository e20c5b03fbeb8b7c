import { type Diagnostic, DiagnosticSeverity } from "vscode-languageserver";
import type { Analysis } from "../../analysis/analysis";
import { Lines, rangeOf } from "../../analysis/lines";
import type { Paper } from "../../markup/paper";
import { nameOf } from "../../markup/uris";
import type { Hint } from "../../review/hint";
import { reviewHints } from "../../review/review";
import { HINT_KINDS, type HintKind, parseKeyterms } from "../../terms/keyterms";
import { KEYTERMS_NAME, type KeytermsChain } from "../../terms/keyterms-chain";
import type { FeatureContext } from "../context";
import type { Settings } from "../protocol";

export interface Review {
  readonly paper: Paper;
  readonly hints: readonly Hint[];
  readonly keyterms: KeytermsChain["files"];
}

const SOURCE = "INSPECT";

const SWITCHES: Readonly<Record<HintKind, keyof Settings>> = {
  "missing-from-abstract": "hints.missingFromAbstract",
  "acronym-before-definition": "hints.acronymBeforeDefinition",
  "acronym-conflict": "hints.acronymConflict",
  spelling: "hints.spelling",
  "missing-index-entry": "hints.missingIndexEntry",
  "unused-keyword": "hints.unusedKeyword",
};

/** Publishes the hints on each open paper, and the bad lines of the `.keyterms` files that are open or govern one. */
export class Diagnostics {
  private readonly byRoot = new Map<string, Review>();
  private readonly underWay = new Map<string, AbortController>();

  constructor(private readonly context: FeatureContext) {
    context.onAnalysis((analysis) => void this.review(analysis));
    context.onPaperClosed((root) => this.replace(root, undefined));
    context.onDocumentChanged((file) => nameOf(file) === KEYTERMS_NAME && this.publish(file));
  }

  /** The latest review of each open paper that holds a file. */
  reviewsOf(file: string): Review[] {
    return [...this.byRoot.values()].filter(({ paper }) => paper.files.some(({ uri }) => uri === file));
  }

  diagnosticOf(paper: Paper, { kind, place, message, related = [] }: Hint): Diagnostic {
    return {
      range: rangeOf(paper, place),
      // The lowest level, which VS Code keeps out of the Problems panel.
      severity: DiagnosticSeverity.Hint,
      source: SOURCE,
      code: kind,
      message,
      relatedInformation: related.map((other) => ({
        location: { uri: this.context.clientUri(other.place.file), range: rangeOf(paper, other.place) },
        message: other.message,
      })),
    };
  }

  private async review(analysis: Analysis): Promise<void> {
    const { paper, keyterms } = analysis;
    const kinds = HINT_KINDS.filter((kind) => this.context.settings()[SWITCHES[kind]]);
    const controller = new AbortController();
    this.underWay.get(paper.root)?.abort();
    this.underWay.set(paper.root, controller);
    let hints: Hint[] = [];
    try {
      hints = await reviewHints(analysis, kinds, controller.signal);
    } catch (error) {
      // An error's own message could quote the paper.
      if (!controller.signal.aborted) this.context.log(`The review failed: ${(error as Error).name}.`);
    }
    if (!controller.signal.aborted) this.replace(paper.root, { paper, hints, keyterms: keyterms.files });
  }

  private replace(root: string, review: Review | undefined): void {
    this.underWay.get(root)?.abort();
    this.underWay.delete(root);
    const touched = [this.byRoot.get(root), review].flatMap((each) => (each ? filesOf(each) : []));
    if (review) this.byRoot.set(root, review);
    else this.byRoot.delete(root);
    for (const file of new Set(touched)) this.publish(file);
  }

  private publish(file: string): void {
    const diagnostics = nameOf(file) === KEYTERMS_NAME ? this.badLinesIn(file) : this.hintsIn(file);
    void this.context.connection.sendDiagnostics({ uri: this.context.clientUri(file), diagnostics });
  }

  private hintsIn(file: string): Diagnostic[] {
    return this.reviewsOf(file).flatMap(({ paper, hints }) =>
      hints.filter(({ place }) => place.file === file).map((hint) => this.diagnosticOf(paper, hint)),
    );
  }

  private badLinesIn(file: string): Diagnostic[] {
    const governing = [...this.byRoot.values()].flatMap(({ keyterms }) => keyterms).find(({ uri }) => uri === file);
    const text = this.context.open(file)?.getText() ?? governing?.text ?? "";
    const lines = new Lines(text);
    return parseKeyterms(text).problems.map(({ start, end, message }) => ({
      range: { start: lines.positionAt(start), end: lines.positionAt(end) },
      severity: DiagnosticSeverity.Warning,
      source: SOURCE,
      message,
    }));
  }
}

/** The root is always among them, so that a client hears that a clean paper has been reviewed. */
function filesOf({ paper, hints, keyterms }: Review): string[] {
  return [paper.root, ...hints.map(({ place }) => place.file), ...keyterms.map(({ uri }) => uri)];
}
