import type { Analysis } from "../analysis/analysis";
import type { AnalysisOptions, Analyzer } from "../analysis/analyzer";
import type { Attention } from "../analysis/reading-order";
import type { Format, Paper, Place } from "../markup/paper";
import { readKeyterms } from "../terms/keyterms-chain";
import type { Term } from "../terms/term";
import type { EditorFiles } from "./editor-files";
import { chooseMarkedTerms, keepMarkedTerms, type MarkChoice } from "./marked-terms";
import type { Messages } from "./messages";
import type { Settings } from "./protocol";
import { byAttention, chapterRegions, type Memory, type Region, selectionRegion, wholeRegion } from "./regions";
import type { Task } from "./scheduler";
import { TermFinder } from "./term-finder";
import { recurringTerms, type TermInPaper, type Vocabulary, vocabularyOf } from "./vocabulary";

export interface WorkHost {
  readonly files: EditorFiles;
  readonly messages: Pick<Messages, "note" | "fail">;
  analyzer(): Analyzer;
  settings(): Settings;
  attention(): Attention;
  onProgress(): void;
  onTerms(): void;
  onAnalysis(analysis: Analysis): void;
  onRefused(root: string): void;
}

/** A work's text at one moment. */
export interface Draft {
  readonly paper: Paper;
  /** The `.keyterms` files that govern it. */
  readonly rules: readonly { readonly uri: string; readonly text: string }[];
  readonly regions: readonly Region[];
}

/** How many passages are read for each first impression. The second is only for very long texts. */
const GLANCES = [3, 100];
/** Reading an edit again is over sooner than this, and shows no progress. */
const LONG_READING_MS = 1000;
const LONG_WORK_WORDS = 20_000;

/** A paper that has open documents: its text as it stands, what is known of its terms, and what is left to do. */
export class Work {
  /** The open documents that belong to it. */
  readonly documents = new Set<string>();
  /** The files and folders whose change could change it. */
  readonly sources = new Set<string>();
  readonly whole: Memory = { glances: 0 };
  /** The text as it was last parsed. */
  latest?: Draft;
  /** The part that the writer has selected, while the scope is the selection. */
  selection?: Region;
  /** Why it has no terms, or only old ones, in one line. */
  failure?: string;
  /** The share that has been read, during the first reading and any other long one. */
  progress?: number = 0;
  topic?: string;

  /** In a work with chapters: by key, each term as the whole work uses it. */
  private recurring?: { readonly paper: Paper; readonly terms: ReadonlyMap<string, Term> };
  private stale = true;
  /** The text that tasks analyse. It is taken anew at a pause, so typing leaves it behind. */
  private settled?: Draft;
  /** A work that is `halted` has no tasks until the next pause. */
  private state: "typing" | "settled" | "halted" = "settled";
  /** Whether the next parse makes a new draft, even of the same text. */
  private outdated = false;
  /** Whether the writer may be in mid-flow, so that marks should move as little as they can. */
  private still = false;

  constructor(
    readonly root: string,
    private readonly format: Format,
    private readonly host: WorkHost,
  ) {}

  /** The text as it stands. It is parsed only when asked for, so a burst of edits costs one parse. */
  get draft(): Draft | undefined {
    if (this.stale) this.latest = this.parse();
    return this.latest;
  }

  /** The text moves, the terms do not. What was `typed`, and not pasted, moves them little at the pause too. */
  edit(typed: boolean): void {
    this.still = typed && (this.still || this.state !== "typing");
    this.stale = true;
    this.state = "typing";
    this.selection = undefined;
  }

  /** The text is to be analysed as it now stands, if it has changed. */
  settle(): void {
    this.stale = true;
    this.state = "settled";
    this.settled = undefined;
  }

  /** The text is to be analysed again although it is the same, as after a change of settings. */
  reconsider(): void {
    this.outdated = true;
    this.selection = undefined;
    this.settle();
  }

  /** From now until the next edit, the marked terms are exactly those that the text alone would give. */
  rest(): void {
    this.still = false;
    for (const memory of this.memories()) {
      if (!memory.known) continue;
      memory.known = { ...memory.known, marked: chooseMarkedTerms(memory.known.vocabulary, this.choice()) };
    }
  }

  /** The whole work's first. */
  memories(): Set<Memory> {
    const regions = [...(this.latest?.regions ?? []), ...(this.selection ? [this.selection] : [])];
    return new Set([this.whole, ...regions.map(({ memory }) => memory)]);
  }

  /** A chapter's term as the whole work uses it, once that is known. */
  widest(term: Term, { paper, read, part }: Vocabulary): TermInPaper {
    const { recurring } = this;
    const everywhere = part === "paper" ? undefined : recurring?.terms.get(term.key);
    if (!recurring || !everywhere) return { term, paper, read };
    return { term: everywhere, paper: recurring.paper, read: recurring.paper.blocks };
  }

  /** Marks only one topic's terms; without a topic, all of them again. */
  markTopic(topic: string | undefined): void {
    this.topic = topic;
    this.rest();
    this.host.onTerms();
  }

  select(place: Place | undefined): void {
    const paper = place && this.draft?.paper;
    this.selection = paper && selectionRegion(paper, place);
  }

