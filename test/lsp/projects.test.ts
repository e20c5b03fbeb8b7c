import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { eventually, startEditor } from "./editor";
import { CHANNELS, latex, MARKDOWN, THESIS, TREES } from "./papers";

const [channels, trees] = ["chapters/channels.tex", "chapters/trees.tex"];

async function usesOf(editor, name, term) {
  return (await editor.request("textDocument/references", editor.at(name, term)))?.length;
}

test("marks follow the chapter, the whole work or the selection, and a chapter knows the work's terms", async () => {
  const few = { "highlight.terms": 5 };
  const editor = await startEditor({ files: THESIS, settings: few });
  editor.open(trees);
  await editor.ready(trees);
  expect(await editor.marked(trees)).not.toContain("dwell time");
  expect(await editor.hover(trees, "canopy cover")).toMatch(/key term of the chapter[^]*\| the chapter \|/);
  expect(await editor.hover(trees, "dwell time")).toMatch(
    /\b7 (times|in the whole work\)) · \[first used in Channels\]\(.*channels\.tex#L3,/,
  );

  editor.configure({ ...few, scope: "work" });
  await eventually(async () => expect(await editor.marked(trees)).toContain("dwell time"));

  editor.configure({ ...few, scope: "selection" });
  await eventually(async () => expect(await editor.marked(trees)).not.toContain("dwell time"));
  const selection = editor.rangeOf(trees, TREES[2]);
  const linesMarked = async () => [...new Set((await editor.marks(trees)).map(({ line }) => line))];
  editor.notify("inspect/view", { uri: editor.uri(trees), visible: [], selection });
  await eventually(async () => expect(await linesMarked()).toEqual([selection.start.line]));
  const { terms } = (await editor.command("terms", { uri: editor.uri(trees), range: selection }))!;
  expect(new Set(terms.flatMap(({ occurrences }) => occurrences.map(({ range }) => range.start.line))).size).toBe(1);
  editor.notify("inspect/view", { uri: editor.uri(trees), visible: [], selection: editor.rangeOf(trees, "Soil") });
  expect((await linesMarked()).length).toBeGreaterThan(1);
});

test("an unsaved editor wins over the disk, and changes on disk are picked up unasked", async () => {
  const editor = await startEditor({ files: THESIS });
  editor.open(channels);
  await editor.ready(channels);
  const expectUses = (count) =>
    eventually(async () => expect(await usesOf(editor, channels, "dwell time")).toBe(count));
  await expectUses(7);
  editor.write(trees, `${THESIS[trees]}\nA dwell time, on disk.\n`);
  await expectUses(8);
  editor.open(trees, THESIS[trees].replace("dwell time", "shade"));
  await expectUses(6);
  editor.close(trees);
  await expectUses(8);

  rmSync(editor.path(trees));
  await expectUses(6);
  await eventually(() => expect(editor.log).toContain("main.tex includes chapters/trees, which is left out"));
  editor.write("later/part.tex", "A dwell time, in a new folder.");
  editor.write("main.tex", latex("\\include{chapters/channels}\\input{later/part}\\input{last/part}", "book"));
  await expectUses(7);
  editor.write("last/part.tex", "A dwell time, in a folder that was missing.");
  await expectUses(8);
  rmSync(editor.path("last"), { recursive: true });
  await expectUses(7);
  editor.write("last/part.tex", "A dwell time, and a dwell time, in a folder that is back.");
  await expectUses(9);

  editor.write(".keyterms", "!dwell time\n");
  await eventually(async () => expect(await editor.marked(channels)).not.toContain("dwell time"));
  expect(editor.messages).toEqual([]);
});

test("a chapter joins its root once the root includes it", async () => {
  const editor = await startEditor({ files: { ...THESIS, "main.tex": latex("\\include{chapters/trees}", "book") } });
  editor.open(channels);
  await editor.ready(channels);
  const root = async () => (await editor.command("terms", { uri: editor.uri(channels) }))?.root;
  expect(await root()).toBe(editor.uri(channels));
  editor.write("main.tex", THESIS["main.tex"]);
  await eventually(async () => expect(await root()).toBe(editor.uri("main.tex")));
});

