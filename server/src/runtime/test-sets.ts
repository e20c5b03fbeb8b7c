import { PaperReader } from "../markup/reader";
import type { TestSet } from "../training/evaluation/evaluate";
import { readMedicalAbstracts, readPapers, readScienceAbstracts } from "../training/evaluation/further-sets";
import { type LabelledDocument, readSet, reportedSplit, SET_NAMES, type Split } from "../training/evaluation/sets";
import { diskFiles, fileUri } from "./disk-files";

export const TEST_SETS = [...SET_NAMES, "papers", "medicine", "science"] as const;
export type TestSetName = (typeof TEST_SETS)[number];

export function readTestSet(dataFolder: string, name: TestSetName, split?: Split): TestSet {
  switch (name) {
    case "papers":
      return { name, documents: readRealPapers(dataFolder).filter(({ keyphrases }) => keyphrases.length > 0) };
    case "medicine":
      return { name, documents: readMedicalAbstracts(dataFolder) };
    case "science":
      return { name, documents: readScienceAbstracts(dataFolder) };
    default: {
      const chosen = split ?? reportedSplit(name);
      const documents = readSet(dataFolder, name, chosen);
      return { name: `${name} ${chosen}`, documents, training: readSet(dataFolder, name, "train") };
    }
  }
}

export function readRealPapers(dataFolder: string): LabelledDocument[] {
  const reader = new PaperReader(diskFiles());
  return readPapers(dataFolder, (path) => reader.read(fileUri(path)));
}
