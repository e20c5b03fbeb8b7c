import { type Analysis, topicsOf } from "../../analysis/analysis";
import { type Section, sectionsOf } from "../../analysis/outline";
import type { Block } from "../../markup/block";
import type { Occurrence, Term } from "../../terms/term";
import { strongestTopic } from "../../terms/topics";
import { introductionOf } from "../definitions";
import type { Summary } from "../summary";

/** Terms and topics against sections. Each row has one cell for each section. */
export interface ConceptMap {
  readonly sections: readonly Section[];
  readonly topics: readonly TopicRow[];
  readonly terms: readonly TermRow[];
}

export interface TopicRow {
  readonly name: string;
  readonly probabilities: readonly number[];
}

export interface TermRow {
  readonly term: Term;
  /** The index in `topics` of the one that it signals most, if any. */
  readonly topic?: number;
  readonly introduction: Occurrence;
  readonly sentence: string;
  readonly uses: readonly (readonly Occurrence[])[];
}

const MOST_SECTIONS = 40;
const PARTS_WITHOUT_HEADINGS = 8;
const MOST_TOPICS = 6;

export function conceptMapOf(analysis: Analysis, summary: Summary): ConceptMap {
  const sections = columnsOf(analysis.blocks);
  const columnOf = new Map(sections.flatMap(({ blocks }, i) => blocks.map((block) => [block, i])));
  const terms = summary.terms.map((term): TermRow => {
    const uses = sections.map((): Occurrence[] => []);
    for (const occurrence of term.occurrences) uses[columnOf.get(occurrence.block) ?? 0].push(occurrence);
    const { occurrence: introduction, sentence } = introductionOf(term, analysis.paper);
    return { term, topic: strongestTopic(term, summary.topics.slice(0, MOST_TOPICS)), introduction, sentence, uses };
  });
  return { sections, topics: topicRows(analysis, sections, summary), terms };
}

/** Too many sections are joined with their neighbours, and a text without headings is cut into equal parts. */
function columnsOf(blocks: readonly Block[]): Section[] {
  const sections = sectionsOf(blocks);
  if (sections.length > MOST_SECTIONS) {
    return runsOf(sections, MOST_SECTIONS).map((run) => ({
      title: run.length > 1 ? `${run[0].title} and ${run.length - 1} more` : run[0].title,
      blocks: run.flatMap((section) => section.blocks),
    }));
  }
  if (sections.length !== 1 || sections[0].heading) return sections;
  return runsOf(blocks, PARTS_WITHOUT_HEADINGS).map((run, i) => ({ title: `Part ${i + 1}`, blocks: run }));
}

function runsOf<T>(items: readonly T[], most: number): T[][] {
  const size = Math.ceil(items.length / most);
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}

/** The paper's topics, then any other that is the likeliest of some section, and likely there. */
function topicRows(analysis: Analysis, sections: readonly Section[], summary: Summary): TopicRow[] {
  if (summary.topics.length === 0) return [];
  const bySection = sections.map(({ blocks }) =>
    topicsOf(analysis, blocks).toSorted((a, b) => b.probability - a.probability),
  );
  const leading = bySection.flatMap((topics) => topics.slice(0, 1)).filter(({ probability }) => probability > 0.5);
  const names = new Set([...summary.topics, ...leading].map(({ name }) => name));
  return [...names].slice(0, MOST_TOPICS).map((name) => ({
    name,
    probabilities: bySection.map((topics) => topics.find((topic) => topic.name === name)?.probability ?? 0),
  }));
}
