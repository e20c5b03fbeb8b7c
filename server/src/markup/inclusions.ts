import { LIMITS, pastLimit, refuseIfTooLong } from "./limits";
import type { Files } from "./paper";
import { Refusal } from "./refusal";
import { nameOf } from "./uris";

export interface FoundFile {
  readonly uri: string;
  readonly text: string;
}

/** One reading of a paper's files. It keeps to the project's folder and the limits, and notes what it cannot follow. */
export class Inclusions {
  readonly projectFolder: string;
  private readonly noted = new Set<string>();
  private readonly open: string[] = [];
  private entered = 0;
  private characters = 0;

  constructor(
    private readonly files: Files,
    private readonly root: string,
  ) {
    this.projectFolder = files.projectFolder(root);
  }

  get notes(): string[] {
    return [...this.noted];
  }

  /** The root's text. Without it there is no paper. */
  readRoot(): FoundFile {
    const text = this.files.read(this.root);
    if (text === undefined) throw new Refusal(`${nameOf(this.root)} does not exist.`);
    return { uri: this.root, text };
  }

  /** The first of the `places` that holds a file, for the `path` that the file `from` names. */
  find(path: string, places: readonly string[], from: string): FoundFile | undefined {
    const allowed = places.filter((uri) => this.files.isInside(uri, this.projectFolder));
    let cause = allowed[0] === places[0] ? "it was not found" : "it lies outside the project's folder";
    for (const uri of new Set(allowed)) {
      try {
        const text = this.files.read(uri);
        if (text !== undefined) return { uri, text };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        cause = error.message.replace(/\.$/, "");
      }
    }
    this.note(`${nameOf(from)} includes ${path}, which is left out: ${cause}.`);
    return undefined;
  }

  /** Runs `read`, which may enter more files, unless this file is being read already. */
  enter({ uri, text }: FoundFile, read: () => void): void {
    if (this.open.includes(uri)) {
      this.note(`${nameOf(uri)} includes itself (${[...this.open, uri].map(nameOf).join(" > ")}), and is read once.`);
      return;
    }
    refuseIfTooLong(uri, text.length);
    refuseIfTooLong(this.root, (this.characters += text.length));
    if (this.entered++ > LIMITS.files) throw pastLimit(this.root, LIMITS.files, "included files");
    if (this.open.length > LIMITS.includeDepth) throw pastLimit(this.root, LIMITS.includeDepth, "levels of includes");
    this.open.push(uri);
    read();
    this.open.pop();
  }

  note(line: string): void {
    this.noted.add(line);
  }
}
