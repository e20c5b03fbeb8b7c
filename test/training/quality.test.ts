/** A loss of quality fails these. Each floor is a little under what was measured on its sample. */
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openEncoder } from "../../server/src/runtime/encoder-folder";
import { writeModelFiles } from "../../server/src/runtime/model-files";
import { loadModel } from "../../server/src/runtime/model-folder";
import { SHIPPED_MODEL } from "../../server/src/runtime/paths";
import { readTestSet } from "../../server/src/runtime/test-sets";
import { openTrainingTools } from "../../server/src/runtime/training-tools";
import { readCorpus } from "../../server/src/training/corpus";
import { measure } from "../../server/src/training/evaluation/measure";
import { modelSystem } from "../../server/src/training/evaluation/model-system";
import { openForTraining } from "../../server/src/training/held-out";
import { seededRandom } from "../../server/src/training/random";
import { keywordDocuments } from "../../server/src/training/ranker/keyword-documents";
import { trainHeadAndRanker } from "../../server/src/training/train";
import { scratchFolder } from "../runtime/scratch";

const DATA = process.env.INSPECT_DATA ?? "";

async function f1At10(folder: string, set: Parameters<typeof readTestSet>[1], limit: number) {
  const model = await loadModel(folder, (encoder) => openEncoder(encoder, 1));
  const { documents } = readTestSet(DATA, set, set === "inspec" ? "dev" : undefined);
  return 100 * (await measure(modelSystem("", model), documents.slice(0, limit))).f1At![10];
}

describe.skipIf(!DATA)("F1@10", { timeout: 1_200_000 }, () => {
  test.each([
    ["inspec", 100, 41],
    ["semeval2010", 12, 27],
    ["medicine", 100, 23],
  ] as const)("of the shipped model on %s, first %i", async (set, limit, floor) => {
    expect(await f1At10(SHIPPED_MODEL, set, limit)).toBeGreaterThan(floor);
  });

  test("of a small model, trained now", async () => {
    const corpus = openForTraining(readCorpus(join(DATA, "corpora", "science"))).filter((_, i) => i % 120 === 0);
    const documents = keywordDocuments(DATA, [])
      .filter(({ blocks }) => blocks.length <= 3)
      .slice(0, 200);
    const tools = await openTrainingTools({ keepStates: false });
    const training = { ...tools, random: seededRandom(1), progress: () => undefined };
    const folder = scratchFolder();
    writeModelFiles(folder, await trainHeadAndRanker(corpus, { topics: 12, seed: 1 }, documents, training));
    expect(await f1At10(folder, "inspec", 100)).toBeGreaterThan(40);
  });
});
