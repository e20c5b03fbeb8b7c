import type { Section } from "../../analysis/outline";
import type { Occurrence } from "../../terms/term";
import { nameWithAcronym, percent } from "../summary";
import type { ConceptMap, TermRow, TopicRow } from "./concept-map";
import { type Attributes, type Content, element, type Html } from "./markup";
import { STEPS } from "./style";

/** Makes the control that leads to a place in the paper. */
export type Link = (to: Occurrence, attributes: Attributes, content?: Content) => Html;

const MOST_UPRIGHT_HEADINGS = 8;

export function mapTable({ sections, topics, terms }: ConceptMap, link: Link): Html {
  const most = terms.reduce((count, { uses }) => Math.max(count, ...uses.map(({ length }) => length)), 1);
  const headings = sections.map((section) =>
    element("th", { scope: "col" }, link(openingOf(section), { title: section.title }, section.title)),
  );
  const table = element(
    "table",
    {
      role: "grid",
      "aria-label": "Concept map",
      class: sections.length > MOST_UPRIGHT_HEADINGS ? "slanted" : undefined,
    },
    element("thead", {}, element("tr", {}, element("td", {}), headings)),
    element(
      "tbody",
      {},
      topics.map((row, i) => topicRow(row, i, sections, link)),
    ),
    element(
      "tbody",
      {},
      terms.map((row) => termRow(row, most, sections, link)),
    ),
  );
  return element("figure", {}, element("div", { class: "map" }, table), legend(topics.length > 0));
}

function openingOf({ heading, blocks }: Section): Occurrence {
  return { block: heading ?? blocks[0], start: 0, end: 1 };
}

function topicRow({ name, probabilities }: TopicRow, topic: number, sections: readonly Section[], link: Link): Html {
  const cells = probabilities.map((probability, i) => {
    const label = `${name}: ${percent(probability)} in ${sections[i].title}`;
    const bar = element("i", { class: `bar step${Math.round(STEPS * probability)}` });
    return element("td", {}, link(openingOf(sections[i]), { title: label, "aria-label": label }, bar));
  });
  return element(
    "tr",
    { class: `topic topic${topic}` },
    element("th", { scope: "row", title: name }, element("div", {}, name)),
    cells,
  );
}

function termRow(row: TermRow, most: number, sections: readonly Section[], link: Link): Html {
  const { term, topic, introduction, sentence } = row;
  const cells = row.uses.map((uses, i) => {
    if (uses.length === 0) return element("td", {});
    const introduced = uses.includes(introduction);
    const count = uses.length === 1 ? "1 use" : `${uses.length} uses`;
    const label = `${term.text}: ${count} in ${sections[i].title}${introduced ? ", where it is introduced" : ""}`;
    // A dot's area, not its width, follows the count.
    const step = Math.ceil(STEPS * Math.sqrt(uses.length / most));
    const dot = element("i", { class: `dot step${step}${introduced ? " introduced" : ""}` });
    return element("td", {}, link(introduced ? introduction : uses[0], { title: label, "aria-label": label }, dot));
  });
  const name = link(introduction, { title: sentence }, nameWithAcronym(term));
  const total = element("small", {}, `${term.occurrences.length}`);
  const heading = element("th", { scope: "row" }, element("div", {}, name, total));
  return element("tr", { class: topic === undefined ? undefined : `topic${topic}` }, heading, cells);
}

function legend(withTopics: boolean): Html {
  const entry = (classes: string, meaning: string): Html =>
    element("span", {}, element("i", { class: classes }), meaning);
  return element(
    "figcaption",
    {},
    entry("dot step4", "uses: the larger, the more"),
    entry("dot step2 introduced", "introduced here"),
    withTopics ? entry("bar step7", "how likely a topic is; a term has the colour of the topic it signals") : undefined,
    element("span", {}, "Arrow keys move, Enter jumps to the text."),
  );
}
