import { join } from "node:path";
import { isOpen, readCorpus } from "../../server/src/training/corpus";
import { markdownTable } from "../../server/src/training/evaluation/tables";
import { seededRandom } from "../../server/src/training/random";
import { fitCorex, type Incidence } from "../../server/src/training/topics/corex";
import { vocabularyOf } from "../../server/src/training/topics/vocabulary";
import { pythonWith, runPython } from "../python";
import { scriptPath, type Tables } from "./job";

const ONE_ABSTRACT_IN = 50;
const TOPICS = 20;
const ROUNDS = 100;
const SEEDS = [1, 2, 3];
const ANCHORS = ["galaxy", "protein", "patient", "robot", "market", "quantum", "estimator", "ocean"];

/** Our CorEx and the `corextopic` package on one matrix. Both start at random, so each is the mean of three seeds. */
export async function corexTables(dataFolder: string): Promise<Tables> {
  const records = readCorpus(join(dataFolder, "corpora", "science")).filter(isOpen);
  const { keys, bags } = vocabularyOf(
    records.filter((_, i) => i % ONE_ABSTRACT_IN === 0),
    ANCHORS,
  );
  const incidence = { words: keys.length, documents: bags.map(({ words }) => words) };
  const anchored = (count: number): number[][] =>
    Array.from({ length: TOPICS }, (_, topic) => (topic < count ? [topic] : []));
  const rows = [
    [`${TOPICS} free topics`, ...compare(incidence, anchored(0))],
    [`${ANCHORS.length} of them anchored`, ...compare(incidence, anchored(ANCHORS.length))],
  ];
  return {
    corex: markdownTable([`${bags.length} abstracts, ${keys.length} words`, "ours", "corextopic", "difference"], rows),
  };
}

function compare(incidence: Incidence, anchors: number[][]): string[] {
  const ours = SEEDS.map((seed) => fitCorex(incidence, { anchors, mostRounds: ROUNDS, random: seededRandom(seed) }));
  const documents = incidence.documents.map((words) => [...words]);
  const input = { words: incidence.words, documents, anchors, rounds: ROUNDS, seeds: SEEDS };
  const theirs = runPython<number[]>(pythonWith(["corextopic", "six", "scipy"]), scriptPath("corex.py"), input);
  const [own, other] = [ours.flatMap(({ correlations }) => [...correlations]), theirs].map(
    (parts) => parts.reduce((sum, part) => sum + part) / SEEDS.length,
  );
  return [own.toFixed(2), other.toFixed(2), `${(100 * (own / other - 1)).toFixed(1)}%`];
}
