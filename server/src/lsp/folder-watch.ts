import { type FSWatcher, watch } from "node:fs";
import { LRUCache } from "lru-cache";
import { formatOf } from "../markup/reader";
import { folderOf, nameOf, resolveFrom } from "../markup/uris";
import { pathOf } from "../runtime/disk-files";

const MOST_FOLDERS = 500;

/** Tells of changes in folders on disk. Not every editor watches the disk, and none watches outside its workspace. */
export class FolderWatch {
  private readonly watchers = new LRUCache<string, FSWatcher>({
    max: MOST_FOLDERS,
    dispose: (watcher) => watcher.close(),
  });

  constructor(private readonly onChange: (file: string) => void) {}

  add(folder: string): void {
    const path = this.watchers.get(folder) ? undefined : pathOf(folder);
    if (path === undefined) return;
    try {
      const watcher = watch(path, { persistent: false }, (event, name) => name && this.hear(folder, event, name));
      watcher.on("error", () => this.watchers.delete(folder));
      this.watchers.set(folder, watcher);
    } catch {
      // A missing folder is noticed from the one above it, when it is made.
      if (folderOf(folder) !== folder) this.add(folderOf(folder));
    }
  }

  clear(): void {
    this.watchers.clear();
  }

  /** A watcher dies with its folder, and reports that under the folder's own name. */
  private hear(folder: string, event: string, name: string): void {
    if (event === "rename" && name === nameOf(folder)) {
      this.watchers.delete(folder);
      this.onChange(folder);
    }
    this.onChange(resolveFrom(folder, name));
  }
}

/** Whether a change on disk could change what was read from `sources`. What a TeX run writes beside a paper cannot. */
export function bearsOn(changed: string, sources: ReadonlySet<string>): boolean {
  if (sources.has(changed)) return true;
  if ((formatOf(changed) || /\.ya?ml$/.test(changed)) && sources.has(folderOf(changed))) return true;
  for (const source of sources) if (source.startsWith(`${changed}/`)) return true;
  return false;
}
