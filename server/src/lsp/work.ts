import type { Analysis } from "../analysis/analysis";
import type { AnalysisOptions, Analyzer } from "../analysis/analyzer";
import { pauseUntilAborted } from "../analysis/pause";
import type { Attention } from "../analysis/reading-order";
import { overlaps } from "../analysis/scope";
import type { Format, Paper, Place } from "../markup/paper";
import { readKeyterms } from "../terms/keyterms-chain";
import type { EditorFiles } from "./editor-files";
import { chooseMarkedTerms, keepMarkedTerms, type MarkChoice } from "./marked-terms";
import type { Messages } from "./messages";
import type { Settings } from "./protocol";
import { chapterRegions, type Memory, type Region, wholeRegion } from "./regions";
import type { Task } from "./scheduler";
import { TermFinder } from "./term-finder";
import { vocabularyOf } from "./vocabulary";

export interface WorkHost {
  readonly files: EditorFiles;
  readonly messages: Messages;
  analyzer(): Analyzer;
  settings(): Settings;
  attention(work: Work): Attention;
  onProgress(): void;
  onTerms(): void;
  onAnalysis(analysis: Analysis): void;
}

/** A work's text at one moment. */
export interface Draft {
  readonly paper: Paper;
  readonly regions: readonly Region[];
}

/** How many passages are read for each first impression. The second is only for very long texts. */
const GLANCES = [3, 100];

/** A paper that has open documents: its text as it stands, what is known of its terms, and what is left to do. */
export class Work {
  /** The open documents that belong to it. */
  readonly documents = new Set<string>();
  /** The files and folders whose change could change it. */
  readonly sources = new Set<string>();
  readonly whole: Memory = { glances: 0 };
  /** Why it has no terms, in one line. */
  failure?: string;
  /** The share that has been read, until it is first analysed in full. */
  progress?: number = 0;
  topic?: string;

  private latest?: Draft;
  private stale = true;
  /** The text that tasks analyse. It is taken anew at a pause, so typing leaves it behind. */
  private settled?: Draft;
  private typing = false;
  /** Whether the writer may be in mid-flow, so that marks should move as little as they can. */
  private still = false;

  constructor(
    readonly root: string,
    readonly format: Format,
    private readonly host: WorkHost,
  ) {}

  /** The text as it stands. It is parsed only when asked for, so a burst of edits costs one parse. */
  get draft(): Draft | undefined {
    if (this.stale) this.latest = this.parse();
    return this.latest;
  }

  get isTyping(): boolean {
    return this.typing;
  }

  /** The writer is typing: the text moves, the terms do not. */
  edit(): void {
    this.stale = this.typing = this.still = true;
  }

  /** The text is to be analysed as it now stands. */
  settle(): void {
    this.stale = true;
    this.typing = false;
    this.settled = undefined;
  }

  /** From now until the next edit, the marked terms are exactly those that the text alone would give. */
  rest(): void {
    this.still = false;
    for (const memory of new Set([this.whole, ...(this.latest?.regions ?? []).map(({ memory }) => memory)])) {
      if (!memory.known) continue;
      memory.known = { ...memory.known, marked: chooseMarkedTerms(memory.known.vocabulary, this.choice()) };
    }
  }

  /** The regions that a document has text in, those that the writer attends to first. */
  regionsOf(files: ReadonlySet<string>, draft = this.draft): Region[] {
    const regions = draft?.regions.filter(({ blocks }) => blocks.some(({ file }) => files.has(file))) ?? [];
    if (regions.length < 2) return regions;
    const { edited, visible } = this.host.attention(this);
    const holding = (place: Place): Region[] => regions.filter(({ blocks }) => blocks.some((b) => overlaps(b, place)));
    return [...new Set([...(edited ? holding(edited) : []), ...visible.flatMap(holding), ...regions])];
  }

  /** A first impression of an open region that has no marks yet. */
  firstTask(): Task | undefined {
    return this.taskFor(({ memory }) => !memory.known);
  }

