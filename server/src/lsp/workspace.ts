import { EventEmitter } from "node:events";
import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Analysis } from "../analysis/analysis";
import type { Analyzer } from "../analysis/analyzer";
import type { Place } from "../markup/paper";
import { diskFiles, pathOf } from "../runtime/disk-files";
import { EditorFiles } from "./editor-files";
import { formatOfDocument, isLeftAlone } from "./eligibility";
import { Engine } from "./engine";
import { FolderWatch } from "./folder-watch";
import type { Messages } from "./messages";
import { DEFAULT_SETTINGS, type Settings } from "./protocol";
import { Rhythm } from "./rhythm";
import { Scheduler } from "./scheduler";
import { Screen } from "./screen";
import { Works } from "./works";

interface Events {
  /** Marks or terms changed otherwise than by moving with an edit. */
  terms: [];
  status: [];
  analysis: [Analysis];
  paperClosed: [root: string];
  document: [file: string];
}

/** More than this in one edit was pasted or cut, and the marks may follow it at once. */
const LONGEST_TYPED = 1000;

/** All that is open in one editor, kept up to date. It is told what happens, and decides what to read next. */
export class Workspace extends EventEmitter<Events> {
  readonly files: EditorFiles;
  readonly works: Works;
  readonly screen = new Screen();
  isStarted = false;
  private folders: readonly string[] = [];
  private currentSettings = DEFAULT_SETTINGS;
  private engine: Engine;

  private highlightsToggledOff = false;
  private readonly markedAnyway = new Set<string>();
  private readonly watch = new FolderWatch((file) => this.changedOnDisk(file));
  private readonly rhythm = new Rhythm(
    (changed) => this.settle(changed),
    () => this.rest(),
  );
  private readonly scheduler = new Scheduler(
    () => (this.isStarted ? this.works.mostUrgent() : undefined),
    () => this.emit("status"),
  );

  constructor(readonly messages: Messages) {
    super();
    this.files = new EditorFiles(diskFiles({ warn: messages.warn, workspaceFolders: () => this.folders }), this.watch);
    this.engine = this.newEngine();
    const onClosed = (root: string): void => void this.emit("paperClosed", root);
    this.works = new Works(
      {
        files: this.files,
        messages,
        analyzer: () => this.analyzer,
        settings: () => this.settings(),
        attention: () => this.screen.attention(),
        onProgress: () => this.emit("status"),
        onTerms: () => this.emit("terms"),
        onAnalysis: (analysis) => this.emit("analysis", analysis),
        onRefused: onClosed,
      },
      onClosed,
    );
  }

  get analyzer(): Analyzer {
    return this.engine.analyzer;
  }

  get device(): string | undefined {
    return this.engine.device;
  }

  get highlights(): boolean {
    return !this.highlightsToggledOff && this.currentSettings["highlight.style"] !== "off";
  }

  settings(): Settings {
    return this.currentSettings;
  }

  /** Nothing is read before this, as the settings choose the model. */
  start(): void {
    this.isStarted = true;
    for (const file of this.files.open.keys()) this.place(file);
  }

  async stop(): Promise<void> {
    this.isStarted = false;
    this.rhythm.stop();
    this.scheduler.interrupt();
    this.watch.clear();
    await this.engine.close();
  }

  configure(settings: Settings): void {
    this.currentSettings = settings;
    if (this.engine.suits(settings)) this.reconsider();
    else this.restartEngine();
  }

  /** Loads the model afresh, also if it is the folder in use: it has just been written. */
  useModel(folder: string): void {
    this.currentSettings = { ...this.currentSettings, model: folder };
    this.restartEngine();
  }

  setFolders(change: (folders: readonly string[]) => readonly string[]): void {
    const [first] = this.folders;
    this.folders = change(this.folders);
    // A relative model path starts at the first folder.
    if (first !== this.folders[0]) this.restartEngine();
    else this.reconsider();
  }

  opened(file: string, document: TextDocument): void {
    this.files.open.set(file, document);
    this.place(file);
    this.works.bringForward(file);
    // Its text may differ from the disk's, and a virtual document is seen for the first time.
    this.rhythm.noticed(file);
    this.emit("document", file);
  }

  /** `size` is how many characters were typed or removed. */
  edited(place: Place, size: number): void {
    const { file } = place;
    this.screen.edited = place;
    this.files.hold();
    this.works.bringForward(file);
    for (const work of this.works.using(file)) work.edit(size <= LONGEST_TYPED && work.documents.has(file));
    this.rhythm.typed(file);
    this.scheduler.wake();
    this.emit("document", file);
  }

  saved(file: string): void {
    this.rhythm.finished(file);
  }

  closed(file: string): void {
    this.files.open.delete(file);
    this.screen.forget(file);
    this.works.remove(file);
    this.rhythm.noticed(file);
    this.scheduler.wake();
    this.emit("document", file);
  }

  changedOnDisk(file: string): void {
    if (this.files.open.has(file)) return;
    if (this.works.using(file).length > 0 || this.works.rootedBy([file]).length > 0) this.rhythm.noticed(file);
  }

  viewed(file: string, visible: readonly Place[], selection?: Place): void {
    const hasMoved = this.screen.show(file, visible, selection);
    if (hasMoved) this.works.bringForward(file);
    const work = this.works.of(file);
    if (work && hasMoved && this.currentSettings.scope === "selection") {
      const wasPainted = work.selection !== undefined;
      work.select(selection);
      if (wasPainted) this.emit("terms");
    }
    this.scheduler.wake();
    this.emit("status");
  }

  toggleHighlights(): void {
    this.highlightsToggledOff = !this.highlightsToggledOff;
    this.emit("terms");
  }

  markAnyway(file: string): void {
    this.markedAnyway.add(file);
    this.place(file);
  }

  private place(file: string): void {
    if (!this.isStarted) return;
    const document = this.files.open.get(file);
    const format = document && formatOfDocument(file, document.languageId);
    const isWanted = this.markedAnyway.has(file) || !isLeftAlone(file, this.currentSettings.exclude, this.folders);
    const earlier = this.works.of(file);
    if (format && isWanted) {
      this.engine.warmUp();
      this.works.place(file, format);
    } else {
      this.works.remove(file);
    }
    this.scheduler.wake();
    this.emit(this.works.of(file) === earlier ? "status" : "terms");
  }

  private settle(changed: readonly string[]): void {
    this.files.release();
    for (const file of this.works.rootedBy(changed)) this.place(file);
    for (const work of new Set(changed.flatMap((file) => this.works.using(file)))) work.settle();
    this.scheduler.wake();
  }

  private rest(): void {
    for (const work of this.works.all()) work.rest();
    this.scheduler.wake();
    this.emit("terms");
  }

  private reconsider(): void {
    this.files.release();
    for (const file of this.files.open.keys()) this.place(file);
    for (const work of this.works.all()) work.reconsider();
    this.rest();
    this.scheduler.interrupt();
  }

  private restartEngine(): void {
    void this.engine.close();
    this.engine = this.newEngine();
    this.reconsider();
  }

  private newEngine(): Engine {
    return new Engine({
      files: this.files,
      settings: this.currentSettings,
      folder: this.folders.map(pathOf).at(0) ?? process.cwd(),
      log: this.messages.log,
      onDevice: () => this.emit("status"),
    });
  }
}
