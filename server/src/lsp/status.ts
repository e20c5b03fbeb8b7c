import type { ServerCapabilities } from "vscode-languageserver";
import { nameOf } from "../markup/uris";
import type { CoreContext } from "./context";
import { formatOfDocument } from "./eligibility";
import { CHANGED_NOTIFICATION, type Status, STATUS_NOTIFICATION } from "./protocol";
import { Progress } from "./progress";
import { regionAt } from "./regions";
import type { Workspace } from "./workspace";

/** The editor is told at once of the first change, and of those that follow it no oftener than this. */
const QUIET_MS = 100;

/** Tells the editor when to ask for marks again, and how each document stands. */
export function status(context: CoreContext): ServerCapabilities {
  const { connection, capabilities, workspace, notifications } = context;
  const report = throttled(notifications ? statusNotifier(context) : standardNotifier(context));
  const refresh = throttled(() => {
    if (capabilities.workspace?.semanticTokens?.refreshSupport) {
      connection.languages.semanticTokens.refresh().catch(() => undefined);
    }
    if (notifications) void connection.sendNotification(CHANGED_NOTIFICATION);
  });
  workspace.on("terms", refresh).on("terms", report).on("status", report).on("document", report);
  return {};
}

/** For a client that has a status bar item of its own. */
function statusNotifier({ connection, workspace }: CoreContext): () => void {
  const told = new WeakMap<object, string>();
  return () => {
    for (const [file, document] of workspace.isStarted ? workspace.files.open : []) {
      if (!formatOfDocument(file, document.languageId)) continue;
      const now: Status = { uri: document.uri, ...statusOf(workspace, file) };
      if (told.get(document) !== JSON.stringify(now)) void connection.sendNotification(STATUS_NOTIFICATION, now);
      told.set(document, JSON.stringify(now));
    }
  };
}

/** For any other client: one progress for all that is being read, and a message for a paper that is not English. */
function standardNotifier({ connection, workspace }: CoreContext): () => void {
  let progress: Progress | undefined;
  return () => {
    const works = workspace.works.all();
    for (const { root, whole } of works) {
      if (whole.known?.vocabulary.english !== false || whole.known.vocabulary.provisional) continue;
      workspace.messages.inform(`${nameOf(root)} is not in English. Key terms are found only in English text.`);
    }
    const reading = works.find((work) => work.progress !== undefined && work.failure === undefined);
    if (reading) {
      progress ??= new Progress(connection, "Finding key terms");
      progress.report(reading.progress ?? 0, nameOf(reading.root));
    } else {
      progress?.end();
      progress = undefined;
    }
  };
}

function statusOf(workspace: Workspace, file: string): Omit<Status, "uri"> {
  const { works, screen, highlights, device } = workspace;
  const work = works.of(file);
  if (!work) return { state: "leftAlone", terms: 0, highlights };
  const { latest, whole, failure, progress } = work;
  const region = latest && regionAt(latest.paper, latest.regions, file, screen.cursorIn(file));
  const known = work.selection?.memory.known ?? region?.memory.known;
  const common = { terms: known?.marked.length ?? 0, highlights, device };
  if (failure !== undefined) return { ...common, state: "failed", message: failure, device: undefined };
  if (progress !== undefined || !known || !whole.known) {
    return { ...common, state: "reading", percentage: Math.floor(100 * (progress ?? 0)) };
  }
  const { english, established } = whole.known.vocabulary;
  return { ...common, state: !english ? "notEnglish" : established ? "ready" : "draft" };
}

function throttled(action: () => void): () => void {
  let isWaiting = false;
  let last = -Infinity;
  return () => {
    if (isWaiting) return;
    isWaiting = true;
    const run = (): void => {
      isWaiting = false;
      last = performance.now();
      action();
    };
    const wait = last + QUIET_MS - performance.now();
    if (wait > 0) setTimeout(run, wait);
    else setImmediate(run);
  };
}
