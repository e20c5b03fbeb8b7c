import type { Lexicon } from "../../model/lexicon";
import type { Model, ModelInfo } from "../../model/model";
import type { Ranker } from "../../model/ranker";
import { backdropOf, featuresOf, MODEL_FEATURES } from "../../terms/features";
import { nameOf } from "../../terms/naming";
import { NEARNESS_FEATURES, nearnessOf } from "../../terms/nearness";
import { rankCoarsely, SHORTLIST } from "../../terms/ranking";
import { type Survey, surveyText } from "../../terms/survey";
import { NO_RULES } from "../../terms/term";
import { stemKey } from "../evaluation/scores";
import type { Random } from "../random";
import type { Training } from "../tools";
import { fitForest } from "./boosting";
import { logisticLoss, rankingLoss, type Row } from "./losses";
import type { ReadDocument } from "./read-unseen";

export interface RankerTask {
  readonly documents: readonly ReadDocument[];
  readonly info: Pick<ModelInfo, "topics" | "neutral" | "exclusive">;
  readonly embed: Model["embed"];
  readonly lexicon: Lexicon;
  /** For the ablation: the trees may not ask about anything that the encoder gave. */
  readonly withoutModel?: boolean;
}

interface Surveyed extends ReadDocument {
  readonly survey: Survey;
}

const COARSE = { trees: 100, depth: 5, rate: 0.15, loss: logisticLoss };
const FINE = { trees: 400, depth: 5, rate: 0.04 };
/** Of a long paper's terms that occur once and are not key, this share stands for them all. */
const SAMPLED = 0.1;
const LONG_PAPER_WORDS = 1000;
/** A long paper is also learned from as a draft or a short paper, cut after so many passages. */
const DRAFT_PASSAGES = [5, 14];

export async function fitRanker(task: RankerTask, { random, progress }: Training): Promise<Ranker> {
  const { lexicon, withoutModel } = task;
  const documents: Surveyed[] = [];
  for (const document of task.documents.flatMap(withDrafts)) {
    const survey = await surveyText({ passages: document.passages, acronyms: [], rules: NO_RULES }, task.info);
    documents.push({ ...document, survey });
  }
  progress("Learning to rank", 0);
  const rows = documents.flatMap((document) => coarseRows(document, lexicon, random));
  const own = [...rows[0].values.keys()].slice(withoutModel ? MODEL_FEATURES : 0);
  const coarse = fitForest(rows, { ...COARSE, usable: own }, random);
  const shortlists: Row[][] = [];
  for (const [i, document] of documents.entries()) {
    progress("Learning to rank", i / documents.length);
    shortlists.push(await fineRows(document, { lexicon, coarse }, task));
  }
  const shortlisted = shortlists.flat();
  const loss = rankingLoss(shortlists.map(({ length }) => length));
  const usable = [...shortlisted[0].values.keys()].slice(own[0], withoutModel ? -NEARNESS_FEATURES : undefined);
  return { lexicon, coarse, fine: fitForest(shortlisted, { ...FINE, loss, usable }, random) };
}

function withDrafts(document: ReadDocument): ReadDocument[] {
  const { passages, weight } = document;
  const lengths = DRAFT_PASSAGES.filter((length) => 2 * length <= passages.length);
  return [
    document,
    ...lengths.map((length) => ({ ...document, passages: passages.slice(0, length), weight: weight / 2 })),
  ];
}

function coarseRows({ survey, gold, weight }: Surveyed, lexicon: Lexicon, random: Random): Row[] {
  const backdrop = backdropOf(survey, lexicon);
  return survey.terms.flatMap((term) => {
    const label = gold.has(stemKey(nameOf(term, NO_RULES)));
    const share = !label && term.mentions.length === 1 && survey.words > LONG_PAPER_WORDS ? SAMPLED : 1;
    return random() < share ? [{ values: featuresOf(term, backdrop), label, weight: weight / share }] : [];
  });
}

async function fineRows(
  { survey, gold, weight }: Surveyed,
  ranker: Omit<Ranker, "fine">,
  task: RankerTask,
): Promise<Row[]> {
  const { ranked, featuresOf } = await rankCoarsely(survey, NO_RULES, ranker);
  const shortlist = ranked.slice(0, SHORTLIST);
  const names = shortlist.map(({ name }) => name);
  const nearness = await nearnessOf(names, survey.blocks, task);
  return shortlist.map(({ term, name }, i) => ({
    values: [...featuresOf(term), ...nearness[i]],
    label: gold.has(stemKey(name)),
    weight,
  }));
}
