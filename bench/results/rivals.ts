import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { nounChunks } from "../../server/src/training/evaluation/noun-chunks";
import type { Shown, System } from "../../server/src/training/evaluation/system";
import { pythonWith, runPython } from "../python";
import { keptPath, scriptPath } from "./job";

interface Question {
  readonly text: string;
  readonly chunks?: readonly string[];
}

/** YAKE and KeyBERT, from pip. KeyBERT does much better on noun chunks than on its own n-grams, so it gets both. */
export function rivalsOn(documents: readonly Shown[]): System[] {
  const plain = documents.map(({ text }) => ({ text }));
  const chunked = plain.map(({ text }) => ({
    text,
    chunks: nounChunks(text).map(({ start, end }) => text.slice(start, end).toLowerCase()),
  }));
  return [
    rival("YAKE", "yake", plain),
    rival("KeyBERT", "keybert", plain),
    rival("KeyBERT on our noun chunks", "keybert", chunked),
  ];
}

/** Answers are kept on disk, so a later run asks only about the documents that have changed. */
function rival(name: string, method: "yake" | "keybert", questions: readonly Question[]): System {
  const script = scriptPath("rivals.py");
  const code = readFileSync(script, "utf8");
  const fileOf = (question: Question): string =>
    keptPath(
      method,
      createHash("sha1")
        .update(JSON.stringify([code, question]))
        .digest("hex"),
    );
  const open = questions.filter((question) => !existsSync(fileOf(question)));
  if (open.length > 0) {
    const answers = runPython<string[][]>(pythonWith([method]), script, { method, documents: open });
    mkdirSync(keptPath(method), { recursive: true });
    open.forEach((question, i) => writeFileSync(fileOf(question), JSON.stringify(answers[i])));
  }
  const files = new Map(questions.map((question) => [question.text, fileOf(question)]));
  return {
    name,
    answer: async ({ text }) => ({ phrases: JSON.parse(readFileSync(files.get(text) ?? "", "utf8")) as string[] }),
  };
}