  /** Open chapters come before the whole work. */
  nextTask(): Task | undefined {
    return this.taskFor(() => true);
  }

  private taskFor(isWanted: (region: Region) => boolean): Task | undefined {
    // Typing drops the work of analysing again, but not that of the first reading.
    if (this.typing && (this.progress === undefined || !this.settled)) return undefined;
    const draft = (this.settled ??= this.draft);
    if (!draft || this.failure !== undefined) return undefined;
    const open = this.regionsOf(this.documents, draft);
    const isDue = (region: Region): boolean => region.memory.analysed !== draft.paper;
    const region =
      open.find((candidate) => isDue(candidate) && !candidate.memory.known) ??
      [...open.filter(({ memory }) => memory !== this.whole), wholeRegion(draft.paper, this.whole)].find(isDue);
    if (!region || !isWanted(region)) return undefined;
    return {
      subject: region.memory,
      run: (signal, giveWay) => this.read(draft.paper, region, signal, giveWay),
      fail: (error) => this.fail(error),
    };
  }

  private async read(paper: Paper, region: Region, signal: AbortSignal, giveWay: () => void): Promise<void> {
    const { memory, scope, blocks } = region;
    const analyzer = this.host.analyzer();
    const options: AnalysisOptions = { scope, signal, attention: () => this.host.attention(this) };
    while (memory.glances < GLANCES.length && !memory.analysed) {
      const glance = await analyzer.glance(paper, GLANCES[memory.glances], options);
      if (glance) await this.adopt(glance, region, true, signal);
      memory.glances++;
      if (glance) return;
    }
    const share = memory === this.whole ? 1 : blocks.length / paper.blocks.length;
    const onProgress = (fraction: number): void => {
      if (this.progress !== undefined) this.progress = Math.max(this.progress, share * fraction);
      this.host.onProgress();
      if (fraction < 1) giveWay();
    };
    const analysis = await analyzer.analyze(paper, { ...options, onProgress });
    await this.adopt(analysis, region, false, signal);
    memory.analysed = paper;
    if (memory !== this.whole) return;
    for (const note of [...paper.notes, ...analysis.keyterms.notes]) this.host.messages.note(note);
    this.progress = undefined;
    if (!this.typing) this.host.onAnalysis(analysis);
  }

  private async adopt(analysis: Analysis, region: Region, provisional: boolean, signal: AbortSignal): Promise<void> {
    const { memory, chapter } = region;
    const vocabulary = vocabularyOf(analysis, this.choice().count, { chapter, provisional });
    const finder = new TermFinder(vocabulary.terms);
    const pause = pauseUntilAborted(signal);
    // The next request for tokens then finds every block matched.
    for (const block of analysis.blocks.filter(({ file }) => this.documents.has(file))) {
      finder.find(block);
      await pause();
    }
    signal.throwIfAborted();
    if (this.typing && memory.known) return;
    const best = chooseMarkedTerms(vocabulary, this.choice());
    const earlier = this.still && this.topic === undefined ? memory.known : undefined;
    const keeps = earlier && !earlier.vocabulary.provisional;
    memory.known = { vocabulary, finder, marked: keeps ? keepMarkedTerms(earlier.marked, best, vocabulary) : best };
    this.host.onTerms();
  }

  private parse(): Draft | undefined {
    const { host, root, format, whole } = this;
    this.stale = false;
    this.failure = undefined;
    this.sources.clear();
    try {
      const paper = host.files.noting(this.sources, () => {
        readKeyterms(root, host.files);
        return host.analyzer().read(root, format);
      });
      const byChapter = host.settings().scope !== "work";
      const earlier = this.latest?.regions ?? [];
      return { paper, regions: byChapter ? chapterRegions(paper, whole, earlier) : [wholeRegion(paper, whole)] };
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  private fail(error: unknown): void {
    this.failure = this.host.messages.fail(error);
    this.host.onTerms();
  }

  private choice(): MarkChoice {
    return { count: this.host.settings()["highlight.terms"], topic: this.topic };
  }
}
