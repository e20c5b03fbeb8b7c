import type { Status } from "../../server/src/lsp/protocol";

export interface StatusText {
  readonly text: string;
  readonly tooltip: string;
  /** What a click does. */
  readonly command: string;
  readonly warning?: boolean;
}

const SHOW_TERMS = "inspect.showTerms";
const SHOW_LOG = "inspect.showLog";

export const STARTING: StatusText = {
  text: "$(loading~spin) Key terms",
  tooltip: "The key terms server is starting.",
  command: SHOW_LOG,
};

export function statusText({ state, message, percentage, terms, highlights, device }: Status): StatusText {
  const on = device ? ` · ${device}` : "";
  if (state === "failed") {
    return { text: "$(warning) No key terms", tooltip: message ?? "See the log.", command: SHOW_LOG, warning: true };
  }
  if (state === "leftAlone") {
    const tooltip = "This file is not treated as a paper. Click to mark its key terms anyway.";
    return { text: "$(tag) Not marked", tooltip, command: "inspect.markFile" };
  }
  if (state === "notEnglish") {
    const tooltip = "Most of this paper is not in English, and key terms are found only in English text.";
    return { text: "$(tag) Not English", tooltip, command: SHOW_TERMS };
  }
  if (state === "reading") {
    const text = `$(loading~spin) Reading ${Math.floor(percentage ?? 0)}%${on}`;
    return { text, tooltip: "Key terms are marked as the paper is read.", command: SHOW_TERMS };
  }
  if (!highlights) {
    const tooltip = "Key terms are not being marked. Click to mark them.";
    return { text: `$(tag) Highlights off${on}`, tooltip, command: "inspect.toggleHighlights" };
  }
  if (state === "draft") {
    const tooltip = "Ranks, topics and hints appear once there is more text.";
    return { text: `$(tag) Draft${on}`, tooltip, command: SHOW_TERMS };
  }
  const text = `$(tag) ${terms} key ${terms === 1 ? "term" : "terms"}${on}`;
  return { text, tooltip: "Show the Key Terms pane.", command: SHOW_TERMS };
}
