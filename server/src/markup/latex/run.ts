import type { Block } from "../block";
import { type FoundFile, Inclusions } from "../inclusions";
import type { Acronym, Files, IndexEntry, Landmark, SourceFile } from "../paper";
import { folderOf, nameOf, resolveFrom } from "../uris";
import { Budget } from "./budget";
import type { Meanings } from "./definitions";
import { type Context, type Include, type Item, START } from "./page";
import type { SegmentedFile, Surroundings } from "./segments";

/** The file being read, and the folder that `\import` has set for what it includes. */
interface Includer {
  readonly uri: string;
  readonly folder: string;
}

/** One run through a paper's files, in the order in which LaTeX reads them. */
export class Run {
  readonly sources = new Map<string, SourceFile>();
  readonly blocks: Block[] = [];
  readonly largeBlocks = new Set<Block>();
  readonly acronyms: Acronym[] = [];
  readonly index: IndexEntry[] = [];
  readonly landmarks: Landmark[] = [];
  readonly inclusions: Inclusions;
  private readonly meanings: Meanings;
  private readonly awaited = new Set<string>();
  private readonly surroundings: Surroundings;
  private readonly rootFolder: string;
  private besideRoot?: ReadonlySet<string>;

  /** `foreseen` is what an earlier run found to be defined after its use. */
  constructor(
    private readonly files: Files,
    root: string,
    private readonly segmented: (file: FoundFile) => SegmentedFile,
    foreseen: Meanings = new Map(),
  ) {
    this.inclusions = new Inclusions(files, root);
    this.meanings = new Map(foreseen);
    this.surroundings = { meaningOf: (key) => this.meanings.get(key), budget: new Budget(root) };
    this.rootFolder = folderOf(root);
    const file = this.inclusions.readRoot();
    // The class may be named in a file that is missing.
    const hasPreamble = /^\\begin\{document\}/m.test(file.text);
    this.enter(file, this.rootFolder, hasPreamble ? { ...START, stage: "preamble" } : START);
  }

  /** What was used before the paper defined it, such as the acronyms that an appendix lists. */
  get definedLate(): Meanings {
    return new Map([...this.awaited].flatMap((key) => (this.meanings.has(key) ? [[key, this.meanings.get(key)]] : [])));
  }

  private enter(file: FoundFile, folder: string, outer: Context): Context {
    let context = outer;
    const landmarks = this.landmarks.length;
    this.inclusions.enter(file, () => (context = this.readFile(file, folder, outer)));
    // A subfile is a document of its own, whose end is not the paper's.
    const isSubfile =
      outer.stage === "document" && this.landmarks.slice(landmarks).some(({ kind }) => kind === "class");
    return isSubfile ? outer : { ...context, off: outer.off };
  }

  /** A file that is included twice is in the paper once, so that no place has two marks. */
  private readFile(file: FoundFile, folder: string, outer: Context): Context {
    const isRepeated = this.sources.has(file.uri);
    this.sources.set(file.uri, { ...file, format: "latex" });
    const source = this.segmented(file);
    let context = outer;
    for (let at = 0; at < source.text.length && context.stage !== "end";) {
      const segment = source.segmentAt(at, context, this.surroundings);
      for (const [key, meaning] of segment.made) this.meanings.set(key, meaning);
      for (const key of segment.awaited) this.awaited.add(key);
      context = segment.after;
      for (const item of segment.items) {
        if (item.kind === "include") {
          const after = this.include(item.include, { uri: file.uri, folder }, item.context);
          if (item.context === segment.after) context = after;
        } else if (!isRepeated || item.kind === "landmark") this.collect(item);
      }
      at = segment.end;
    }
    return context;
  }

  private collect(item: Exclude<Item, { kind: "include" }>): void {
    if (item.kind === "acronym") this.acronyms.push(item.acronym);
    else if (item.kind === "index") this.index.push(item.entry);
    else if (item.kind === "landmark") this.landmarks.push(item.landmark);
    else {
      this.blocks.push(item.block);
      if (item.isLarge) this.largeBlocks.add(item.block);
    }
  }

  private include({ path, folder, isPackage }: Include, from: Includer, context: Context): Context {
    if (isPackage) {
      this.usePackage(path, from, context);
      return context;
    }
    const names = /\.tex$/i.test(path) ? [path] : [`${path}.tex`, path];
    const bases = [
      folder?.isRelative === false ? this.rootFolder : from.folder,
      this.rootFolder,
      this.inclusions.projectFolder,
      folderOf(from.uri),
    ];
    const places = [...new Set(bases)].flatMap((base) =>
      names.map((name) => resolveFrom(resolveFrom(base, folder?.path ?? ""), name.normalize())),
    );
    const file = this.inclusions.find(path, places, from.uri);
    if (!file) return context;
    return this.enter(file, folder ? folderOf(file.uri) : from.folder, context);
  }

  /** The author's macros are often in a package beside the paper. Those of the TeX distribution are not missed. */
  private usePackage(path: string, from: Includer, context: Context): void {
    this.besideRoot ??= new Set(this.files.list(this.rootFolder).map(({ name }) => name));
    if (!path.includes("/") && !this.besideRoot.has(path)) return;
    const uri = resolveFrom(this.rootFolder, path);
    const file = this.sources.has(uri) ? undefined : this.inclusions.find(nameOf(uri), [uri], from.uri);
    if (file) this.enter(file, from.folder, { ...context, inPackage: true });
  }
}
