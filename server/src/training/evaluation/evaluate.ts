import { phraseBaselines } from "./baselines";
import { measure, type Measures } from "./measure";
import type { LabelledDocument } from "./sets";
import type { System } from "./system";
import { topicBaselines } from "./topic-baselines";

/** A model, as evaluation sees it. */
export interface Subject {
  readonly systems: readonly System[];
  /** The names of its topics. */
  readonly topics: readonly string[];
  /** Labels documents as its training corpus was labelled, where it can. */
  readonly label?: (documents: readonly LabelledDocument[]) => LabelledDocument[];
}

export interface TestSet {
  readonly name: string;
  readonly documents: readonly LabelledDocument[];
  /** What the topic baselines learn from. Without it, each document is judged by the others. */
  readonly training?: readonly LabelledDocument[];
}

export interface Report {
  readonly set: string;
  readonly documents: number;
  /** The baselines come first. */
  readonly rows: readonly Measures[];
}

/** `progress` is told how much of the subject's work is done, from 0 to 1. */
export async function evaluate(subject: Subject, set: TestSet, progress?: (fraction: number) => void): Promise<Report> {
  const documents = withTopicsOf(subject, set.documents);
  const rows = await baselineRows(documents, set.training ? withTopicsOf(subject, set.training) : documents);
  let done = 0;
  const onDocument = (): void => progress?.(++done / (documents.length * subject.systems.length));
  for (const system of subject.systems) rows.push(await measure(system, documents, onDocument));
  return { set: set.name, documents: documents.length, rows };
}

/** A set's own categories count only for a model that knows them all. */
export function withTopicsOf(subject: Subject, documents: readonly LabelledDocument[]): LabelledDocument[] {
  if (subject.label) return subject.label(documents);
  const areKnown = documents.every(({ topics }) => topics?.every((topic) => subject.topics.includes(topic)));
  return documents.map((document) => (areKnown ? document : { ...document, topics: undefined }));
}

async function baselineRows(
  documents: readonly LabelledDocument[],
  training: readonly LabelledDocument[],
): Promise<Measures[]> {
  const known = training.flatMap(({ text, topics }) => (topics ? [{ text, topics }] : []));
  const hasPhrases = documents.some(({ keyphrases }) => keyphrases.length > 0);
  const systems = [
    ...(hasPhrases ? phraseBaselines(documents) : []),
    ...(documents[0].topics ? topicBaselines(known) : []),
  ];
  const rows = new Map<string, Measures>();
  for (const system of systems)
    rows.set(system.name, { ...rows.get(system.name), ...(await measure(system, documents)) });
  return [...rows.values()];
}
