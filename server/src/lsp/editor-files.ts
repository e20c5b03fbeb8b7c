import type { TextDocument } from "vscode-languageserver-textdocument";
import { URI } from "vscode-uri";
import { refuseIfTooLong } from "../markup/limits";
import type { Files } from "../markup/paper";
import { folderOf, nameOf } from "../markup/uris";
import type { FolderWatch } from "./folder-watch";

/** The one spelling of a URI that papers use. Editors differ in what they escape, and in the case of a drive. */
export function fileOf(uri: string): string {
  return URI.parse(uri).toString();
}

/** The disk as the writer sees it: an open editor wins over the file that it has not saved. */
export class EditorFiles implements Files {
  readonly open = new Map<string, TextDocument>();
  private consulted?: Set<string>;
  /** What the disk has answered since the writer began to type. */
  private held?: Map<string, unknown>;

  constructor(
    private readonly disk: Files,
    private readonly watch: Pick<FolderWatch, "add">,
  ) {}

  /** Runs `read`, filling `sources` with each file and folder that it asks about, there or not. They are then watched. */
  noting<Result>(sources: Set<string>, read: () => Result): Result {
    sources.clear();
    this.consulted = sources;
    try {
      return read();
    } finally {
      this.consulted = undefined;
    }
  }

  /** From now until `release`, the disk is asked each question once: a keystroke must not look at every file of a book. */
  hold(): void {
    this.held ??= new Map();
  }

  release(): void {
    this.held = undefined;
  }

  read(file: string): string | undefined {
    this.note(file, () => folderOf(file));
    const text = this.open.get(file)?.getText();
    if (text === undefined) return this.ask(`read ${file}`, () => this.disk.read(file));
    refuseIfTooLong(file, text.length);
    return text;
  }

  /** Open documents are listed too: in a virtual workspace they are all that is known. */
  list(folder: string): ReturnType<Files["list"]> {
    this.note(folder, () => folder);
    const saved = this.ask(`list ${folder}`, () => this.disk.list(folder));
    const names = new Set(saved.map(({ name }) => name));
    const unsaved = [...this.open.keys()]
      .filter((file) => file.startsWith(folder) && file.lastIndexOf("/") <= folder.length && file !== folder)
      .map((file) => ({ name: nameOf(file), isFolder: false, file }))
      .filter(({ name, file }) => !names.has(name) && folderOf(file) === folder);
    return [...saved, ...unsaved];
  }

  projectFolder(root: string): string {
    return this.ask(`project ${root}`, () => this.disk.projectFolder(root));
  }

  isInside(file: string, folder: string): boolean {
    return this.ask(`inside ${file} ${folder}`, () => this.disk.isInside(file, folder));
  }

  private ask<Answer>(question: string, answer: () => Answer): Answer {
    if (!this.held) return answer();
    if (!this.held.has(question)) this.held.set(question, answer());
    return this.held.get(question) as Answer;
  }

  private note(source: string, folder: () => string): void {
    if (!this.consulted || this.consulted.has(source)) return;
    this.consulted.add(source);
    this.ask(`watch ${source}`, () => this.watch.add(folder()));
  }
}
