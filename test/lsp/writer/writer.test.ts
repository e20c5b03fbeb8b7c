import { existsSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, chmodSync } from "node:fs";
import { expect, test } from "vitest";
import { type Editor, eventually, startEditor } from "../editor";
import { TREES } from "../papers";

const FILES = {
  "main.tex": `\\documentclass{acmart}\n\\begin{document}\n\\keywords{sand; silt}\n\\maketitle
The heat flux in the dataset falls. The dataset is small.\n\n${TREES.join("\n\n")}\n\\input{part}\n\\end{document}\n`,
  "part.tex": "Heat fluxes\\label{heat flux} fill a data set. A thermal current is steady.\n",
};

async function start(options: Parameters<typeof startEditor>[0] = {}) {
  const editor = await startEditor({ ...options, files: { ...FILES, ...options.files } });
  editor.open("main.tex");
  await editor.ready("main.tex");
  return { editor, uri: editor.uri("main.tex") };
}

function actions(editor: Editor, file: string, text: string, context = {}) {
  const params = { range: editor.rangeOf(file, text), context: { diagnostics: [], ...context } };
  return editor.request("textDocument/codeAction", { textDocument: { uri: editor.uri(file) }, ...params });
}

async function choose(editor: Editor, file: string, text: string, title: RegExp) {
  const { edit, command } = await eventually(async () => {
    const action = (await actions(editor, file, text)).find((offered) => title.test(offered.title));
    expect(action).toBeDefined();
    return action;
  });
  if (edit) editor.apply(edit);
  else await editor.request("workspace/executeCommand", command);
}

const pinned = async (editor: Editor) => {
  const { terms } = JSON.parse(await editor.command("export", { uri: editor.uri("main.tex"), format: "json" }));
  return terms.filter((term) => term.pinned).map(({ text, occurrences }) => `${text} ${occurrences.length}`);
};
const hintsOn = (editor: Editor, file: string) => editor.diagnostics(file)?.filter(({ code }) => code === "spelling");

