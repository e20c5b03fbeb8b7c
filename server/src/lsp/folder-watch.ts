import { type FSWatcher, watch } from "node:fs";
import { LRUCache } from "lru-cache";
import { resolveFrom } from "../markup/uris";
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
      const watcher = watch(path, { persistent: false }, (_, name) => name && this.onChange(resolveFrom(folder, name)));
      this.watchers.set(
        folder,
        watcher.on("error", () => this.watchers.delete(folder)),
      );
    } catch {
      // A folder that is missing, or cannot be watched, is read again at the next edit all the same.
    }
  }

  clear(): void {
    this.watchers.clear();
  }
}
