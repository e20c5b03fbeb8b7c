import { describe, expect, it } from "vitest";
import { LATEX, MARKDOWN } from "./examples";
import { isDecorated } from "./painted";
import { launchVsCode } from "./vscode";
import { THEMES } from "./workbench";

const vscode = await launchVsCode({
  files: { "channels.tex": LATEX, "trees.md": MARKDOWN, "quarto/trees.qmd": MARKDOWN, "rival-first": "" },
  settings: { "editor.semanticTokenColorCustomizations": { rules: { rival: "#010203" } } },
});

const isRivals = ({ color }) => color === "rgb(1, 2, 3)";

/** Who paints on screen: we by tokens, we by decorations, or the rival. */
async function painters() {
  const painted = {
    tokens: await vscode.marks(),
    decorations: await vscode.marks(isDecorated),
    rival: await vscode.marks(isRivals),
  };
  return Object.keys(painted).filter((painter) => painted[painter].length > 0);
}

describe("the highlight style", () => {
  it.each([
    ["auto", ["tokens"]],
    ["decorations", ["decorations"]],
    ["off", []],
    ["tokens", ["tokens"]],
  ])("%s paints with %j", async (style, expected) => {
    await vscode.open("channels.tex");
    vscode.configure({ "inspect.highlight.style": style });
    await expect.poll(painters).toEqual(expected);
  });

  it.each(Object.keys(THEMES))("decorations are coloured by topic in %s", async (theme) => {
    await vscode.open("trees.md");
    await vscode.useTheme(theme, { "inspect.highlight.style": "decorations" });
    await expect.poll(() => vscode.marks(isDecorated)).toContain("urban heat island");
    const backgrounds = async () =>
      new Set((await vscode.runs()).filter(isDecorated).map(({ background }) => background));
    await expect.poll(async () => (await backgrounds()).size).toBeGreaterThan(1);
    expect(await backgrounds()).not.toContain("rgba(0, 0, 0, 0)");
    await vscode.screenshot(`decorations ${theme}`);
  });

  it("decorations follow an edit", async () => {
    await vscode.open("channels.tex");
    await vscode.goTo("channels.tex", "That analysis fails");
    await expect.poll(() => vscode.marks(isDecorated)).toContain("ion channel");
    const count = async () => (await vscode.marks(isDecorated)).filter((text) => text.startsWith("ion channel")).length;
    const before = await count();
    await vscode.page.keyboard.insertText("Take any ion channel. ");
    await expect.poll(count).toBe(before + 1);
  });

  it("auto uses decorations where semantic highlighting is turned off", async () => {
    vscode.configure({});
    await expect.poll(painters).toEqual(["tokens"]);
    vscode.configure({ "[latex]": { "editor.semanticHighlighting.enabled": false } });
    await expect.poll(painters).toEqual(["decorations"]);
    vscode.configure({});
  });
});

describe("beside another extension's tokens", () => {
  it("auto leaves alone one that came first", async () => {
    await vscode.open("quarto/trees.qmd");
    await expect.poll(painters).toEqual(["decorations", "rival"]);
  });

  it("auto gives way to one that comes later, in that language only", async () => {
    await vscode.open("trees.md");
    await expect.poll(painters).toEqual(["tokens"]);
    await vscode.run("Rival: Serve This Language");
    await expect.poll(painters).toEqual(["decorations", "rival"]);
    await vscode.open("channels.tex");
    await expect.poll(painters).toEqual(["tokens"]);
  });

  it("tokens take its place when the writer says so", async () => {
    await vscode.open("quarto/trees.qmd");
    vscode.configure({ "inspect.highlight.style": "tokens" });
    await expect.poll(painters).toEqual(["tokens"]);
  });

  it("auto gives the place back", async () => {
    vscode.configure({});
    await expect.poll(painters).toEqual(["decorations", "rival"]);
  });
});
