import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DiskCache } from "../../server/src/runtime/disk-cache";
import { scratchFolder } from "./scratch";

const READING = { keys: ["heat flux"], facts: Float32Array.of(0.5, -2), pulls: Int8Array.of(-127, 3, 4), step: 0.1 };

function openCache(folder = scratchFolder(), mostBytes?: number) {
  const log: string[] = [];
  const cache = new DiskCache(folder, (line) => log.push(line), mostBytes);
  const files = () =>
    readdirSync(folder).flatMap((shelf) => readdirSync(join(folder, shelf)).map((name) => join(folder, shelf, name)));
  const put = (key: string, value: unknown) => (cache.set(key, value), cache.flush());
  return { cache, folder, log, files, put };
}

test("another window reads what one wrote, under that key alone", async () => {
  const { put, folder } = openCache();
  await put("a", READING);
  const { cache } = openCache(folder);
  expect([cache.get("a"), cache.get("b")]).toEqual([READING, undefined]);
});

test("a file that is cut off at any byte, or has any byte changed, is a miss until it is written again", async () => {
  const { cache, put, files } = openCache();
  await put("a", READING);
  const [file] = files();
  const whole = readFileSync(file);
  for (let at = 0; at < whole.length; at++) {
    for (const damaged of [whole.subarray(0, at), whole.with(at, whole[at] ^ 1)]) {
      writeFileSync(file, damaged);
      expect(cache.get("a")).toBeUndefined();
    }
  }
  await put("a", READING);
  expect(cache.get("a")).toEqual(READING);
});

test("a sound file under another key's name is a miss", async () => {
  const { cache, put, files } = openCache();
  await Promise.all([put("a", 1), put("b", 2)]);
  const [first, second] = files().map((file) => ({ file, bytes: readFileSync(file) }));
  writeFileSync(first.file, second.bytes);
  writeFileSync(second.file, first.bytes);
  expect([cache.get("a"), cache.get("b")]).toEqual([undefined, undefined]);
});

test("two windows that write one key at once never give a mixture", async () => {
  const one = openCache();
  const other = openCache(one.folder);
  const values = ["a".repeat(2_000_000), "b".repeat(1_500_000)];
  const read = new Set();
  for (let round = 0; round < 10; round++) {
    let isWriting = true;
    void Promise.all([one.put("key", values[0]), other.put("key", values[1])]).then(() => (isWriting = false));
    while (isWriting) {
      read.add(values.indexOf((one.cache.get("key") as string | undefined) ?? values[0]));
      await new Promise(setImmediate);
    }
  }
  expect(read).not.toContain(-1);
  expect([...one.log, ...other.log]).toEqual([]);
});

test("it goes on after its folder is removed", async () => {
  const { cache, put, folder, log } = openCache();
  await put("a", 1);
  rmSync(folder, { recursive: true });
  await put("b", 2);
  expect([cache.get("a"), cache.get("b"), log]).toEqual([undefined, 2, []]);
});

test.skipIf(!existsSync("/dev/full"))("a full disk costs one line in the log, and writing resumes", async () => {
  const { cache, put, files, folder, log } = openCache();
  await put("a", 1);
  const [file] = files();
  rmSync(file);
  symlinkSync("/dev/full", file);
  await put("a", 2);
  await put("a", 3);
  expect(log).toEqual([`The cache in ${folder} cannot be written: no space left on device.`]);
  rmSync(file);
  await put("a", 4);
  expect(cache.get("a")).toBe(4);
});

/** Room for three small files on each of the 256 shelves. */
const SMALL = 256 * 4 * 4096;

test("it keeps to its limit", async () => {
  const { put, files } = openCache(scratchFolder(), SMALL);
  await Promise.all(Array.from({ length: 1500 }, (_, i) => put(String(i), i)));
  expect(files().length * 4096).toBeGreaterThan(SMALL / 2);
  expect(files().length * 4096).toBeLessThanOrEqual(SMALL);
});

test("it drops what was used longest ago", async () => {
  const { cache, put, files } = openCache(scratchFolder(), SMALL);
  const onOneShelf = Array.from({ length: 3000 }, (_, i) => String(i))
    .filter((key) => createHash("sha1").update(key).digest()[0] === 0)
    .slice(0, 5);
  const [used, ...others] = onOneShelf;
  for (const key of onOneShelf.slice(0, 3)) await put(key, key);
  for (const file of files()) utimesSync(file, 1000, 1000);
  cache.get(used);
  for (const key of others.slice(2)) await put(key, key);
  expect(onOneShelf.filter((key) => cache.get(key) === key)).toEqual([used, ...others.slice(2)]);
});
