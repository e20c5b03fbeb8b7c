import { describe, expect, it } from "vitest";
import { LATEX, MARKDOWN } from "./examples";
import { expectText, launchVsCode } from "./vscode";

const UNTIDY = MARKDOWN.replace("to open suburbs. LST", "to open suburbs. Land surface temperature")
  .replace("Street trees are the remedy", "LST is easily had. Street trees are the remedy")
  .replace("a park does little for a street canyon", "a park does little for a streetcanyon");

const vscode = await launchVsCode({
  files: { "channels.tex": LATEX, ".keyterms": "dwell time\n", "trees.md": MARKDOWN, "untidy/trees.md": UNTIDY },
});
const { page, webview } = vscode;

describe("the keywords command", () => {
  const PAPERS = [
    {
      file: "channels.tex",
      source: LATEX,
      own: ["ion channels", "patch clamp"],
      before: "patch clamp}",
      add: (term) => `patch clamp, ${term}}`,
    },
    {
      file: "trees.md",
      source: MARKDOWN,
      own: ["urban heat island", "street trees"],
      before: "street trees\n---",
      add: (term) => `street trees\n  - ${term}\n---`,
    },
  ];

  it.each(PAPERS)(
    "adds one to $file, in an edit that one undo takes back",
    async ({ file, source, own, before, add }) => {
      await vscode.open(file);
      await vscode.run("INSPECT: Insert or Update Keywords…");
      const ticked = vscode.choices.and(page.locator('[aria-checked="true"]'));
      await expectText(ticked.locator(".label-name")).toBe(own.join("\n"));
      expect(await vscode.choices.count()).toBe(own.length + 6);
      await vscode.screenshot(`keywords ${file}`);

      const suggestion = await vscode.choices.nth(own.length).locator(".label-name").innerText();
      await vscode.pick(suggestion);
      await page.getByRole("button", { name: "OK" }).click();
      await expectText(vscode.position).toContain("selected");
      await vscode.save();
      expect(vscode.read(file)).toBe(source.replace(before, add(suggestion)));

      await page.keyboard.press("Control+z");
      await page.locator(".tab.dirty").waitFor();
      await vscode.save();
      expect(vscode.read(file)).toBe(source);
    },
  );
});

describe("the palette exports", () => {
  it.each([
    ["channels.tex", "Keywords line", /^\\keywords\{(?:[^,]+, ){5}[^,]+\}$/m],
    ["channels.tex", "Glossary", /\\newglossaryentry\{.*The dwell time is the time that/s],
    ["channels.tex", "Abbreviations", /HMM.*hidden Markov model/],
    ["trees.md", "Markdown", /^\|.* urban heat island .*\|$/m],
    ["trees.md", "Glossary", /urban heat island.*is the excess warmth/],
    ["trees.md", "Web page", /^<!DOCTYPE html>.*Irrigated trees/s],
  ])("%s as %s", async (file, format, expected) => {
    await vscode.open(file);
    await vscode.run("INSPECT: Export Key Terms…");
    await vscode.pick(format);
    await vscode.pick("Clipboard");
    await expect.poll(() => vscode.clipboard()).toMatch(expected);
  });
});

describe("a review hint", () => {
  const hints = vscode.editor.locator(".squiggly-hint");

  it("shows in the text, and not among the problems", async () => {
    await vscode.open("untidy/trees.md");
    await vscode.goTo("untidy/trees.md", "LST is easily");
    await hints.first().waitFor();
    await expectText(await vscode.hover()).toContain(
      'LST is used here before it is defined as "land surface temperature"',
    );
    await vscode.screenshot("hint");
    await expectText(page.locator('[id="status.problems"]')).toBe("0 0");
  });

  it("is switched off by its setting", async () => {
    const shown = await hints.count();
    vscode.configure({ "inspect.hints.acronymBeforeDefinition": false });
    await expect.poll(() => hints.count()).toBe(shown - 1);
    vscode.configure({});
    await expect.poll(() => hints.count()).toBe(shown);
  });

  it("is dismissed through .keyterms", async () => {
    const shown = await hints.count();
    await vscode.goTo("untidy/trees.md", "LST is easily");
    await vscode.quickFix("Dismiss this hint");
    await expect.poll(() => hints.count()).toBe(shown - 1);
    expect(vscode.read(".keyterms")).toMatch(/^~acronym-before-definition\W+LST$/m);
  });

  it("has a fix", async () => {
    await vscode.goTo("untidy/trees.md", "streetcanyon");
    await vscode.quickFix('Spell it "street canyon" throughout');
    await expect.poll(() => vscode.text()).toContain("a park does little for a street canyon two");
    await vscode.run("View: Revert and Close Editor");
  });
});

describe("the concept map", () => {
  const introduction = webview.getByRole("button", {
    name: /^dwell time: \d+ uses in Introduction, where it is introduced$/,
  });

  it("draws terms against sections, in the theme's colours", async () => {
    await vscode.open("channels.tex");
    await vscode.run("INSPECT: Show Concept Map");
    await introduction.waitFor();
    await expectText(webview.locator("thead")).toContain("Introduction Methods Results Discussion");
    const inks = [];
    for (const theme of ["Dark 2026", "Light 2026"]) {
      await vscode.useTheme(theme);
      const ink = () => webview.locator("h1").evaluate((heading) => getComputedStyle(heading).color);
      await expect.poll(ink).not.toBe(inks.at(-1));
      inks.push(await ink());
      await vscode.screenshot(`map ${theme}`);
    }
  });

  it("jumps to the text on a click", async () => {
    await introduction.click();
    await expectText(vscode.position).toBe("Ln 31, Col 21 (10 selected)");
  });

  it("works by keyboard", async () => {
    await introduction.press("ArrowRight");
    await expect.poll(() => webview.locator(":focus").getAttribute("aria-label")).toMatch(/^dwell time: .* in Methods/);
    await page.keyboard.press("Enter");
    await expectText(vscode.position).toMatch(/^Ln 6\d, /);
  });

  it("follows an edit", async () => {
    await vscode.goTo("channels.tex", "Discussion}");
    await page.keyboard.insertText("General ");
    await expectText(webview.locator("thead")).toContain("General Discussion");
  });

  it("runs no script but its own", async () => {
    const ran = await webview.locator("body").evaluate((body) => {
      body.append(Object.assign(document.createElement("script"), { textContent: "document.title = 'ran'" }));
      return document.title === "ran";
    });
    expect(ran).toBe(false);
  });
});
