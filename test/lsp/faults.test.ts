import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { isRunning } from "../runtime/processes";
import { childrenOf, type Editor, eventually, startEditor } from "./editor";
import { CHANNELS, longPaper, MARKDOWN, TREES } from "./papers";

function inferenceOf(editor: Editor) {
  return eventually(() => {
    const [pid] = childrenOf(editor, "inference.cjs");
    if (!pid) throw new Error("There is no inference process.");
    return pid;
  });
}

/** Opens a paper, and returns when it has its first marks and is still being read. */
async function midAnalysis(paragraphs = 60) {
  const editor = await startEditor({ files: { "paper.md": longPaper(paragraphs) }, settings: { device: "cpu" } });
  editor.open("paper.md");
  const child = await inferenceOf(editor);
  await eventually(async () => expect(await editor.marks("paper.md")).not.toEqual([]));
  return { editor, child };
}

function expectNoPaperText(editor: Editor) {
  expect(editor.log).not.toMatch(/dwell|channel|canopy|Unexpected/i);
}

describe.skipIf(process.platform === "win32")("processes", () => {
  test.for(["SIGKILL", "SIGSTOP"])("after %s to the inference process, the reading ends by itself", async (signal) => {
    const { editor, child } = await midAnalysis();
    process.kill(child, signal);
    editor.type("paper.md", `\n${TREES.join("\n\n")}\n`);
    expect(await editor.marked("paper.md")).toContain("dwell time");
    const everyTerm = await editor.command("export", { uri: editor.uri("paper.md"), format: "csv", top: "all" });
    expect(everyTerm).toContain("canopy cover");
    expect(await editor.ready("paper.md")).toMatchObject({ state: "ready" });
    expect(isRunning(child)).toBe(false);
    expect(editor.messages).toEqual([]);
    expect(editor.log).toContain("Restarting it");
    expectNoPaperText(editor);
  });

  test("a crash loop ends in one message, and the server still answers", async () => {
    const { editor } = await midAnalysis(600);
    await eventually(() => {
      for (const child of childrenOf(editor, "inference.cjs")) process.kill(child, "SIGKILL");
      expect(editor.status("paper.md").state).toBe("failed");
    });
    editor.open("other.md", TREES.join("\n\n"));
    expect(await editor.ready("other.md")).toMatchObject({ state: "failed" });
    expect(editor.messages).toEqual([expect.stringMatching(/^The inference process failed 5 times/)]);
    expect(childrenOf(editor, "inference.cjs")).toEqual([]);
    expect(await editor.marked("paper.md")).toContain("dwell time");
    expectNoPaperText(editor);
  });

  const endings = {
    "its editor goes away": (editor: Editor) => editor.process.stdin.end(),
    "it is killed": (editor: Editor) => editor.process.kill("SIGKILL"),
    "it is terminated while its child is frozen": (editor: Editor, child: number) => {
      process.kill(child, "SIGSTOP");
      editor.process.kill("SIGTERM");
    },
  };
  test.for(Object.entries(endings))("the server leaves no process when %s", async ([, end]) => {
    const { editor, child } = await midAnalysis(600);
    onTestFinished(() => void (isRunning(child) && process.kill(child, "SIGKILL")));
    end(editor, child);
    await editor.exited;
    await eventually(() => expect(isRunning(child)).toBe(false));
  });
});

test.runIf(process.platform === "linux")(
  "closing a file mid-analysis drops its work, and the server falls idle",
  async () => {
    const { editor, child } = await midAnalysis(3000);
    editor.close("paper.md");
    editor.open("other.md", TREES.join("\n\n"));
    await editor.ready("other.md");
    expect(await editor.marked("other.md")).toContain("canopy cover");
    /** The user and system time of both processes, in ticks of the kernel's clock. */
    const ticks = () =>
      [editor.process.pid, child].map((pid) => readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15));
    await eventually(async () => {
      const before = ticks();
      await setTimeout(1000);
      expect(ticks()).toEqual(before);
    });
    const cached = spawnSync("find", [editor.home, "-type", "f"], { encoding: "utf8" }).stdout.split("\n");
    expect(cached.length).toBeLessThan(1000);
    expect(editor.messages).toEqual([]);
    expectNoPaperText(editor);
  },
);

test("1,000 edits in a burst leave the marks of a fresh opening", async () => {
  const editor = await startEditor({ files: { "paper.md": MARKDOWN } });
  editor.open("paper.md");
  await editor.ready("paper.md");
  const requests: Promise<unknown>[] = [];
  [...`\n${[...TREES, ...TREES].join("\n\n")}`.slice(0, 1000)].forEach((character, i) => {
    editor.type("paper.md", character);
    if (i % 10 === 0) requests.push(editor.marked("paper.md"));
  });
  for (const marked of await Promise.all(requests)) expect(marked).toContain("dwell time");
  editor.save("paper.md");
  editor.open("fresh.md", editor.text("paper.md"));
  await editor.ready("fresh.md");
  await eventually(async () => expect(await editor.marks("paper.md")).toEqual(await editor.marks("fresh.md")));
  expectNoPaperText(editor);
});

test("200 files are all marked, the last opened first", async () => {
  const names = Array.from({ length: 200 }, (_, i) => `notes/${i}.md`);
  const files = Object.fromEntries(names.map((name, i) => [name, `${CHANNELS.join("\n\n")}\n\nTrial ${i}.\n`]));
  const editor = await startEditor({ files });
  for (const name of names) editor.open(name);
  for (const name of names) await editor.ready(name);
  const order = editor.sent("inspect/status").flatMap(({ uri, state }) => (state === "ready" ? [uri] : []));
  expect(order.indexOf(editor.uri(names[199]))).toBeLessThan(order.indexOf(editor.uri(names[50])));
  for (const name of names) expect(await editor.marked(name)).toContain("dwell time");
  expect(editor.messages).toEqual([]);
});

test("a missing model gets one line, and choosing another mends it; a bad command gets a clear error", async () => {
  const editor = await startEditor({ files: { "paper.md": MARKDOWN }, settings: { model: "no-such-model" } });
  editor.open("paper.md");
  const { state, message } = await editor.ready("paper.md");
  expect([state, editor.messages]).toEqual(["failed", [message]]);
  expect(message).toMatch(/^[^\n]*no-such-model[^\n]*$/);
  editor.configure({ model: "" });
  await eventually(() => expect(editor.status("paper.md").state).toBe("ready"));

  await expect(editor.command("terms", { uri: 3 })).rejects.toThrow('The command terms has a bad "uri".');
  await expect(editor.command("export", { uri: editor.uri("gone.md") })).rejects.toThrow("gone.md does not exist.");
  expect(await editor.request("textDocument/hover", editor.at("paper.md", "title"))).toBeNull();
});
