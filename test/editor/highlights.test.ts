import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { LATEX, MARKDOWN } from "./examples";
import { contrast, isToken } from "./painted";
import { expectText, launchVsCode } from "./vscode";
import { THEMES } from "./workbench";

const GERMAN = `# Bäume in der Stadt\n\n${"Die Bäume kühlen im Sommer die Straßen der Stadt, weil sie Schatten spenden und sehr viel Wasser verdunsten, wenn der Boden nicht zu trocken ist.\n\n".repeat(12)}`;

const vscode = await launchVsCode({
  files: {
    "channels.tex": LATEX,
    "trees.md": MARKDOWN,
    "quarto/trees.qmd": MARKDOWN,
    "knitr/trees.Rmd": MARKDOWN,
    "README.md": MARKDOWN,
    "german.md": GERMAN,
    "blank.md": "",
  },
});

const PAPERS = [
  {
    file: "channels.tex",
    term: "ion channel",
    use: "ion channel opens",
    definition: "An ion channel is a membrane protein",
  },
  {
    file: "trees.md",
    term: "urban heat island",
    use: "urban heat island makes",
    definition: "The urban heat island is the excess warmth of a city",
  },
];

async function openAndRead(file) {
  await vscode.open(file);
  await expectText(vscode.status).toMatch(/^\d+ key terms · CPU$/);
}

async function exportAs(format, destination) {
  await vscode.run("INSPECT: Export Key Terms…");
  await vscode.pick(format);
  await vscode.pick(destination);
}

describe.each(PAPERS)("in $file", ({ file, term, use, definition }) => {
  it("marks few terms, and the top ones in bold", async () => {
    await openAndRead(file);
    await expect.poll(() => vscode.marks()).toContain(term);
    const marks = (await vscode.runs()).filter(isToken);
    expect(new Set(marks.map(({ bold }) => bold))).toEqual(new Set([true, false]));
    expect(marks.length).toBeLessThan((await vscode.text()).split(/\s+/).length / 10);
    // The author's \kchannel stands for a term.
    expect(marks.filter(({ text }) => /\\(?!kchannel)|[${}#*]|INSPECT|invented/.test(text))).toEqual([]);
  });

  it.each(Object.keys(THEMES))("paints marks that can be read in %s", async (theme) => {
    await vscode.useTheme(theme);
    const background = await vscode.editor.evaluate((editor) => getComputedStyle(editor).backgroundColor);
    const weakest = async () =>
      Math.min(...(await vscode.runs()).filter(isToken).map(({ color }) => contrast(color, background)), 22);
    await expect.poll(weakest).toSatisfy((ratio) => ratio >= 4.5 && ratio <= 21);
    await expect.poll(() => vscode.marks()).toContain(term);
    await vscode.screenshot(`marks ${file} ${theme}`);
  });

  it("leads a hover with the definition, then gives the rank and the topics", async () => {
    await vscode.goTo(file, use, 2);
    const hover = await vscode.hover();
    await expectText(hover).toMatch(new RegExp(`“${definition}.*${term} · \\d+\\w\\w key term .*\\d+ times`));
    await expectText(hover.locator("thead")).toBe("topic the paper this term's relevance");
    await expectText(hover.locator("tbody tr")).toMatch(/^(?:.+ \d+% ▇* ?[+−]\d\.\d+\n?){3,}$/);
    await vscode.screenshot(`hover ${file}`);
  });

  it("exports to the clipboard", async () => {
    await exportAs("CSV", "Clipboard");
    await expect.poll(() => vscode.clipboard()).toMatch(new RegExp(`^\\d+,${term},`, "m"));
  });

  it("exports to a file", async () => {
    await exportAs("JSON", "File…");
    await vscode.choosePath(join(vscode.code.folder, `${file}.json`));
    await expect.poll(() => JSON.parse(vscode.read(`${file}.json`)).terms.map(({ text }) => text)).toContain(term);
  });

  it("exports to a new editor", async () => {
    await exportAs("Text", "New editor");
    await expectText(vscode.tab).toContain("Untitled");
    await expect.poll(() => vscode.text()).toMatch(new RegExp(`^ *\\d+ +${term}`, "m"));
    await vscode.run("View: Revert and Close Editor");
  });
});

describe("marks", () => {
  it("move with the text, and come to a typed term", async () => {
    await openAndRead("trees.md");
    await vscode.goTo("trees.md", "We ask how");
    await vscode.page.keyboard.insertText("Résumé 🌳: no urban heat island, we hope. ");
    const painted = async () => (await vscode.runs()).map((run) => (isToken(run) ? `[${run.text}]` : run.text));
    await expect.poll(async () => (await painted()).join("")).toContain(": no [urban heat island], we hope. We ask");
    await vscode.run("File: Revert File");
  });

  it("are toggled off, and on again from the status bar", async () => {
    await vscode.run("INSPECT: Toggle Highlights");
    await expect.poll(() => vscode.marks()).toEqual([]);
    await expectText(vscode.status).toContain("Highlights off");
    await vscode.status.click();
    await expect.poll(() => vscode.marks()).toContain("urban heat island");
  });

  it("follow the settings for how many and how often", async () => {
    await vscode.open("channels.tex");
    await vscode.goTo("channels.tex", "\\documentclass");
    vscode.configure({ "inspect.highlight.terms": 1, "inspect.highlight.frequency": "section" });
    await expectText(vscode.status).toMatch(/^1 key term /);
    await expect.poll(async () => (await vscode.marks()).length).toBeLessThan(6);
    const oncePerSection = (await vscode.marks()).length;
    vscode.configure({ "inspect.highlight.terms": 1, "inspect.highlight.frequency": "every" });
    await expect.poll(async () => (await vscode.marks()).length).toBeGreaterThan(oncePerSection);
    vscode.configure({});
  });

  it.each(["quarto/trees.qmd", "knitr/trees.Rmd"])("show in %s with no other extension", async (file) => {
    await openAndRead(file);
    await expect.poll(() => vscode.marks()).toContain("urban heat island");
  });

  it("show in the example, which is untitled", async () => {
    await vscode.run("INSPECT: Open an Example Paper");
    await expectText(vscode.tab).toContain("Untitled");
    await expect.poll(() => vscode.marks()).toContain("ion channel");
    await vscode.run("View: Revert and Close Editor");
  });

  it("leave a README alone until asked", async () => {
    await vscode.open("README.md");
    await expectText(vscode.status).toBe("Not marked");
    expect(await vscode.marks()).toEqual([]);
    await vscode.run("INSPECT: Mark This File Anyway");
    await expect.poll(() => vscode.marks()).toContain("urban heat island");
  });
});

describe("the status bar", () => {
  it("says that a paper is not English", async () => {
    await vscode.open("german.md");
    await expectText(vscode.status).toBe("Not English");
    expect(await vscode.marks()).toEqual([]);
  });

  it("calls a blank file a draft", async () => {
    await vscode.open("blank.md");
    await expectText(vscode.status).toMatch(/^Draft/);
  });
});

it("has changed no paper, and shown no notification", async () => {
  expect([vscode.read("channels.tex"), vscode.read("trees.md")]).toEqual([LATEX, MARKDOWN]);
  expect(await vscode.notificationsSoFar()).toEqual([]);
});
