import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { childrenOf, type Editor, eventually, startEditor } from "./editor";
import { CHANNELS, MARKDOWN, TREES } from "./papers";

/** Short papers on two subjects. */
function library(count: number) {
  const papers = Array.from({ length: count }, (_, i) => {
    const [title, paragraphs] = i % 2 ? ["Ion channels", CHANNELS] : ["Street trees", TREES];
    return [`library/${i}.md`, `# ${title}, part ${i}\n\nIn trial ${i} we found this. ${paragraphs[i % 3]}\n`];
  });
  return Object.fromEntries(papers);
}

function learn(editor: Editor) {
  return editor.command("learnTopics", { source: editor.path("library"), out: editor.path("learned") });
}

test("too few papers get a message that says how many are needed", async () => {
  const editor = await startEditor({ files: library(3) });
  await expect(learn(editor)).rejects.toThrow(/^[^\n]*at least \d+ papers[^\n]*$/);
});

test("learning can be cancelled, and then run to its end, which switches the model", async () => {
  const editor = await startEditor({ files: { ...library(24), "paper.md": MARKDOWN } });
  editor.open("paper.md");
  await editor.ready("paper.md");
  const topics = async () => (await editor.command("terms", { uri: editor.uri("paper.md") }))!.topics;
  const shipped = await topics();

  const cancelled = learn(editor);
  await expect(learn(editor)).rejects.toThrow("being learned already");
  await eventually(() => expect(editor.sent("$/progress").length).toBeGreaterThan(1));
  const [{ token, value }] = editor.sent("$/progress");
  expect(value).toMatchObject({ kind: "begin", cancellable: true });
  editor.notify("window/workDoneProgress/cancel", { token });
  expect(await cancelled).toBeNull();
  await eventually(() => expect(editor.sent("$/progress").at(-1).value.kind).toBe("end"));
  if (process.platform !== "win32") await eventually(() => expect(childrenOf(editor, " train ")).toEqual([]));
  expect(existsSync(editor.path("learned"))).toBe(false);

  expect(await learn(editor)).toBe(editor.path("learned"));
  await eventually(async () => expect(await topics()).not.toEqual(shipped));
  const [{ name }] = await topics();
  const isIn = (texts: string[]) => (word: string) => texts.join().includes(word);
  expect([CHANNELS, TREES].map((texts) => name.split(", ").some(isIn(texts)))).toEqual([true, false]);

  editor.configure({ model: editor.path("learned") });
  await eventually(() => expect(editor.sent("workspace/configuration")).toHaveLength(2));
  editor.configure({});
  await eventually(async () => expect(await topics()).toEqual(shipped));
});
