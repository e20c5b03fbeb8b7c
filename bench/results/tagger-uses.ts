import { encodeTexts } from "../../server/src/model/encoded-text";
import type { Model } from "../../server/src/model/model";
import { parseTagger, tagText } from "../../server/src/model/tagger/tagger";
import { findCandidates } from "../../server/src/phrases/candidates";
import { openStoringModel } from "../../server/src/runtime/evaluation-subject";
import { readModelFiles } from "../../server/src/runtime/model-files";
import { SHIPPED_MODEL } from "../../server/src/runtime/paths";
import { openTrainingTools } from "../../server/src/runtime/training-tools";
import { type Counts, countsOf, recall, stemKeys, sumOf } from "../../server/src/training/evaluation/scores";
import { type LabelledDocument, readSet } from "../../server/src/training/evaluation/sets";
import { markdownTable, percent } from "../../server/src/training/evaluation/tables";
import { labelledPassages } from "../../server/src/training/tagger/labelled-passages";
import { scoreTagger } from "../../server/src/training/tagger/subtasks";
import type { Tables } from "./job";

type Documents = readonly LabelledDocument[];

/** What the shipped tagger's confidence means, what its spans would add to the candidates, and what it costs. */
export async function taggerUseTables(dataFolder: string): Promise<Tables> {
  const model = await openStoringModel(SHIPPED_MODEL);
  return {
    "tagger-confidence": await confidenceTable(readSet(dataFolder, "semeval2017", "dev"), model),
    "tagger-candidates": await candidateTable(readSet(dataFolder, "inspec", "dev"), model),
    "tagger-cost": await costTable(readSet(dataFolder, "semeval2017", "train")),
  };
}

function textsOf(document: LabelledDocument): string[] {
  return labelledPassages(document).map(({ text }) => text);
}

function cellsOf(counts: Counts): string[] {
  return [String(counts.predicted), percent(counts.right / counts.predicted), percent(recall(counts))];
}

async function confidenceTable(documents: Documents, model: Model): Promise<string> {
  const rows: string[][] = [];
  for (const least of [0, 0.4, 0.6, 0.8]) {
    const tag: Model["tag"] = async (texts) =>
      (await model.tag(texts)).map((spans) => spans.filter(({ confidence }) => confidence >= least));
    const { A, B } = await scoreTagger(documents, { tag });
    rows.push([least.toFixed(1), ...cellsOf(B), percent(B.right / A.right)]);
  }
  return markdownTable(["least confidence", "spans", "precision", "recall", "right type, given the right ends"], rows);
}

async function candidateTable(documents: Documents, model: Model): Promise<string> {
  const [own, added]: Counts[][] = [[], []];
  for (const document of documents) {
    const [texts, gold] = [textsOf(document), stemKeys(document.keyphrases)];
    const [candidates, tagged] = [texts.map((text) => findCandidates(text)), await model.tag(texts)].map((found) =>
      stemKeys(found.flatMap((spans, i) => spans.map(({ start, end }) => texts[i].slice(start, end)))),
    );
    own.push(countsOf(candidates, gold));
    added.push(countsOf(new Set([...tagged].filter((key) => !candidates.has(key))), gold));
  }
  const rows = [
    ["the candidates", ...cellsOf(sumOf(own))],
    ["tagged spans that are not candidates", ...cellsOf(sumOf(added))],
  ];
  return markdownTable(["source", "phrases", "precision", "recall"], rows);
}

/** The two take turns, passage by passage, so that other work on the machine slows both alike. */
async function costTable(documents: Documents): Promise<string> {
  const { encoder, product } = await openTrainingTools({ keepStates: false });
  const tagger = parseTagger(readModelFiles(SHIPPED_MODEL).tagger ?? new Uint8Array());
  const times: { encoding: number; tagging: number }[] = [];
  for (const text of documents.flatMap(textsOf)) {
    const start = performance.now();
    const [encoded] = await encodeTexts([text], encoder);
    const between = performance.now();
    await tagText(tagger, encoded, product);
    times.push({ encoding: between - start, tagging: performance.now() - between });
  }
  const shares = times.map(({ encoding, tagging }) => tagging / encoding).sort((a, b) => a - b);
  return markdownTable(
    ["passages", "the tagger's time, in per cent of the encoder's (median)"],
    [[String(times.length), percent(shares[times.length >> 1])]],
  );
}
