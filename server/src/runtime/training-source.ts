import { readdirSync, statSync } from "node:fs";
import type { Files, Paper } from "../markup/paper";
import { PaperReader } from "../markup/reader";
import { Refusal } from "../markup/refusal";
import { readBibliography } from "../training/bibliography";
import { CORPUS_FILE, type CorpusRecord, readCorpus } from "../training/corpus";
import { diskFiles, fileUri } from "./disk-files";
import { papersUnder } from "./folders";

type Warn = (message: string) => void;

const BIBLIOGRAPHY = /\.bib$/i;
/** A shorter file is a note, a table or a file of macros. */
const FEWEST_CHARACTERS = 200;

/** What `train` learns from: JSON Lines, a BibTeX file's abstracts, or a folder of JSON Lines or of papers. */
export function readTrainingSource(path: string, warn: Warn): CorpusRecord[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Refusal(`${path}: there is no such file or folder`);
  const files = diskFiles({ warn });
  if (stats.isDirectory()) {
    return readdirSync(path).some((name) => CORPUS_FILE.test(name)) ? readCorpus(path) : readPapers(path, files, warn);
  }
  if (CORPUS_FILE.test(path)) return readCorpus(path);
  if (!BIBLIOGRAPHY.test(path)) throw new Refusal(`${path}: name a folder of papers, a .bib file or a .jsonl file`);
  const { records, faults } = readBibliography(files.read(fileUri(path)) ?? "");
  for (const fault of faults) warn(`${path}: a broken entry ${fault} was left out`);
  return records;
}

/** A work of many files counts once. */
function readPapers(folder: string, files: Files, warn: Warn): CorpusRecord[] {
  const reader = new PaperReader(files);
  const records = new Map<string, CorpusRecord>();
  for (const path of papersUnder(folder, ({ message }) => warn(message))) {
    try {
      const root = reader.rootOf(fileUri(path));
      if (!records.has(root)) records.set(root, recordOf(reader.read(root)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      warn(error.message);
    }
  }
  return [...records.values()].filter(({ text }) => text.length >= FEWEST_CHARACTERS);
}

function recordOf({ root, blocks }: Paper): CorpusRecord {
  const title = blocks.find(({ role }) => role === "title");
  const text = blocks.flatMap((block) => (block === title ? [] : [block.text])).join("\n\n");
  return { id: root, title: title?.text ?? "", text, keywords: [] };
}
