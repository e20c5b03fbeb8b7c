import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { mkdir, readdir, rm, stat, utimes, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { systemCause } from "./disk-files";

export const CACHE_BYTES = 512 * 1024 * 1024;
/** One for each first byte of a key's hash. Each is kept to its share of the limit, so no pass reads them all. */
const SHELVES = 256;
/** On average a shelf is pruned each time that it has grown by this part of its share. */
const SLACK = 1 / 8;
const CHECKSUM_BYTES = 20;
const DISK_BLOCK = 4096;

/**
 * Plain data on disk, one file to a key. A file opens with a checksum, so one that is cut off, damaged or being
 * written by another window is simply a miss: there are no locks, and no index to go wrong. No method ever fails.
 */
export class DiskCache {
  /** Writes go one after another, off the path of the answers. */
  private chores: Promise<unknown> = Promise.resolve();
  private hasComplained = false;

  constructor(
    private readonly folder: string,
    private readonly log: (line: string) => void,
    private readonly mostBytes = CACHE_BYTES,
  ) {}

  get(key: string): unknown {
    const file = this.fileOf(key);
    try {
      const bytes = readFileSync(file);
      const payload = bytes.subarray(CHECKSUM_BYTES);
      if (!checksum(key, payload).equals(bytes.subarray(0, CHECKSUM_BYTES))) return undefined;
      const now = new Date();
      // The time of its last use decides what is pruned.
      utimes(file, now, now).catch(() => undefined);
      return deserialize(payload);
    } catch {
      return undefined;
    }
  }

  set(key: string, value: unknown): void {
    const payload = serialize(value);
    const bytes = Buffer.concat([checksum(key, payload), payload]);
    this.chores = this.chores.then(() => this.write(this.fileOf(key), bytes)).catch((error) => this.complain(error));
  }

  /** Waits for the writes that have been asked for. */
  async flush(): Promise<void> {
    await this.chores;
  }

  private fileOf(key: string): string {
    const hash = createHash("sha1").update(key).digest("hex");
    return join(this.folder, hash.slice(0, 2), hash.slice(2));
  }

  private async write(file: string, bytes: Buffer): Promise<void> {
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    await writeFile(file, bytes);
    // By chance and not by count, so that the bound holds over many short runs, and over several windows.
    const share = this.mostBytes / SHELVES;
    if (Math.random() * share * SLACK < onDisk(bytes.length)) await prune(dirname(file), share * (1 - SLACK));
  }

  private complain(error: unknown): void {
    if (!this.hasComplained) this.log(`The cache in ${this.folder} cannot be written: ${systemCause(error)}.`);
    this.hasComplained = true;
  }
}

function checksum(key: string, payload: Buffer): Buffer {
  return createHash("sha1").update(key).update(payload).digest();
}

function onDisk(bytes: number): number {
  return Math.ceil(bytes / DISK_BLOCK) * DISK_BLOCK;
}

/** Keeps the most recently used files that fit. */
async function prune(shelf: string, mostBytes: number): Promise<void> {
  const entries: { file: string; bytes: number; used: number }[] = [];
  for (const name of await readdir(shelf)) {
    const file = join(shelf, name);
    // Another window may be pruning too.
    const stats = await stat(file).catch(() => undefined);
    if (stats) entries.push({ file, bytes: onDisk(stats.size), used: stats.mtimeMs });
  }
  let total = 0;
  for (const { file, bytes } of entries.sort((a, b) => b.used - a.used)) {
    if ((total += bytes) > mostBytes) await rm(file, { force: true });
  }
}
