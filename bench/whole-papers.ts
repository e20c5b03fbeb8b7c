import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type * as Library from "../server/src/library";
import { countWords } from "../server/src/phrases/words";
import { coresFor } from "../server/src/runtime/device-choice";
import { openEncoder } from "../server/src/runtime/encoder-folder";
import { PACKAGE_FOLDER, SHIPPED_ENCODER } from "../server/src/runtime/paths";
import { homeVariables } from "./editor";
import { blocksOf, BOOK, pathOfPaper, proseOf, WARM_UP, WHOLE_PAPERS, windowsFor } from "./papers";
import { pythonWith, runPython } from "./python";
import { count, duration, type Row } from "./row";
import { withScratch } from "./scratch";
import { percentile, sum, timed } from "./timing";

const ROUNDS = 3;
/** Those of the product's encoder. */
const THREADS = coresFor(false).threads;

/** The built library, with its cache in `home`. It is loaded anew, because it reads the home folder as it loads. */
function inspectorAt(home: string): Library.Inspector {
  const require = createRequire(import.meta.url);
  const bundle = join(PACKAGE_FOLDER, "dist", "library.cjs");
  const variables = { ...process.env };
  Object.assign(process.env, homeVariables(home));
  try {
    Reflect.deleteProperty(require.cache, bundle);
    return (require(bundle) as typeof Library).createInspector({ device: "cpu" });
  } finally {
    for (const name of Object.keys(homeVariables(home))) Reflect.deleteProperty(process.env, name);
    Object.assign(process.env, variables);
  }
}

/** Gives `use` a function that times a file from its bytes to its terms, with the model loaded and the caches cold. */
function withProduct<T>(use: (time: (path: string) => Promise<number>) => Promise<T>): Promise<T> {
  return withScratch(async (home) => {
    const inspector = inspectorAt(home);
    try {
      for (const paper of WARM_UP) await inspector.extract(pathOfPaper(paper));
      return await use((path) => timed(() => inspector.extract(path)));
    } finally {
      await inspector.close();
    }
  });
}

/** The two take turns on each paper, so that a machine whose speed drifts treats them alike. */
export async function measureOverhead(): Promise<Row[]> {
  const bare = await openEncoder(SHIPPED_ENCODER, THREADS);
  await bare.encoder.encode(windowsFor(blocksOf(WARM_UP[0]), bare));
  const papers = WHOLE_PAPERS.map((paper) => {
    const blocks = blocksOf(paper);
    const times = { ours: [] as number[], bare: [] as number[] };
    return { path: pathOfPaper(paper), words: countWords(proseOf(blocks)), windows: windowsFor(blocks, bare), times };
  });
  for (let round = 0; round < ROUNDS; round++) {
    await withProduct(async (time) => {
      for (const { path, windows, times } of papers) {
        times.bare.push(await timed(() => bare.encoder.encode(windows)));
        times.ours.push(await time(path));
      }
    });
  }
  const total = (who: "ours" | "bare"): number => sum(papers.map(({ times }) => percentile(times[who], 50)));
  const words = sum(papers.map(({ words }) => words));
  const [ratio, more] = [total("ours") / total("bare"), (1000 * (total("ours") - total("bare"))) / words];
  const both = `${duration(total("ours"))} against ${duration(total("bare"))} for ${count(words)} words`;
  return [
    {
      what: "whole papers, cold cache, model loaded, against the bare encoder",
      measured: `${ratio.toFixed(2)} times, or ${duration(more)} more per 1,000 words (${both})`,
      goal: "1.25 times, or 25 ms more",
      met: ratio <= 1.25 || more <= 25,
    },
  ];
}

/** The book's prose, whole and dealt into ten tenths, so that both sizes hold the same kind of text. */
export function measureScaling(): Promise<Row[]> {
  const blocks = blocksOf(BOOK.root);
  return withScratch(async (folder) => {
    const timeAlone = (some: typeof blocks): Promise<number> => {
      const path = join(folder, "book.txt");
      writeFileSync(path, proseOf(some));
      return withProduct((time) => time(path));
    };
    const tenth = (nth: number): Promise<number> => timeAlone(blocks.filter((_, i) => i % 10 === nth));
    const [before, whole, after] = [await tenth(0), await timeAlone(blocks), await tenth(5)];
    const share = countWords(proseOf(blocks.filter((_, i) => i % 5 === 0))) / countWords(proseOf(blocks));
    const part = (before + after) / (10 * share);
    const measured = `${(whole / part).toFixed(1)} times (${duration(whole)} against ${duration(part)})`;
    return [{ what: "ten times the text", measured, goal: "11 times", met: whole <= 11 * part }];
  });
}

/** The rivals are handed the prose. Our time includes reading it out of the markup. */
export async function measureRivals(): Promise<Row[]> {
  const python = pythonWith(["keybert", "yake"]);
  const [warmUp, ...texts] = [WARM_UP[0], ...WHOLE_PAPERS].map((paper) => proseOf(blocksOf(paper)));
  const script = join(PACKAGE_FOLDER, "bench", "rivals.py");
  const theirs = runPython<Record<string, number[]>>(python, script, { warmUp, texts, threads: THREADS }, THREADS);
  const ours = await withProduct(async (time) => {
    const times: number[] = [];
    for (const paper of WHOLE_PAPERS) times.push(await time(pathOfPaper(paper)));
    return sum(times);
  });
  return Object.entries(theirs).map(([name, times]) => ({
    what: `whole papers against ${name}`,
    measured: `${(sum(times) / ours).toFixed(2)} times as fast (${duration(ours)} against ${duration(sum(times))})`,
    ...(name === "KeyBERT" && { goal: "3 times as fast", met: sum(times) >= 3 * ours }),
  }));
}
