import { describe, expect, it } from "vitest";
import { termTree } from "../../client/src/pane/term-tree";

const at = (...sections) => sections.map((section) => ({ section }));

const LIST = {
  established: true,
  topics: [{ name: "Ion channels" }, { name: "Statistics" }, { name: "Optics" }],
  sections: ["Introduction", "Methods", "Outlook"],
  terms: [
    { text: "dwell time", topic: 1, occurrences: at(0, 0, 1) },
    { text: "patch clamp", topic: 0, type: "Process", occurrences: at(1) },
    { text: "filter", type: "Material", occurrences: at(0) },
  ],
};

function outline(nodes) {
  return nodes.map((node) =>
    node.kind === "group"
      ? { [node.label]: outline(node.children) }
      : `${node.rank} ${node.term.text} ×${node.children.length}`,
  );
}

const idsOf = (nodes) => nodes.flatMap(({ id, children = [] }) => [id, ...idsOf(children)]);

describe("the pane's tree", () => {
  it("lists terms by rank", () => {
    expect(outline(termTree(LIST, "rank"))).toEqual(["1 dwell time ×3", "2 patch clamp ×1", "3 filter ×1"]);
  });

  it("groups by topic, without the topics that no term signals", () => {
    expect(outline(termTree(LIST, "topic"))).toEqual([
      { "Ion channels": ["2 patch clamp ×1"] },
      { Statistics: ["1 dwell time ×3"] },
      { "No topic": ["3 filter ×1"] },
    ]);
  });

  it("groups by type", () => {
    expect(outline(termTree(LIST, "type"))).toEqual([
      { Material: ["3 filter ×1"] },
      { Process: ["2 patch clamp ×1"] },
      { "No type": ["1 dwell time ×3"] },
    ]);
  });

  it("gives each section only its own uses of a term", () => {
    expect(outline(termTree(LIST, "section"))).toEqual([
      { Introduction: ["1 dwell time ×2", "3 filter ×1"] },
      { Methods: ["1 dwell time ×1", "2 patch clamp ×1"] },
    ]);
  });

  it("gives a draft's terms no rank", () => {
    const ranks = termTree({ ...LIST, established: false }, "rank").map(({ rank }) => rank);
    expect(ranks).toEqual([undefined, undefined, undefined]);
  });

  it("gives no two nodes one id, which VS Code refuses", () => {
    const terms = [
      { text: "signal", occurrences: at(0, 1) },
      { text: "signal/1", occurrences: at(0) },
      { text: "signal", occurrences: at(0) },
    ];
    const ids = idsOf(termTree({ ...LIST, sections: ["Results", "Results"], terms }, "section"));
    expect(ids).toEqual([...new Set(ids)]);
  });
});
