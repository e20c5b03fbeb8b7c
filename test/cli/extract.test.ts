import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import type { PaperRecord } from "../../server/src/export/record";
import { CLI_BUNDLE } from "../../server/src/runtime/paths";
import { folderWith, linesOf, PAPER } from "./run";

const recordsOf = (output: string): PaperRecord[] => linesOf(output).map((line) => JSON.parse(line));
const textsOf = ({ terms }: PaperRecord) => terms.map(({ text }) => text.toLowerCase());

describe("extract", () => {
  test("prints a line for each file in order, with offsets that lie on the saved text", () => {
    const saved = `\uFEFF${PAPER.replace("An ion", "🧪 An\u00A0ion").replaceAll("\n", "\r\n").trimEnd()}`;
    const { run, cwd, cache } = folderWith({ "z.md": PAPER, "sub/saved.md": saved, "empty.tex": "" });
    const { stdout, stderr, status } = run("extract z.md ./sub/saved.md empty.tex --format jsonl --top 5 --no-cache");
    const [clean, resaved, empty] = recordsOf(stdout);

    expect([status, stderr]).toEqual([0, ""]);
    expect([clean.file, resaved.file, empty.file]).toEqual(["z.md", "./sub/saved.md", "empty.tex"]);
    expect(clean.terms).toHaveLength(5);
    expect(clean.topics.length).toBeGreaterThanOrEqual(3);
    expect(clean.terms[0].topics).toHaveLength(clean.topics.length);
    expect(empty.terms).toEqual([]);
    const uses = resaved.terms.find(({ text }) => /^ion channel/i.test(text))!.occurrences;
    expect(uses.map(({ start, end }) => saved.slice(1).slice(start, end))).toEqual([
      "ion channels",
      "ion channel",
      "ion channel",
    ]);
    expect(uses[1]).toMatchObject({ file: "./sub/saved.md", line: 3, column: 7 });
    expect(readFileSync(join(cwd, "sub/saved.md"), "utf8")).toBe(saved);
    expect(existsSync(cache)).toBe(false);
  });

  test("names each file that fails, in one line, and runs the others", () => {
    const { run, cwd } = folderWith({
      "a/binary.md": Buffer.from([137, 80, 0, 1]),
      "a/notes.docx": "words",
      "latin.md": Buffer.from(`${PAPER}\nA caf\u00E9.`, "latin1"),
      "good.md": PAPER,
      "none/picture.png": "",
    });
    execFileSync("mkfifo", [join(cwd, "pipe.md")]);
    const { stdout, stderr, status } = run(
      "extract none gone.md a/binary.md a/notes.docx pipe.md latin.md good.md --format jsonl",
    );

    expect(status).toBe(1);
    expect(recordsOf(stdout).map(({ file, terms }) => [file, terms.length])).toEqual([
      ["latin.md", 20],
      ["good.md", 20],
    ]);
    expect(linesOf(stderr).sort()).toEqual([
      expect.stringMatching(/^a\/binary\.md is a binary file/),
      expect.stringMatching(/^a\/notes\.docx is not a paper/),
      "gone.md does not exist.",
      expect.stringMatching(/^latin\.md has bytes that are not UTF-8/),
      "none holds no Markdown, LaTeX or text files.",
      expect.stringMatching(/^pipe\.md is a pipe/),
    ]);
  });

  test("takes each work in a folder once, as one JSON array or one CSV table", () => {
    const { run } = folderWith({
      "in/a/chapter.tex": "The heat flux rises.",
      "in/a/main.tex": "\\documentclass{book}\\begin{document}\\input{chapter}\\end{document}",
      "in/b.txt": "The wind speed falls.",
      "in/README.md": "Not a paper.",
      "in/.hidden/c.md": "Not a paper.",
    });
    const records: PaperRecord[] = JSON.parse(run("extract in --format json").stdout);
    expect(records.map(({ file }) => file)).toEqual(["in/a/main.tex", "in/b.txt"]);
    expect(records[0].terms[0].occurrences[0].file).toBe("in/a/chapter.tex");
    const rows = parse<{ paper: string }>(run("extract in --format csv --top 1").stdout, { columns: true });
    expect(rows.map(({ paper }) => paper)).toEqual(["in/a/main.tex", "in/b.txt"]);
  });

  test("a chapter stands for its work, unless the scope is narrowed", () => {
    const { run } = folderWith({
      "_quarto.yml": "book:\n  chapters: [one.qmd, two.qmd]",
      "one.qmd": "# One\n\nThe heat flux rises.",
      "two.qmd": "# Two\n\nThe wind speed falls.\n\n{{< include _more.qmd >}}",
      "_more.qmd": "The air pressure holds.",
    });
    const found = (scope: string) => {
      const [record] = recordsOf(run(`extract two.qmd --format jsonl --top all ${scope}`).stdout);
      return ["heat flux", "wind speed", "air pressure"].filter((term) => textsOf(record).includes(term));
    };
    expect(found("")).toEqual(["heat flux", "wind speed", "air pressure"]);
    expect(found("--scope chapter")).toEqual(["wind speed", "air pressure"]);
    expect(found("--scope file")).toEqual(["wind speed"]);
  });

  test("an include that is a pipe, or a link out of the project, is left out with a warning", () => {
    const { run, cwd } = folderWith({
      "a.qmd": "The heat flux rises.\n\n{{< include pipe.qmd >}}\n\n{{< include link.qmd >}}",
    });
    execFileSync("mkfifo", [join(cwd, "pipe.qmd")]);
    writeFileSync(join(cwd, "../../secret.qmd"), "The secret recipe works.");
    symlinkSync(join(cwd, "../../secret.qmd"), join(cwd, "link.qmd"));
    const { stdout, stderr, status } = run("extract a.qmd --format jsonl --top all");

    expect(status).toBe(0);
    expect(stdout).toContain("heat flux");
    expect(stdout).not.toContain("recipe");
    expect(linesOf(stderr)).toEqual([
      expect.stringContaining("is a pipe"),
      expect.stringContaining("outside the project's folder"),
    ]);
  });

  test("stops quietly when its reader goes away", async () => {
    const papers = Array.from({ length: 300 }, (_, i) => [`${i}.txt`, `The heat flux rises by ${i} watts.`]);
    const { cwd, env } = folderWith(Object.fromEntries(papers));
    const child = spawn(process.execPath, [CLI_BUNDLE, "extract", ".", "--format", "jsonl"], { cwd, env });
    let errors = "";
    child.stderr.on("data", (chunk) => (errors += chunk));
    const [first] = await once(child.stdout, "data");
    child.stdout.destroy();

    expect(linesOf(String(first)).length).toBeLessThan(papers.length);
    expect([(await once(child, "close"))[0], errors]).toEqual([0, ""]);
  });

  test("a model that is missing is one line", () => {
    const { stdout, stderr, status } = folderWith({ "a.md": PAPER, "b.md": PAPER }).run(
      "extract a.md b.md --model nowhere",
    );
    expect([status, stdout, linesOf(stderr)]).toEqual([1, "", [expect.stringContaining("nowhere")]]);
  });
});

test.each([
  ["", "Usage"],
  ["extract", "FILE"],
  ["extrct a.md", "extract"],
  ["extract a.md --format pdf", "jsonl"],
  ["extract a.md --top 0", "whole number"],
  ["check a.md --hints grammar", "spelling"],
])("the wrong call %j exits with 2", (line, advice) => {
  const { stdout, stderr, status } = folderWith({}).run(line);
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining(advice)]);
});