  /** Open chapters come before the whole work. With `unmarkedOnly`, only a region that has no marks yet is offered. */
  nextTask(unmarkedOnly: boolean): Task | undefined {
    // Typing drops the work of analysing again, but not that of a long reading.
    if (this.state === "typing" && (this.progress === undefined || !this.settled)) return undefined;
    const draft = this.state === "halted" ? undefined : (this.settled ??= this.draft);
    if (!draft) return undefined;
    const open = byAttention(draft.regions, this.documents, this.host.attention());
    if (this.selection) open.unshift(this.selection);
    const isDue = ({ memory }: Region): boolean => memory.analysed !== draft.paper;
    const inTurn = open.filter(({ memory }) => memory !== this.whole);
    if (!this.wholeCanWait(draft)) inTurn.push(wholeRegion(draft.paper, this.whole));
    const region =
      open.find((candidate) => !candidate.memory.known && isDue(candidate)) ??
      (unmarkedOnly ? undefined : inTurn.find(isDue));
    if (!region) return undefined;
    return {
      subject: [region.memory, draft],
      run: (signal) => this.read(draft, region, signal),
      fail: (error) => this.fail(error),
    };
  }

  /** While a chapter of a long work is being written, ranking the whole at each pause would only spin the fans. */
  private wholeCanWait({ regions }: Draft): boolean {
    const words = this.whole.known?.vocabulary.words ?? 0;
    return this.still && this.progress === undefined && regions.length > 1 && words > LONG_WORK_WORDS;
  }

  private async read({ paper, regions }: Draft, region: Region, signal: AbortSignal): Promise<void> {
    const { memory, scope } = region;
    const analyzer = this.host.analyzer();
    const options: AnalysisOptions = { scope, signal, attention: () => this.host.attention() };
    while (memory.glances < GLANCES.length) {
      const glance = await analyzer.glance(paper, GLANCES[memory.glances], options);
      signal.throwIfAborted();
      memory.glances++;
      if (glance) return this.adopt(glance, region, true);
    }
    const analysis = await analyzer.analyze(paper, { ...options, onProgress: this.progressOf(region, paper) });
    signal.throwIfAborted();
    // A draft may have a whole paper pasted into it, which deserves a first impression again.
    if (!analysis.established) memory.glances = 0;
    memory.analysed = paper;
    this.adopt(analysis, region, false);
    if (memory !== this.whole) return;
    this.recurring = regions.length > 1 ? { paper, terms: recurringTerms(analysis) } : undefined;
    this.progress = undefined;
    for (const note of [...paper.notes, ...analysis.keyterms.notes]) this.host.messages.note(note);
    if (this.state === "settled") this.host.onAnalysis(analysis);
  }

  private progressOf({ memory, blocks, scope }: Region, paper: Paper): (fraction: number) => void {
    const share = memory === this.whole ? 1 : blocks.length / paper.blocks.length;
    const started = performance.now();
    return (fraction) => {
      const isLong = fraction < 1 && scope.kind !== "selection" && performance.now() - started > LONG_READING_MS;
      if (isLong || this.progress !== undefined) this.progress = Math.max(this.progress ?? 0, share * fraction);
      this.host.onProgress();
    };
  }

  private adopt(analysis: Analysis, region: Region, provisional: boolean): void {
    const { memory } = region;
    this.failure = undefined;
    if (this.state === "typing" && memory.known) {
      // It is ranked again at the pause, also if the writer undoes what they typed.
      memory.analysed = undefined;
      this.state = "halted";
      return;
    }
    const vocabulary = vocabularyOf(analysis, this.choice().count, region, provisional);
    const best = chooseMarkedTerms(vocabulary, this.choice());
    const earlier = this.still && this.topic === undefined ? memory.known : undefined;
    const keeps = earlier && !earlier.vocabulary.provisional;
    const marked = keeps ? keepMarkedTerms(earlier.marked, best, vocabulary) : best;
    memory.known = { vocabulary, finder: new TermFinder(vocabulary.terms, vocabulary.read), marked };
    this.host.onTerms();
  }

  private parse(): Draft | undefined {
    const { host, root, format, whole, latest, outdated } = this;
    this.stale = this.outdated = false;
    try {
      const [rules, paper] = host.files.noting(this.sources, () => [
        readKeyterms(root, host.files).files,
        host.analyzer().read(root, format),
      ]);
      const isSame = latest && sameFiles(latest.rules, rules) && sameFiles(latest.paper.files, paper.files);
      if (isSame && !outdated) return latest;
      const byChapter = host.settings().scope !== "work";
      const regions = byChapter ? chapterRegions(paper, whole, latest?.regions ?? []) : [wholeRegion(paper, whole)];
      // A copy, as the reader may hand back the paper that was analysed under other rules or settings.
      return { paper: { ...paper }, rules, regions };
    } catch (error) {
      this.fail(error);
      host.onRefused(root);
      return undefined;
    }
  }

  private fail(error: unknown): void {
    this.state = "halted";
    this.failure = this.host.messages.fail(error);
    this.host.onTerms();
  }

  private choice(): MarkChoice {
    return { count: this.host.settings()["highlight.terms"], topic: this.topic };
  }
}

function sameFiles(a: Draft["rules"], b: Draft["rules"]): boolean {
  return a.length === b.length && a.every(({ uri, text }, i) => uri === b[i].uri && text === b[i].text);
}
