import { parse as parseCsv } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { parse as parseYaml } from "yaml";
import { FORMATS, render } from "../../server/src/export/formats";
import { nameOf } from "../../server/src/markup/uris";
import { analyse, AWKWARD_NAMES, exported, FILLER, withAwkwardNames } from "./analyse";
import { lacks, run } from "./programs";

const awkward = (format, front = "") => withAwkwardNames(format, "a.md", (prose) => `${front}# Sand\n\n${prose}`);

describe("terms that look like markup stay text", () => {
  test("in a CSV reader, where no cell is a formula", async () => {
    const rows = parseCsv<{ term: string }>(await awkward("csv"), { columns: true });
    const expected = AWKWARD_NAMES.map((name) => name.replace(/^[=+@-]/, "'$&"));
    expect(rows.map(({ term }) => term).sort()).toEqual(expected.sort());
  });

  test("in a YAML parser", async () => {
    const { keywords } = parseYaml(await awkward("keywords", "---\ntitle: Sand\n---\n"));
    expect(keywords.sort()).toEqual(AWKWARD_NAMES.toSorted());
  });

  test.each(["json", "jsonl", "text"])("in %s", async (format) => {
    const output = await awkward(format);
    const shown = format === "text" ? output : JSON.parse(output).terms.map(({ text }) => text);
    for (const name of AWKWARD_NAMES) expect(shown).toContain(name);
  });

  test.skipIf(lacks("pandoc")).each(["markdown", "glossary"])("in pandoc's reading of %s", async (format) => {
    const markdown = await awkward(format);
    for (const dialect of ["gfm", "markdown-smart"]) {
      const printed = run("pandoc", ["--from", dialect, "--to", "plain", "--columns=500"], { input: markdown });
      for (const name of AWKWARD_NAMES) expect(printed).toContain(name);
    }
  });
});

test("a JSON occurrence names its text by offset, line and column", async () => {
  const text = "# Sand\r\n\r\n😀 The dwell\r\ntime is short.";
  const [term] = JSON.parse(await exported("json", { "a.md": text }, ["dwell time"])).terms;
  expect(term.occurrences).toEqual([{ file: "a.md", start: 17, end: 28, line: 3, column: 8 }]);
});

test("several papers make one CSV table", async () => {
  const analysis = await analyse({ "a.md": FILLER });
  const table = [false, true].map((continued) => render("csv", analysis, { top: 2, fileName: nameOf, continued }));
  expect(
    parseCsv<{ rank: string }>(table.join(""), { columns: true })
      .map(({ rank }) => rank)
      .join(),
  ).toBe("1,2,1,2");
});

test("a draft is given no ranks or topics, and is told why", async () => {
  const table = await exported("text", { "a.md": "The dwell time is short." }, ["dwell time"]);
  expect(table).toMatch(/too little text.*\n\nterm +uses/);
  expect(table).not.toMatch(/score|%/);
});

test.each(FORMATS)("an empty paper is no error in %s", async (format) => {
  const output = render(format, await analyse({ "a.md": "" }), { fileName: nameOf });
  expect(output).toMatch(/^$|No key terms|"terms": ?\[\]|^rank,.*\n$/);
});

test("a Markdown glossary and list of abbreviations", async () => {
  const files = {
    "a.md": `We fit hidden Markov models (HMMs) to it [@a]. The *dwell time* is a span of $n$ steps.

A dwell time (DT) needs an HMM, as does an analysis of variance (ANOVA).`,
  };
  expect(await exported("glossary", files, ["HMM", "dwell time"])).toBe(
    `- **dwell time (DT)**: The dwell time is a span of $n$ steps.
- **hidden Markov model (HMM)**: We fit hidden Markov models (HMMs) to it.
`,
  );
  expect(await exported("abbreviations", files, [])).toBe(
    "- **ANOVA**: analysis of variance\n- **DT**: dwell time\n- **HMM**: hidden Markov model\n",
  );
});
