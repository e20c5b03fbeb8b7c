/** What shows whether gains carry over from the six labelled sets, most of which are computer science. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { Paper } from "../../markup/paper";
import { Refusal } from "../../markup/refusal";
import { type CorpusRecord, isOpen, readCorpus } from "../corpus";
import { FIRST_UNSEEN_MEDICAL, UNSEEN_OF_A_FIELD } from "../held-out";
import { labelTopics } from "../topics/label";
import { SCIENCE_TOPICS } from "../topics/science-topics";
import type { LabelledDocument } from "./sets";

const PAPER_INDEX = z.array(z.object({ name: z.string(), root: z.string(), keywords: z.array(z.string()) }));
/** The astronomy thesaurus numbers its keywords: "Exoplanets (498)". */
const THESAURUS_NUMBER = / \(\d+\)$/;

export function documentOfRecord({ id, title, text, keywords, topic }: CorpusRecord): LabelledDocument {
  return { id, text: title ? `${title}\n\n${text}` : text, keyphrases: keywords, topics: topic ? [topic] : undefined };
}

/** Real papers, with their authors' keywords where they have any. A paper's keywords line is in none of its blocks. */
export function readPapers(dataFolder: string, readPaper: (path: string) => Paper): LabelledDocument[] {
  return readPaperIndex(join(dataFolder, "papers", "index.json")).map(({ name, root, keywords }) => {
    const { blocks, acronyms } = readPaper(join(dataFolder, "papers", root));
    return {
      id: name,
      text: blocks.map(({ text }) => text).join("\n\n"),
      paper: { blocks, acronyms },
      keyphrases: keywords.map((keyword) => keyword.replace(THESAURUS_NUMBER, "")),
    };
  });
}

function readPaperIndex(file: string): z.infer<typeof PAPER_INDEX> {
  try {
    return PAPER_INDEX.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch (error) {
    throw new Refusal(`${file}: cannot be read (${(error as NodeJS.ErrnoException).code ?? "not an index of papers"})`);
  }
}

/** Reports of clinical trials from PubMed Central, with their authors' keywords. */
export function readMedicalAbstracts(dataFolder: string): LabelledDocument[] {
  return readCorpus(join(dataFolder, "corpora", "science", "medicine.jsonl.gz"))
    .slice(FIRST_UNSEEN_MEDICAL)
    .filter(({ source, keywords }) => source === "pmc" && keywords.length > 0)
    .map(documentOfRecord);
}

/** Abstracts of every field, with the shipped topics that CorEx gives them. Those that it gives none are left out. */
export function readScienceAbstracts(dataFolder: string): LabelledDocument[] {
  const records = readCorpus(join(dataFolder, "corpora", "science")).filter(isOpen);
  const texts = records.map(({ title, text, field }) => ({ text: `${title}\n${text}`, field }));
  const { names, labels } = labelTopics(texts, { topics: SCIENCE_TOPICS, seed: 1 });
  return records.flatMap((record, i) => {
    const isUnseen = records[i + UNSEEN_OF_A_FIELD]?.field !== record.field;
    const topics = labels[i].map((topic) => names[topic]);
    return isUnseen && topics.length > 0 ? [{ ...documentOfRecord(record), keyphrases: [], topics }] : [];
  });
}
