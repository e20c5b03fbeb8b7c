import { expect, test } from "vitest";
import { startEditor } from "./editor";
import { MARKDOWN, THESIS } from "./papers";

test("a hover leads with the definition, then gives the rank, the count, the first use and the topics", async () => {
  const editor = await startEditor({ files: { "paper.md": MARKDOWN } });
  editor.open("paper.md");
  await editor.ready("paper.md");
  const [definition, facts, table] = (await editor.hover("paper.md", "dwell times"))!.split("\n\n");
  expect(definition).toMatch(/^“The dwell time is the interval for which a channel stays open\.”/);
  const { line, character } = editor.rangeOf("paper.md", "dwell time").start;
  expect(facts).toMatch(/^\*\*dwell time\*\* · \d(st|nd|rd) key term · (\w+ · )?7 times · /);
  expect(facts).toContain(`[first used in the abstract](${editor.uri("paper.md")}#L${line + 1},${character + 1})`);
  const [heading, , ...rows] = table.split("\n");
  expect(heading).toBe("| topic | the paper | this term's relevance |");
  expect(rows.length).toBeGreaterThanOrEqual(3);
  for (const row of rows) expect(row).toMatch(/^\| [^|]+ \| \d+% \| (▇+ )?[+−]\d\.\d+ \|$/);

  expect(await editor.hover("paper.md", "HMM", 1)).toContain("**hidden Markov model (HMM)**");
  expect(await editor.hover("paper.md", "at random")).toBeUndefined();
});

test("a paper's text stays text in a hover, and a client without Markdown gets plain text", async () => {
  const text = MARKDOWN.replace("the interval for", "the interval \\[x\\](command:y) \\<b> for");
  const hoverIn = async (format) => {
    const capabilities = { textDocument: { hover: { contentFormat: [format] } } };
    const editor = await startEditor({ files: { "paper.md": text }, capabilities });
    editor.open("paper.md");
    await editor.ready("paper.md");
    return editor.hover("paper.md", "dwell time");
  };
  expect(await hoverIn("markdown")).toContain("the interval \\[x\\](command:y) \\<b\\> for");
  expect(await hoverIn("plaintext")).toMatch(/interval \[x\]\(command:y\) <b> for[^|*]*\ntopic +the paper[^|*]*$/);
});

test("highlights, references, the definition, symbols and the pane reach across a work, as it now stands", async () => {
  const editor = await startEditor({ files: THESIS });
  const [channels, trees] = ["chapters/channels.tex", "chapters/trees.tex"];
  editor.open(channels);
  await editor.ready(channels);
  editor.type(channels, "Two Dwell-Times.\n\n", editor.rangeOf(channels, "We fit").start);
  const at = editor.at(channels, "dwell times");

  const highlights = await editor.request("textDocument/documentHighlight", at);
  const texts = highlights.map(({ range }) => editor.textAt(channels, range));
  expect(texts).toEqual([...Array(4).fill("dwell time"), "Dwell-Times", "dwell times", "dwell time"]);

  const references = (includeDeclaration) =>
    editor.request("textDocument/references", { ...at, context: { includeDeclaration } });
  expect(await references(true)).toEqual([
    ...highlights.map(({ range }) => ({ uri: editor.uri(channels), range })),
    { uri: editor.uri(trees), range: editor.rangeOf(trees, "dwell time") },
  ]);
  const definition = { uri: editor.uri(channels), range: editor.rangeOf(channels, "dwell time", 1) };
  expect(await editor.request("textDocument/definition", at)).toEqual(definition);
  expect(await references(false)).not.toContainEqual(definition);

  const symbols = (query) => editor.request("workspace/symbol", { query });
  expect(await symbols("dwltim")).toContainEqual(expect.objectContaining({ name: "dwell time", location: definition }));
  expect((await symbols("Canopy Covers")).map(({ location }) => location.uri)).toEqual([editor.uri(trees)]);
  expect(await symbols("zzz")).toEqual([]);

  const chapter = (await editor.command("terms", { uri: editor.uri(channels) }))!;
  expect(chapter).toMatchObject({ root: editor.uri("main.tex"), chapter: "Channels", established: true });
  expect(chapter.terms.map(({ text }) => text)).not.toContain("canopy cover");
  const work = (await editor.command("terms", { uri: editor.uri(channels), scope: "work" }))!;
  expect(work.sections).toEqual(["Channels", "Trees"]);
  const { occurrences } = work.terms.find(({ text }) => text === "dwell time")!;
  expect(occurrences.map(({ section }) => section)).toEqual([...Array(7).fill(0), 1]);
  for (const { uri, range, excerpt } of work.terms.flatMap((term) => term.occurrences)) {
    expect(excerpt.text.slice(excerpt.start, excerpt.end)).toBe(editor.textAt(uri, range));
  }
});
