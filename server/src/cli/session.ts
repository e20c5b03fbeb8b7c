import { existsSync } from "node:fs";
import { LRUCache } from "lru-cache";
import type { Analysis } from "../analysis/analysis";
import { Analyzer } from "../analysis/analyzer";
import type { Scope } from "../analysis/scope";
import type { Files, Paper } from "../markup/paper";
import { Refusal } from "../markup/refusal";
import { nameOf } from "../markup/uris";
import { diskFiles, fileUri, pathOf, shownPath } from "../runtime/disk-files";
import { type ModelOptions, type ModelProcess, startModel } from "../runtime/model-process";

export const SCOPES = ["work", "chapter", "file"] as const;
export type ScopeName = (typeof SCOPES)[number];

export interface SessionOptions extends Pick<ModelOptions, "device" | "cache"> {
  /** A model's folder; the shipped one by default. */
  readonly model?: string;
  /** Told of what stops nothing, such as a missing include or bytes that are not UTF-8. */
  readonly warn?: (line: string) => void;
}

/** A file as its user named it, and the work that it belongs to. */
export interface Opened {
  readonly path: string;
  readonly uri: string;
  readonly paper: Paper;
}

/** Each of a thousand papers in one folder looks there for its project. */
const LISTINGS = { max: 64, ttl: 2000 };

/** The disk, a model and an analyzer, for any number of files in turn. Close it to end the model's process. */
export class Session {
  readonly model: ModelProcess;
  readonly files: Files;
  private readonly analyzer: Analyzer;
  /** Looking for a root reads a file's neighbours too, so a warning waits until its file is part of a paper. */
  private readonly warnings = new Map<string, string>();

  constructor(private readonly options: SessionOptions) {
    const { model: folder, device, cache, warn } = options;
    const disk = diskFiles({ warn: (message, file) => this.warnings.set(file, message) });
    const listings = new LRUCache<string, ReturnType<Files["list"]>>({ ...LISTINGS, memoMethod: disk.list });
    this.files = { ...disk, list: (uri) => listings.memo(uri) };
    this.model = startModel({ folder, device, cache });
    this.analyzer = new Analyzer(this.files, this.model, { log: warn });
  }

  rootOf(path: string): string {
    return naming(path, () => this.analyzer.rootOf(fileUri(path)));
  }

  open(path: string): Opened {
    const uri = fileUri(path);
    if (naming(path, () => this.files.read(uri)) === undefined) {
      throw new Refusal(`${path} ${existsSync(path) ? "is a folder, not a file" : "does not exist"}.`);
    }
    const root = this.rootOf(path);
    const paper = naming(path, () => this.analyzer.read(root));
    const warnings = paper.files.flatMap((file) => this.warnings.get(file.uri) ?? []);
    for (const line of [...warnings, ...paper.notes]) this.options.warn?.(line);
    return { path, uri, paper };
  }

  async analyze(opened: Opened, scope: ScopeName, onProgress?: (fraction: number) => void): Promise<Analysis> {
    const analysis = await this.analyzer.analyze(opened.paper, { scope: scopeOf(scope, opened.uri), onProgress });
    for (const line of analysis.keyterms.notes) this.options.warn?.(line);
    return analysis;
  }

  close(): Promise<void> {
    return this.model.close();
  }
}

/** How output names a paper's files: the one that was asked for as it was given, and all so that they open from here. */
export function fileNames({ path, uri }: Opened): (file: string) => string {
  return (file) => (file === uri ? path : shownPath(pathOf(file) ?? file));
}

function scopeOf(name: ScopeName, file: string): Scope {
  if (name === "file") return { kind: "selection", file, start: 0, end: Infinity };
  return name === "chapter" ? { kind: "chapter", file, offset: 0 } : { kind: "work" };
}

/** A reader knows a file by its name alone, which does not tell one paper.md of a batch from the next. */
function naming<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal) || error.message.startsWith(path)) throw error;
    const uri = fileUri(path);
    const known = [shownPath(pathOf(uri) ?? path), nameOf(uri)].find((name) => error.message.startsWith(`${name} `));
    throw new Refusal(known ? path + error.message.slice(known.length) : `${path}: ${error.message}`);
  }
}
