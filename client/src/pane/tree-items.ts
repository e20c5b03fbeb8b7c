import { posix } from "node:path";
import { ThemeIcon, type TreeItem, TreeItemCollapsibleState, Uri } from "vscode";
import type { TermList } from "../../../server/src/lsp/protocol";
import { iconColor } from "../topic-colors";
import type { GroupNode, OccurrenceNode, TermNode, TreeNode } from "./term-tree";

export function treeItem(node: TreeNode): TreeItem {
  const item = node.kind === "group" ? groupItem(node) : node.kind === "term" ? termItem(node) : occurrenceItem(node);
  return { id: node.id, ...item };
}

function groupItem({ label, topic, children }: GroupNode): TreeItem {
  return {
    label,
    description: children.length === 1 ? "1 term" : `${children.length} terms`,
    iconPath: topic === undefined ? undefined : new ThemeIcon("circle-large-filled", iconColor(topic)),
    collapsibleState: TreeItemCollapsibleState.Expanded,
  };
}

function termItem({ term, rank, children }: TermNode): TreeItem {
  const label = term.acronym ? `${term.text} (${term.acronym})` : term.text;
  const uses = children.length === 1 ? "once" : `${children.length} times`;
  return {
    label,
    description: `${children.length}×`,
    tooltip: [label, rank && `rank ${rank}`, uses, term.type, term.pinned && "pinned"].filter(Boolean).join(" · "),
    iconPath: new ThemeIcon(term.pinned ? "pinned" : "circle-filled", iconColor(term.topic)),
    contextValue: term.pinned ? "pinnedTerm" : "term",
    collapsibleState: TreeItemCollapsibleState.Collapsed,
  };
}

/** The pane is narrow, so only the last words before the term are shown. */
const LEAD_IN = /(?<=^|\s)\S.{0,18}$/;

function occurrenceItem({ occurrence }: OccurrenceNode): TreeItem {
  const { uri, range, excerpt } = occurrence;
  const from = excerpt.text.slice(0, excerpt.start).match(LEAD_IN)?.index ?? excerpt.start;
  const place = `${posix.basename(Uri.parse(uri).path)}:${range.start.line + 1}`;
  return {
    label: { label: excerpt.text.slice(from), highlights: [[excerpt.start - from, excerpt.end - from]] },
    description: place,
    tooltip: `${place}\n${excerpt.text}`,
    command: { command: "inspect.reveal", title: "Go to This Use", arguments: [{ uri, range }] },
  };
}

const FIGURE_SPACE = "\u2007";

export function topicItem({ topics, markedTopic }: TermList, index: number): TreeItem {
  const { name, probability } = topics[index];
  const marked = name === markedTopic;
  return {
    id: name,
    // The figure comes first, where a long name cannot push it out of sight.
    label: `${String(Math.round(probability * 100)).padStart(2, FIGURE_SPACE)}% ${name}`,
    tooltip: marked ? "Mark the terms of every topic" : `Mark only the terms of ${name}`,
    iconPath: new ThemeIcon(marked ? "pass-filled" : "circle-large-filled", iconColor(index)),
    command: { command: "inspect.markTopic", title: "Mark This Topic", arguments: [marked ? undefined : name] },
  };
}
