import { isDeepStrictEqual } from "node:util";
import { commands, type Disposable, EventEmitter, type Memento, type TreeView, window, workspace } from "vscode";
import type { TermList } from "../../../server/src/lsp/protocol";
import { Delayed } from "../delayed";
import { type CurrentPaper, isPaper } from "../papers";
import { placeOf } from "../places";
import type { Server } from "../server";
import { statusText } from "../status-text";
import { type Grouping, termTree, type TreeNode } from "./term-tree";
import { topicItem, treeItem } from "./tree-items";

const GROUPING_KEY = "grouping";

/** The Key Terms and Topics views of the current paper. They ask the server for nothing while they are hidden. */
export class Pane implements Disposable {
  private shown?: TermList;
  private latestRequest = 0;
  private readonly changed = new EventEmitter<void>();
  private readonly later = new Delayed(250, () => this.refresh());
  private readonly terms: TreeView<TreeNode>;
  private readonly topics: TreeView<{ list: TermList; index: number }>;
  private readonly listeners: Disposable[];

  constructor(
    private readonly server: Server,
    private readonly paper: CurrentPaper,
    private readonly state: Memento,
  ) {
    const onDidChangeTreeData = this.changed.event;
    this.terms = window.createTreeView("inspect.terms", {
      showCollapseAll: true,
      treeDataProvider: { onDidChangeTreeData, getTreeItem: treeItem, getChildren: (node) => this.childrenOf(node) },
    });
    this.topics = window.createTreeView("inspect.topics", {
      treeDataProvider: {
        onDidChangeTreeData,
        getTreeItem: ({ list, index }) => topicItem(list, index),
        getChildren: () => {
          const list = this.shown;
          return list?.topics.map((_, index) => ({ list, index }));
        },
      },
    });
    const refresh = (): Promise<void> => this.refresh();
    this.listeners = [
      ...[this.terms, this.topics].map((view) => view.onDidChangeVisibility(refresh)),
      paper.onDidChange(refresh),
      server.onDidChange(refresh),
      server.onDidChangeStatus(() => this.later.schedule()),
      workspace.onDidChangeTextDocument(({ document }) => isPaper(document) && this.later.schedule()),
      window.onDidChangeTextEditorSelection(({ textEditor }) => textEditor === paper.editor && this.later.schedule()),
    ];
  }

  get grouping(): Grouping {
    return this.state.get(GROUPING_KEY, "rank");
  }

  async groupBy(grouping: Grouping): Promise<void> {
    await this.state.update(GROUPING_KEY, grouping);
    this.describe();
    this.changed.fire();
  }

  private childrenOf(node?: TreeNode): TreeNode[] {
    if (node) return node.kind === "occurrence" ? [] : [...node.children];
    return this.shown ? termTree(this.shown, this.grouping) : [];
  }

  private async refresh(): Promise<void> {
    if (!this.terms.visible && !this.topics.visible) return;
    const { editor } = this.paper;
    const request = ++this.latestRequest;
    // Why there are no terms is told by the status, so a failure needs no message of its own.
    const list = (editor && (await this.server.execute("terms", placeOf(editor)).catch(() => null))) ?? undefined;
    if (request !== this.latestRequest) return;
    const same = isDeepStrictEqual(list, this.shown);
    this.shown = list;
    this.describe();
    if (!same) this.changed.fire();
  }

  private describe(): void {
    const list = this.shown;
    this.terms.description = list && [list.chapter, `by ${this.grouping}`].filter(Boolean).join(" · ");
    this.terms.message = list?.terms.length ? undefined : this.whyNoTerms();
    this.topics.message = list && topicsRemark(list);
    void commands.executeCommand("setContext", "inspect.topicMarked", list?.markedTopic !== undefined);
  }

  /** With no message, the view shows its welcome text. */
  private whyNoTerms(): string | undefined {
    const { editor } = this.paper;
    const status = editor && this.server.statusOf(editor.document);
    if (!status) return undefined;
    if (status.state === "leftAlone") return "This file is not treated as a paper.";
    return status.state === "ready" ? "No key terms here." : statusText({ ...status, highlights: true }).tooltip;
  }

  dispose(): void {
    for (const disposable of [...this.listeners, this.later, this.terms, this.topics, this.changed]) {
      disposable.dispose();
    }
  }
}

function topicsRemark({ established, topics, markedTopic }: TermList): string | undefined {
  if (markedTopic !== undefined) return `Only the terms of ${markedTopic} are marked.`;
  if (!established || topics.length === 0) return "Topics appear once there is more text.";
  return topics[0].probability > 0.5 ? undefined : "None of the model's topics is likely. These are the nearest.";
}