test("code actions pin, unpin and ignore, a command merges, and the terms follow", async () => {
  const { editor, uri } = await start();
  await choose(editor, "main.tex", "heat flux", /^Pin "heat flux/);
  expect(editor.text(".keyterms")).toMatch(/^heat flux(es)?\n$/);
  expect(await pinned(editor)).toEqual(["heat flux 2"]);
  expect(await actions(editor, "main.tex", "heat flux", { triggerKind: 2 })).toEqual([]);

  await editor.command("merge", { uri, term: "thermal current", into: "heat flux" });
  expect(await pinned(editor)).toEqual(["heat flux 3"]);
  await choose(editor, "main.tex", "heat flux", /^Unpin/);
  expect(editor.text(".keyterms")).toBe("heat flux = thermal current\n");

  await editor.command("pin", { uri, term: "heat flux" });
  await choose(editor, "main.tex", "heat flux", /^Ignore/);
  expect(editor.text(".keyterms")).toBe("heat flux = thermal current\n!heat flux\n");
  expect(await editor.command("export", { uri, top: "all" })).not.toMatch(/\d +heat flux {2}/);
});

test("a saved .keyterms keeps its bytes, mode and link, and loses no line to a quick second command", async () => {
  const { editor, uri } = await start({ files: { "ours.txt": "\uFEFF# ours\r\nzebra" } });
  symlinkSync(editor.path("ours.txt"), editor.path(".keyterms"));
  chmodSync(editor.path("ours.txt"), 0o640);
  await Promise.all(["one", "two"].map((term) => editor.command("pin", { uri, term })));
  expect(editor.text("ours.txt")).toBe("\uFEFF# ours\r\nzebra\r\none\r\ntwo\r\n");
  expect(lstatSync(editor.path(".keyterms")).isSymbolicLink()).toBe(true);
  expect(statSync(editor.path("ours.txt")).mode & 0o777).toBe(0o640);
  expect(readdirSync(editor.folder)).toHaveLength(4);
});

test("what cannot be written is refused, and nothing is lost", async () => {
  const latin1 = Buffer.from("# caf\xe9\n", "latin1");
  const { editor, uri } = await start({ files: { ".keyterms": latin1, "../.keyterms": "dataset\n" } });
  await expect(editor.command("pin", { uri, term: "sand" })).rejects.toThrow(/not saved as UTF-8/);
  await expect(editor.command("pin", { uri, term: " " })).rejects.toThrow(/letter or a digit/);
  await expect(editor.command("unpin", { uri, term: "dataset" })).rejects.toThrow(/outside this project/);
  await expect(editor.command("dismissHint", { uri, hint: "nonsense" })).rejects.toThrow(/one of/);
  await expect(editor.command("export", { uri, format: "pdf" })).rejects.toThrow(/one of text, json/);
  await expect(editor.command("setKeywords", { uri, keywords: [] })).rejects.toThrow(/no keywords/);
  expect(readFileSync(editor.path(".keyterms"))).toEqual(latin1);

  editor.open("untitled:Untitled-1", "The heat flux falls.", "markdown");
  await expect(editor.command("pin", { uri: "untitled:Untitled-1", term: "sand" })).rejects.toThrow(/Save the paper/);
});

test(".keyterms is live on disk and in an editor, and a bad line is shown while the rest applies", async () => {
  const { editor, uri } = await start();
  editor.write(".keyterms", "!\nheat flux\n");
  await eventually(() => expect(editor.diagnostics(".keyterms")).toMatchObject([{ range: { start: { line: 0 } } }]));
  expect(await pinned(editor)).toEqual(["heat flux 2"]);

  editor.open(".keyterms", undefined, "keyterms");
  editor.replace(".keyterms", "!\nheat flux", "# unsaved");
  await eventually(() => expect(editor.diagnostics(".keyterms")).toEqual([]));
  await editor.command("pin", { uri, term: "thermal current" });
  expect(editor.text(".keyterms")).toBe("# unsaved\nthermal current\n");
  expect(readFileSync(editor.path(".keyterms"), "utf8")).toBe("!\nheat flux\n");
  expect(await pinned(editor)).toEqual(["thermal current 1"]);
});

test("a hint can be switched off, fixed and dismissed, and goes with its paper", async () => {
  const { editor } = await start();
  const shown = (count: number) => eventually(() => expect(hintsOn(editor, "part.tex")).toHaveLength(count));
  await shown(1);
  expect(hintsOn(editor, "part.tex")).toMatchObject([{ severity: 4, range: editor.rangeOf("part.tex", "data set") }]);
  editor.configure({ "hints.spelling": false });
  await shown(0);
  editor.configure({});
  await shown(1);
  editor.close("main.tex");
  await shown(0);

  editor.open("part.tex");
  await choose(editor, "part.tex", "data set", /^Spell it "dataset"/);
  expect(editor.text("part.tex")).toContain("fill a dataset.");
  await shown(0);
  editor.replace("part.tex", "dataset", "data set");
  await shown(1);
  await choose(editor, "part.tex", "data set", /^Dismiss/);
  await shown(0);
  expect(editor.text(".keyterms")).toBe("~spelling: dataset\n");
});

test("keywords are offered after the author's own, and set in one edit", async () => {
  const { editor, uri } = await start();
  const choices = await editor.command("suggestKeywords", { uri });
  expect(choices.filter(({ present }) => present).map(({ text }) => text)).toEqual(["sand", "silt"]);
  expect(choices.filter(({ present }) => !present)).toHaveLength(6);

  const { range } = await editor.command("setKeywords", { uri, keywords: ["silt", "R&D"] });
  expect(editor.text("main.tex")).toBe(FILES["main.tex"].replace("sand; silt", () => "silt; R\\&D"));
  expect(editor.textAt("main.tex", range)).toContain("R\\&D");
  expect(editor.sent("workspace/applyEdit")).toHaveLength(1);
  expect(await editor.command("conceptMap", { uri })).toContain(`data-place="{&quot;uri&quot;:&quot;${uri}`);
  expect(existsSync(editor.path(".keyterms"))).toBe(false);
});

test.each([true, false])("rename reaches every file; an editor that can preview (%s) is asked to", async (previews) => {
  const workspaceEdit = previews ? { documentChanges: true, changeAnnotationSupport: {} } : {};
  const { editor } = await start({
    files: { ".keyterms": "heat flux" },
    capabilities: { workspace: { workspaceEdit } },
  });
  const at = editor.at("main.tex", "flux");
  expect(await editor.request("textDocument/prepareRename", editor.at("main.tex", "maketitle"))).toBeNull();
  expect(await editor.request("textDocument/prepareRename", at)).toMatchObject({ placeholder: "heat flux" });
  await expect(editor.request("textDocument/rename", { ...at, newName: "" })).rejects.toThrow(/letter or a digit/);

  const edit = await editor.request("textDocument/rename", { ...at, newName: "energy current" });
  expect(JSON.stringify(edit).includes('"needsConfirmation":true')).toBe(previews);
  editor.apply(edit);
  expect(editor.text("main.tex")).toBe(FILES["main.tex"].replace("heat flux", "energy current"));
  expect(editor.text("part.tex")).toBe(FILES["part.tex"].replace("Heat fluxes", "Energy currents"));
});