test("each workspace folder is a project of its own, and a paper reads nothing outside its own", async () => {
  const files = {
    "a/paper.tex": latex(`${CHANNELS.join("\n\n")}\n\n\\input{../b/part}`),
    "b/part.tex": "One dwell time.",
    "b/paper.md": TREES.join("\n\n"),
  };
  const editor = await startEditor({ files, folders: ["a", "b"] });
  for (const name of ["a/paper.tex", "b/paper.md"]) editor.open(name);
  await Promise.all(["a/paper.tex", "b/paper.md"].map((name) => editor.ready(name)));
  expect(await editor.marked("b/paper.md")).toContain("canopy cover");
  expect(await usesOf(editor, "a/paper.tex", "dwell time")).toBe(6);
  expect(editor.log).toContain("outside the project's folder");

  const event = { added: [{ uri: editor.uri("."), name: "both" }], removed: [] };
  editor.notify("workspace/didChangeWorkspaceFolders", { event });
  await eventually(async () => expect(await usesOf(editor, "a/paper.tex", "dwell time")).toBe(7));
});

test("untitled and virtual documents work; READMEs and old revisions are left alone", async () => {
  const editor = await startEditor({ files: { ...THESIS, "README.md": MARKDOWN, "größe (1).md": MARKDOWN } });
  const virtual = (name) => `vscode-vfs://host/repo/${name}`;
  const revision = `${editor.uri(trees).replace("file:", "git:")}?HEAD`;
  editor.open("untitled:Untitled-1", MARKDOWN, "markdown");
  editor.open(virtual(channels), THESIS[channels]);
  editor.open(virtual(trees), THESIS[trees]);
  editor.open(virtual("main.tex"), THESIS["main.tex"]);
  editor.open(revision, "A dwell time, and a dwell time.", "latex");
  editor.open("größe (1).md", `\uFEFF${MARKDOWN}`);
  for (const name of [channels, "README.md"]) editor.open(name);

  for (const name of ["untitled:Untitled-1", virtual(channels), channels, "größe (1).md"]) {
    await eventually(async () => expect(await usesOf(editor, name, "dwell time")).toBe(7));
  }
  await editor.ready("größe (1).md");
  expect(await editor.marks("größe (1).md")).toEqual(await editor.marks("untitled:Untitled-1"));
  const { uri } = await editor.request("textDocument/definition", editor.at("größe (1).md", "dwell time"));
  expect(uri).toBe(editor.uri("größe (1).md"));
  for (const name of [revision, "README.md"]) {
    expect(await editor.ready(name)).toMatchObject({ state: "leftAlone" });
    expect(await editor.marks(name)).toEqual([]);
  }
  await editor.command("markFile", { uri: editor.uri("README.md") });
  await eventually(async () => expect(await editor.marked("README.md")).toContain("dwell time"));
});

test("a paper that is not English says so, and one past a limit is refused until it is mended", async () => {
  const german =
    "Wir messen die Verweildauer der Ionenkanäle in einer Membran, und sie ist nicht von der Spannung abhängig. ";
  const editor = await startEditor({
    files: { "german.md": german.repeat(12), "paper.tex": latex(CHANNELS.join("\n\n")) },
  });
  editor.open("german.md");
  expect(await editor.ready("german.md")).toMatchObject({ state: "notEnglish", terms: 0 });

  editor.open("paper.tex");
  await editor.ready("paper.tex");
  const braces = "{".repeat(100_000);
  editor.type("paper.tex", braces, editor.rangeOf("paper.tex", "We fit").start);
  const message = expect.stringMatching(/^paper\.tex is past the limit of .* nesting/);
  await eventually(() => expect(editor.status("paper.tex")).toMatchObject({ state: "failed", message }));
  expect(editor.messages).toEqual([message]);
  await expect(editor.command("export", { uri: editor.uri("paper.tex") })).rejects.toMatchObject({ message });
  editor.replace("paper.tex", braces, "");
  await eventually(() => expect(editor.status("paper.tex").state).toBe("ready"));
  expect(await editor.marked("paper.tex")).toContain("dwell time");
});
