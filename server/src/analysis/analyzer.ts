import type { Block } from "../markup/block";
import type { Acronym, Files, Format, Paper } from "../markup/paper";
import { PaperReader } from "../markup/reader";
import { Refusal } from "../markup/refusal";
import { nameOf } from "../markup/uris";
import type { Model } from "../model/model";
import { EMPTY_READING } from "../model/reading";
import { passagesOf } from "../phrases/passages";
import { acronymDefinitions } from "../terms/acronyms";
import { findKeyTerms } from "../terms/key-terms";
import { type KeytermsChain, readKeyterms } from "../terms/keyterms-chain";
import { passageTexts } from "../terms/pins";
import type { Analysis } from "./analysis";
import { type Pause, pauseUntilAborted } from "./pause";
import { byUrgency, type ReadingOptions, readSlots, type Slot } from "./reading-order";
import { RememberingModel } from "./remembering-model";
import { blocksIn, type Scope, WHOLE_WORK } from "./scope";

export interface AnalyzerOptions {
  readonly latexCommands?: Readonly<Record<string, string>>;
  /** Told of a passage that failed. No line holds a paper's text. */
  readonly log?: (line: string) => void;
}

export interface AnalysisOptions extends ReadingOptions {
  /** The whole work where it is left out. */
  readonly scope?: Scope;
}

/** A scope, cut into passages, with the readings that are known already. */
interface Plan {
  readonly paper: Paper;
  readonly blocks: readonly Block[];
  readonly keyterms: KeytermsChain;
  readonly slots: readonly Slot[];
  readonly model: RememberingModel;
  readonly pause: Pause;
}

/** From files to key terms. It may serve any number of papers: all that it remembers is bounded, and only saves time. */
export class Analyzer {
  private readonly reader: PaperReader;
  private remembering?: RememberingModel;

  /** A model that is given as a function is not started until there is something to analyse. */
  constructor(
    private readonly files: Files,
    private readonly model: Model | (() => Promise<Model>),
    private readonly options: AnalyzerOptions = {},
  ) {
    this.reader = new PaperReader(files, { latexCommands: options.latexCommands });
  }

  /** The root of the work that a file belongs to. `format` is for a file whose name does not tell. */
  rootOf(file: string, format?: Format): string {
    return this.reader.rootOf(file, format);
  }

  /** A work as its files now stand. It is cheap to call again after an edit. */
  read(root: string, format?: Format): Paper {
    return this.reader.read(root, format);
  }

  /** Only passages that have not been seen go to the model. */
  async analyze(paper: Paper, options: AnalysisOptions = {}): Promise<Analysis> {
    const plan = await this.plan(paper, options);
    await readSlots(plan.slots, plan.model, options);
    if (plan.slots.length > 1 && plan.slots.every(({ reading }) => reading === EMPTY_READING)) {
      throw new Refusal(`${nameOf(paper.root)}: the model failed on every passage.`);
    }
    const { blocks, pause } = plan;
    return rank(plan, blocks === paper.blocks ? [] : await definedIn(paper.blocks, pause));
  }

  /**
   * A first impression, from what is known and the `count` most urgent passages besides.
   * Nothing where so few are unread that `analyze` would take little longer.
   */
  async glance(paper: Paper, count: number, options: AnalysisOptions): Promise<Analysis | undefined> {
    const plan = await this.plan(paper, options);
    const unread = plan.slots.filter((slot) => !slot.reading);
    if (unread.length <= 2 * count) return undefined;
    await readSlots(byUrgency(unread, options.attention?.()).slice(0, count), plan.model, options);
    return rank(plan, []);
  }

  private async plan(paper: Paper, { scope = WHOLE_WORK, signal }: AnalysisOptions): Promise<Plan> {
    const pause = pauseUntilAborted(signal);
    const blocks = blocksIn(paper, scope);
    const keyterms = readKeyterms(paper.root, this.files);
    const model = await this.startedModel();
    const slots: Slot[] = [];
    for (const run of runsByFile(blocks)) {
      for (const passage of passagesOf(run)) {
        const [text] = passageTexts([passage], keyterms.rules);
        slots.push({ passage, text, reading: model.known(text) });
        await pause();
      }
    }
    return { paper, blocks, keyterms, slots, model, pause };
  }

  private async startedModel(): Promise<RememberingModel> {
    if (this.remembering) return this.remembering;
    const model = typeof this.model === "function" ? await this.model() : this.model;
    return (this.remembering ??= new RememberingModel(model, (line) => this.options.log?.(line)));
  }
}

async function rank(
  { paper, blocks, keyterms, slots, model, pause }: Plan,
  definedElsewhere: readonly Acronym[],
): Promise<Analysis> {
  const passages = slots.flatMap(({ passage, reading }) => (reading ? [{ passage, reading }] : []));
  const acronyms = [...paper.acronyms, ...definedElsewhere];
  const keyTerms = await findKeyTerms({ passages, acronyms, rules: keyterms.rules }, model, pause);
  return { ...keyTerms, paper, blocks, keyterms, passages, model: model.info };
}

/** A chapter or a selection may use an acronym that another part of the work defines. */
async function definedIn(blocks: readonly Block[], pause: Pause): Promise<Acronym[]> {
  const acronyms: Acronym[] = [];
  for (const block of blocks) {
    for (const { short, long } of acronymDefinitions([block])) acronyms.push({ short, long });
    await pause();
  }
  return acronyms;
}

/** No passage crosses from one file to another, so a long work can be cut into passages a file at a time. */
function runsByFile(blocks: readonly Block[]): Block[][] {
  const runs: Block[][] = [];
  blocks.forEach((block, i) => {
    if (block.file !== blocks[i - 1]?.file) runs.push([]);
    runs[runs.length - 1].push(block);
  });
  return runs;
}
