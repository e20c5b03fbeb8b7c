import type { Format } from "../markup/paper";
import { formatOf } from "../markup/reader";
import { bearsOn } from "./folder-watch";
import type { Task } from "./scheduler";
import { Work, type WorkHost } from "./work";

interface Member {
  readonly work: Work;
  /** The files and folders that told its root. */
  readonly sources: ReadonlySet<string>;
}

const MOST_ON_SCREEN = 3;

/** Which work each open paper belongs to. A work lasts as long as one of its documents is open. */
export class Works {
  /** The one that the writer was last in comes last. */
  private readonly byRoot = new Map<string, Work>();
  private readonly members = new Map<string, Member>();

  constructor(
    private readonly host: WorkHost,
    private readonly onClosed: (root: string) => void,
  ) {}

  of(file: string): Work | undefined {
    return this.members.get(file)?.work;
  }

  /** The one that the writer was last in comes first. */
  all(): Work[] {
    return [...this.byRoot.values()].reverse();
  }

  /** Those that read a file, or looked for it. */
  using(file: string): Work[] {
    return this.all().filter((work) => work.documents.has(file) || bearsOn(file, work.sources));
  }

  /** The open papers whose root a change in some files could change. */
  rootedBy(changed: readonly string[]): string[] {
    return [...this.members]
      .filter(([file, { sources }]) => changed.some((other) => other === file || bearsOn(other, sources)))
      .map(([file]) => file);
  }

  /** The works that may be on screen get their first marks, and then each is read in full. */
  mostUrgent(): Task | undefined {
    const works = this.all();
    return firstTask(works.slice(0, MOST_ON_SCREEN), true) ?? firstTask(works, false);
  }

  bringForward(file: string): void {
    const work = this.of(file);
    if (work && this.byRoot.delete(work.root)) this.byRoot.set(work.root, work);
  }

  /** Puts a paper in the work of its root, which may have changed. */
  place(file: string, format: Format): void {
    const sources = new Set<string>();
    const root = this.rootOf(file, format, sources);
    if (this.of(file)?.root !== root) this.remove(file);
    const work = this.byRoot.get(root) ?? new Work(root, formatOf(root) ?? format, this.host);
    this.byRoot.set(root, work);
    work.documents.add(file);
    this.members.set(file, { work, sources });
  }

  remove(file: string): void {
    const work = this.of(file);
    this.members.delete(file);
    if (!work?.documents.delete(file) || work.documents.size > 0) return;
    this.byRoot.delete(work.root);
    this.onClosed(work.root);
  }

  private rootOf(file: string, format: Format, sources: Set<string>): string {
    const { files } = this.host;
    try {
      return files.noting(sources, () => this.host.analyzer().rootOf(file, format));
    } catch {
      // Reading the file on its own meets the same failure, and reports it.
      return file;
    }
  }
}

/** Asking a work for a task parses it, so no more are asked than need be. */
function firstTask(works: readonly Work[], unmarkedOnly: boolean): Task | undefined {
  for (const work of works) {
    const task = work.nextTask(unmarkedOnly);
    if (task) return task;
  }
  return undefined;
}
