import { describe, expect, test } from "vitest";
import { eventually, startEditor } from "./editor";
import { CHANNELS, latex, longPaper, MARKDOWN, TREES } from "./papers";

async function openPaper(text = MARKDOWN, settings = {}) {
  const editor = await startEditor({ files: { "paper.md": text }, settings });
  editor.open("paper.md");
  await editor.ready("paper.md");
  return editor;
}

const textDocumentOf = (editor) => ({ uri: editor.uri("paper.md") });

test("a client with no capabilities and no settings gets tokens and hovers, and hears nothing that is not standard", async () => {
  const editor = await startEditor({ files: { "paper.md": MARKDOWN }, capabilities: {}, notifications: false });
  editor.open("paper.md");
  await eventually(async () => expect(await editor.marked("paper.md")).toContain("dwell time"));
  expect(await editor.hover("paper.md", "dwell time")).toContain("**dwell time**");
  const standard = ["window/logMessage", "textDocument/publishDiagnostics"];
  expect(editor.received.filter(({ method }) => !standard.includes(method))).toEqual([]);
  await editor.request("shutdown");
  editor.notify("exit");
  expect(await editor.exited).toEqual([0, null]);
});

test("a standard client is shown progress, and is told to ask again before the paper is read and after", async () => {
  const editor = await startEditor({ files: { "paper.md": longPaper(60) }, notifications: false });
  editor.open("paper.md");
  const steps = () => editor.sent("$/progress").map(({ value }) => value);
  await eventually(() => expect(steps().at(-1)?.kind).toBe("end"));
  expect(steps()[0]).toMatchObject({ kind: "begin", title: "Finding key terms" });
  const percentages = steps().flatMap(({ percentage }) => percentage ?? []);
  expect(percentages).toEqual(percentages.toSorted((a, b) => a - b));
  const firstRefresh = editor.received.findIndex(({ method }) => method === "workspace/semanticTokens/refresh");
  const soFar = editor.received.slice(0, firstRefresh).map(({ params }) => params?.value?.percentage ?? 0);
  expect(Math.max(...soFar)).toBeLessThan(50);
  await eventually(() => expect(editor.sent("workspace/semanticTokens/refresh").length).toBeGreaterThan(1));
});

test("only prose is painted, a wrapped phrase in two pieces, at the right columns after an emoji", async () => {
  const last = "🙂 Each dwell\r\n  time is $dwell time$ % dwell time\r\nin \\texttt{dwell time}~\\cite{dwell time}.";
  const text = latex([...CHANNELS, last].join("\r\n\r\n"));
  const editor = await startEditor({ files: { "paper.tex": text }, settings: { "highlight.frequency": "every" } });
  editor.open("paper.tex");
  await editor.ready("paper.tex");
  const { line } = editor.rangeOf("paper.tex", "🙂").start;
  expect((await editor.marks("paper.tex")).filter((mark) => mark.line >= line)).toMatchObject([
    { text: "dwell", line, character: 8 },
    { text: "time", line: line + 1, character: 2 },
  ]);
});

test("marks are sparse, the top ones are stronger, and settings and commands choose among them", async () => {
  const editor = await openPaper();
  const marks = await editor.marks("paper.md");
  expect(marks.length).toBeLessThanOrEqual(MARKDOWN.split(/\s+/).length / 20);
  expect(marks.find(({ text }) => text === "dwell time")?.modifiers).toContain("top");

  editor.configure({ "highlight.frequency": "every" });
  await eventually(async () => expect((await editor.marks("paper.md")).length).toBeGreaterThan(2 * marks.length));
  const every = await editor.marks("paper.md");
  expect(every.some(({ modifiers }) => !modifiers.includes("top"))).toBe(true);

  const { topics, terms } = (await editor.command("terms", textDocumentOf(editor)))!;
  const { topic } = terms.find((term) => term.topic !== undefined)!;
  await editor.command("markTopic", { ...textDocumentOf(editor), topic: topics[topic!].name });
  const ofTopic = (await editor.request("inspect/marks", textDocumentOf(editor))).marks;
  expect(new Set(ofTopic.map((mark) => mark.topic))).toEqual(new Set([topic]));
  await editor.command("markTopic", textDocumentOf(editor));
  expect(await editor.marks("paper.md")).toEqual(every);

  expect(await editor.command("toggleHighlights")).toBe(false);
  expect(await editor.marks("paper.md")).toEqual([]);
  expect(await editor.hover("paper.md", "dwell time")).toContain("key term");
  expect(await editor.command("toggleHighlights")).toBe(true);

  editor.configure({ "highlight.style": "decorations" });
  await eventually(async () => expect(await editor.marks("paper.md")).toEqual([]));
  expect((await editor.request("inspect/marks", textDocumentOf(editor))).marks).toHaveLength(marks.length);

  editor.configure({ "highlight.terms": -3 });
  await eventually(async () => expect(await editor.marks("paper.md")).toEqual(marks));
  expect(editor.messages).toEqual([expect.stringContaining("inspect.highlight.terms must be a whole number")]);
});

describe("typing", () => {
  test("marks move with the text, and a new use is painted by the very next request, as a delta or a range", async () => {
    const editor = await openPaper();
    const textDocument = textDocumentOf(editor);
    const before = await editor.request("textDocument/semanticTokens/full", { textDocument });
    const old = editor.decode("paper.md", before.data);
    const { start } = editor.rangeOf("paper.md", "# Methods");
    editor.type("paper.md", "One more dwell time.\n\n", start);

    const delta = { textDocument, previousResultId: before.resultId };
    const { edits } = await editor.request("textDocument/semanticTokens/full/delta", delta);
    expect(edits).toHaveLength(1);
    expect(edits[0].data.length).toBeLessThanOrEqual(10);
    const marks = editor.decode(
      "paper.md",
      before.data.toSpliced(edits[0].start, edits[0].deleteCount, ...edits[0].data),
    );
    expect(marks).toEqual(await editor.marks("paper.md"));
    const moved = old.map((mark) => ({ ...mark, line: mark.line + (mark.line >= start.line ? 2 : 0) }));
    expect(marks.filter(({ line }) => line !== start.line)).toEqual(moved);

    const range = { start, end: { line: start.line + 1, character: 0 } };
    const { data } = await editor.request("textDocument/semanticTokens/range", { textDocument, range });
    expect(editor.decode("paper.md", data)).toMatchObject([{ text: "dwell time", line: start.line }]);
    expect(await editor.request("textDocument/semanticTokens/full/delta", delta)).toHaveProperty("data");
  });

  test("a blank draft is told no nonsense, gains marks at a pause, and at a save has those of a fresh opening", async () => {
    const editor = await openPaper("");
    expect(editor.status("paper.md")).toMatchObject({ state: "draft", terms: 0 });
    editor.type("paper.md", `${TREES[0]}\n\n`);
    await eventually(async () => expect(await editor.marks("paper.md")).not.toEqual([]));
    const [{ text }, ...others] = await editor.marks("paper.md");
    expect(others.length).toBeLessThan(3);
    expect(await editor.hover("paper.md", text)).not.toMatch(/key term|%/);

    for (const paragraph of [...TREES.slice(1), ...CHANNELS]) editor.type("paper.md", `${paragraph}\n\n`);
    await eventually(() => expect(editor.status("paper.md").state).toBe("ready"));
    editor.save("paper.md");
    editor.open("fresh.md", editor.text("paper.md"));
    await editor.ready("fresh.md");
    await eventually(async () => expect(await editor.marks("paper.md")).toEqual(await editor.marks("fresh.md")));
  });
});
