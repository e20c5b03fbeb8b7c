import type { ListedOccurrence, ListedTerm, TermList } from "../../../server/src/lsp/protocol";

export const GROUPINGS = ["rank", "topic", "type", "section"] as const;
export type Grouping = (typeof GROUPINGS)[number];

/** An `id` names the same node from one list to the next, so that what the writer opened stays open. */
export type TreeNode = GroupNode | TermNode | OccurrenceNode;

export interface GroupNode {
  readonly kind: "group";
  readonly id: string;
  readonly label: string;
  readonly topic?: number;
  readonly children: readonly TermNode[];
}

export interface TermNode {
  readonly kind: "term";
  readonly id: string;
  readonly term: ListedTerm;
  /** From 1; none in a draft. */
  readonly rank?: number;
  readonly children: readonly OccurrenceNode[];
}

export interface OccurrenceNode {
  readonly kind: "occurrence";
  readonly id: string;
  readonly occurrence: ListedOccurrence;
}

interface Group {
  readonly label: string;
  readonly topic?: number;
  readonly holds: (term: ListedTerm, occurrence: ListedOccurrence) => boolean;
}

export function termTree(list: TermList, grouping: Grouping): TreeNode[] {
  if (grouping === "rank") return termNodes(list, grouping, () => true);
  return groupsOf(list, grouping)
    .map(({ label, topic, holds }, i): GroupNode => {
      const id = `${grouping}/${i}`;
      return { kind: "group", id, label, topic, children: termNodes(list, id, holds) };
    })
    .filter(({ children }) => children.length > 0);
}

function groupsOf({ topics, sections, terms }: TermList, grouping: Exclude<Grouping, "rank">): Group[] {
  switch (grouping) {
    case "topic":
      return [
        ...topics.map(({ name }, topic): Group => ({ label: name, topic, holds: (term) => term.topic === topic })),
        { label: "No topic", holds: (term) => term.topic === undefined },
      ];
    case "type": {
      const types = [...new Set(terms.flatMap(({ type }) => type ?? []))].sort();
      return [...types, undefined].map((type) => ({ label: type ?? "No type", holds: (term) => term.type === type }));
    }
    case "section":
      return sections.map((label, section) => ({ label, holds: (_, occurrence) => occurrence.section === section }));
  }
}

function termNodes({ terms, established }: TermList, parent: string, holds: Group["holds"]): TermNode[] {
  return terms
    .map((term, index): TermNode => {
      // Two terms may be written alike, as an acronym with two meanings is.
      const namesakes = terms.slice(0, index).filter(({ text }) => text === term.text).length;
      const id = `${parent}/${namesakes}/${JSON.stringify(term.text)}`;
      const children = term.occurrences
        .filter((occurrence) => holds(term, occurrence))
        .map((occurrence, i): OccurrenceNode => ({ kind: "occurrence", id: `${id}/${i}`, occurrence }));
      return { kind: "term", id, term, rank: established ? index + 1 : undefined, children };
    })
    .filter(({ children }) => children.length > 0);
}
