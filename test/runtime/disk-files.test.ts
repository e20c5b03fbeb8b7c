import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Refusal } from "../../server/src/markup/refusal";
import { diskFiles, fileUri } from "../../server/src/runtime/disk-files";
import { scratchFolder } from "./scratch";

const isWindows = process.platform === "win32";

function disk(contents: Record<string, string | Buffer> = {}, workspace: string[] = []) {
  const folder = scratchFolder();
  const path = (name: string) => join(folder, name);
  const uri = (name: string) => fileUri(path(name));
  for (const [name, content] of Object.entries(contents)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  const warnings: string[] = [];
  const files = diskFiles({ warn: (line) => warnings.push(line), workspaceFolders: () => workspace.map(uri) });
  return { files, path, uri, warnings, read: (name: string) => files.read(uri(name)) };
}

describe("reading", () => {
  test("drops a byte order mark and keeps line ends, whatever the file's name", () => {
    const { read, warnings } = disk({ "my thèse #1 (50%).md": "\uFEFFHeat\r\nflux 🔥" });
    expect([read("my thèse #1 (50%).md"), warnings]).toEqual(["Heat\r\nflux 🔥", []]);
  });

  test("finds nothing where there is no file", () => {
    const { files, read } = disk({ "sections/a.tex": "" });
    const names = ["b.tex", "sections", "sections/a.tex/b.tex", "x".repeat(5000)];
    expect(names.map(read)).toEqual(names.map(() => undefined));
    expect([files.read("untitled:Untitled-1"), read("sections/a.tex")]).toEqual([undefined, ""]);
  });

  test("warns once of bytes that are not UTF-8, and reads the rest", () => {
    const { read, path, warnings } = disk({ "a.tex": Buffer.from("Poincaré map", "latin1") });
    expect([read("a.tex"), read("a.tex")]).toEqual(["Poincar\uFFFD map", "Poincar\uFFFD map"]);
    expect(warnings).toEqual([`${path("a.tex")} has bytes that are not UTF-8. The rest of it was read.`]);
  });

  test.each([Buffer.from("%PDF-1.5\n\0\x01\x02"), Buffer.from("\uFEFFHeat flux", "utf16le")])(
    "refuses a binary file, and UTF-16 (%#)",
    (bytes) => {
      const { read, path } = disk({ "a.md": bytes });
      const refusal = new Refusal(`${path("a.md")} is a binary file, or text that is not saved as UTF-8.`);
      expect(() => read("a.md")).toThrow(refusal);
    },
  );

  test("refuses a huge file without reading it", () => {
    const { read, path } = disk({ "a.md": "" });
    truncateSync(path("a.md"), 100_000_000);
    expect(() => read("a.md")).toThrow("a.md is past the limit of 10,000,000 characters.");
  });

  test.skipIf(isWindows)("refuses a pipe and a device without opening them, and names a loop of links", () => {
    const { read, path } = disk();
    execFileSync("mkfifo", [path("pipe.tex")]);
    symlinkSync("/dev/zero", path("zero.tex"));
    symlinkSync("loop.tex", path("loop.tex"));
    expect(() => read("pipe.tex")).toThrow("pipe.tex is a pipe or a device, not a file.");
    expect(() => read("zero.tex")).toThrow("zero.tex is a pipe or a device, not a file.");
    expect(() => read("loop.tex")).toThrow("loop.tex cannot be read: too many symbolic links encountered.");
  });

  test.each([0, 60_000])("sees a change that keeps a file's size and time, %i ms after it was made", async (age) => {
    const { read, path } = disk({ "a.md": "heat" });
    utimesSync(path("a.md"), 1000, 1000);
    const now = vi.spyOn(Date, "now").mockReturnValue(Date.now() + age);
    onTestFinished(() => now.mockRestore());
    read("a.md");
    if (age > 0) await new Promise((resolve) => setTimeout(resolve, 30));
    writeFileSync(path("a.md"), "flux");
    utimesSync(path("a.md"), 1000, 1000);
    expect(read("a.md")).toBe("flux");
  });
});

describe("the project's folder", () => {
  test("is the outermost workspace folder that holds the paper", () => {
    const { files, uri } = disk({ "a/b/c/main.tex": "", "a/b/c/.git": "" }, ["other", "a/b", "a"]);
    expect(files.projectFolder(uri("a/b/c/main.tex"))).toBe(uri("a"));
  });

  test("is else the git root, and else the folder above the paper's", () => {
    const { files, uri } = disk({ "repo/.git/HEAD": "", "repo/a/b/main.tex": "", "loose/a/main.tex": "" });
    expect(files.projectFolder(uri("repo/a/b/main.tex"))).toBe(uri("repo"));
    expect(files.projectFolder(uri("loose/a/main.tex"))).toBe(uri("loose"));
  });

  test("holds what is below it, made yet or not, and no neighbour with a like name", () => {
    const { files, uri } = disk({ "paper/..notes.tex": "", "paper-old/a.tex": "" });
    const inside = (name: string) => files.isInside(uri(name), uri("paper"));
    expect(["paper/..notes.tex", "paper/new/b.tex", "paper-old/a.tex", "a.tex"].map(inside)).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(files.isInside(uri("paper/a.tex").replace("file:", "git:"), uri("paper"))).toBe(false);
  });

  test.skipIf(isWindows)("does not hold what a link leads out to, but may itself be reached by one", () => {
    const { files, uri, path } = disk({ "paper/a.tex": "", "private/b.tex": "" });
    symlinkSync("../private/b.tex", path("paper/file.tex"));
    symlinkSync("../private", path("paper/folder"));
    symlinkSync("paper", path("shortcut"));
    const inside = (name: string) => files.isInside(uri(name), uri("shortcut"));
    expect(["paper/file.tex", "paper/folder/b.tex", "paper/a.tex"].map(inside)).toEqual([false, false, true]);
  });
});

test.skipIf(isWindows)("a listing is sorted, and a link to a folder is no folder", () => {
  const { files, uri, path } = disk({ "b/c.md": "", "a.md": "" });
  symlinkSync(".", path("self"));
  expect(files.list(uri("."))).toEqual([
    { name: "a.md", isFolder: false },
    { name: "b", isFolder: true },
    { name: "self", isFolder: false },
  ]);
  expect(files.list(uri("missing"))).toEqual([]);
});
