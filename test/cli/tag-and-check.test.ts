import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { TagRecord } from "../../server/src/cli/spans";
import { bratAnnotations } from "../../server/src/cli/tag";
import { createInspector, extract } from "../../server/src/library";
import { folderWith, linesOf, PAPER } from "./run";

describe("tag", () => {
  test("prints spans that lie on the file's text", () => {
    const source = `<!-- 🧪 -->\n${PAPER}`;
    const { stdout, status } = folderWith({ "a.md": source }).run("tag a.md");
    const { file, spans }: TagRecord = JSON.parse(stdout);
    expect([status, file]).toEqual([0, "a.md"]);
    expect(spans.map(({ text }) => text)).toContainEqual(expect.stringMatching(/^hidden Markov\smodel$/));
    for (const { start, end, type, text } of spans) {
      expect([source.slice(start, end), type]).toEqual([text, expect.stringMatching(/^(?:Material|Process|Task)$/)]);
    }
  });

  test("brat counts code points, and cuts a span that wraps", () => {
    const span = { start: 3, end: 14, type: "Process", text: "heat\r\n flux" } as const;
    expect(bratAnnotations([span], "🧪 heat\r\n flux 🧪")).toBe("T1\tProcess 2 6;9 13\theat flux\n");
  });
});

describe("check", () => {
  const TWO_WAYS = `${PAPER}\nThe data set is large. Each data set is noisy. The data set is open.\nOne dataset is lost.\n`;

  test("prints each hint once with its place, and exits with 1", () => {
    const { stdout, status } = folderWith({ "a.md": TWO_WAYS }).run("check a.md a.md --hints spelling");
    expect([status, linesOf(stdout)]).toEqual([1, [expect.stringMatching(/^a\.md:9:5: .*data set/)]]);
  });

  test("exits with 0 once the hint is dismissed, and warns of a bad line", () => {
    const { stdout, stderr, status } = folderWith({ "a.md": TWO_WAYS, ".keyterms": "~spelling\n~nothing" }).run(
      "check a.md",
    );
    expect([status, stdout, linesOf(stderr)]).toEqual([0, "", [expect.stringContaining(".keyterms:2: ")]]);
  });
});

describe("the library", () => {
  test("gives what the command prints", async () => {
    const { run, cwd } = folderWith({ "a.md": PAPER });
    const file = join(cwd, "a.md");
    expect(await extract(file, { top: 3, cache: false })).toEqual(
      JSON.parse(run(`extract ${file} --format json --top 3`).stdout),
    );
  });

  test("rejects a bad file by name, and goes on", async () => {
    const { cwd } = folderWith({ "a.md": PAPER });
    const inspector = createInspector({ cache: false, device: "cpu" });
    await expect(inspector.extract("gone.md")).rejects.toThrow("gone.md does not exist.");
    expect((await inspector.tag(join(cwd, "a.md"))).spans).not.toEqual([]);
    await inspector.close();
  });
});
