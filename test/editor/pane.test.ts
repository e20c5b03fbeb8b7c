import { describe, expect, it } from "vitest";
import { LATEX } from "./examples";
import { THESIS } from "./thesis";
import { expectText, launchVsCode } from "./vscode";
import { withLabel } from "./workbench";

const KEYTERMS = "# Ask Methods before changing these.\n!previous work\n";

const vscode = await launchVsCode({
  files: { "paper/channels.tex": LATEX, "paper/.keyterms": KEYTERMS, ...THESIS },
});
const { page } = vscode;
const [terms, topics] = [vscode.rows("Key Terms"), vscode.rows("Topics")];
const groups = terms.and(page.locator('[aria-level="1"]'));

async function groupBy(grouping) {
  await vscode.run("INSPECT: Group Key Terms…");
  await vscode.pick(`By ${grouping}`);
}

async function press(button, term) {
  const row = withLabel(terms, term);
  const action = row.getByRole("button", { name: button });
  // Rows move as the terms are ranked again, and the button shows only under the pointer.
  await expect.poll(() => row.hover().then(() => action.isVisible())).toBe(true);
  await action.click();
}

describe("the pane", () => {
  it("offers an example while no paper is open", async () => {
    await vscode.run("INSPECT: Show Key Terms");
    await expectText(vscode.view("Key Terms")).toContain("Open an Example Paper");
  });

  it("lists the terms, and the topics with their probabilities", async () => {
    await vscode.open("paper/channels.tex");
    await expectText(vscode.status).toMatch(/^\d+ key terms/);
    await expectText(terms).toMatch(/^ion channel ?\d+×$/m);
    await expectText(terms).toContain("hidden Markov model (HMM)");
    await expectText(topics).toMatch(/^(?:\d+% .+\n?){3,}$/);
  });

  it("opens a term to its uses, and goes to one", async () => {
    const row = withLabel(terms, "ion channel");
    // A click can land on another row: rows move as the terms are ranked, and a tooltip in the way makes Playwright scroll.
    async function goToUse() {
      await page.mouse.move(0, 0);
      const isOpen = (await row.getAttribute("aria-expanded")) === "true";
      await (isOpen ? terms.filter({ hasText: "channels.tex:24" }) : row).click({ timeout: 10_000 });
      return (await vscode.position.innerText()).trim();
    }
    await expect.poll(goToUse, { interval: 1000 }).toBe("Ln 24, Col 15 (11 selected)");
    for (const theme of ["Dark 2026", "Light 2026"]) {
      await vscode.useTheme(theme);
      await vscode.screenshot(`pane ${theme}`);
    }
    await row.click();
  });

  it("groups by topic, type and section", async () => {
    const names = (await topics.allInnerTexts()).map((row) => row.split("% ")[1]);
    await groupBy("topic");
    await expect.poll(() => groups.first().locator(".label-name").innerText()).toBeOneOf(names);
    await vscode.screenshot("pane by topic");
    await groupBy("type");
    await expectText(groups).toMatch(/^(?:Material|Process|Task) ?\d+ terms?$/m);
    await groupBy("section");
    await expectText(groups).toMatch(/^Introduction ?\d+ terms$/m);
    await groupBy("rank");
    await withLabel(groups, "ion channel").waitFor();
  });

  it("marks only the terms of a chosen topic", async () => {
    const all = await vscode.marks();
    await topics.last().click();
    await expectText(vscode.view("Topics")).toContain("Only the terms of");
    await expect.poll(() => vscode.marks()).not.toEqual(all);
    await vscode.run("INSPECT: Mark the Terms of Every Topic");
    await expect.poll(() => vscode.marks()).toEqual(all);
  });

  it("pins, unpins, merges and ignores, and keeps the writer's lines", async () => {
    const added = () => vscode.read("paper/.keyterms").replace(KEYTERMS, "");
    await press("Pin Term", "threshold detection");
    await expect.poll(added).toBe("threshold detection\n");
    await press("Unpin Term", "threshold detection");
    await expect.poll(added).toBe("");

    await press("Merge Term Into", "membrane potential");
    await vscode.pick("threshold detection");
    await expectText(terms).not.toContain("membrane potential");
    await press("Ignore Term", "ion channel");
    await expectText(terms).not.toMatch(/^ion channel ?\d/m);
    await expect.poll(() => vscode.marks()).not.toContain("ion channel");
    expect(added()).toBe("threshold detection = membrane potential\n!ion channel\n");
  });
});

describe(".keyterms", () => {
  it("is read again when it changes on disk", async () => {
    vscode.code.write("paper/.keyterms", `${KEYTERMS}cardiac arrhythmia\n`);
    await expect.poll(() => vscode.marks()).toEqual(expect.arrayContaining(["cardiac arrhythmia", "ion channel"]));
  });

  it("is written by a code action on a selection", async () => {
    await vscode.goTo("paper/channels.tex", "picoamperes");
    await page.keyboard.press("Control+d");
    await vscode.quickFix('Pin "picoamperes"');
    await expect.poll(() => vscode.marks()).toContain("picoamperes");
    expect(vscode.read("paper/.keyterms")).toBe(`${KEYTERMS}cardiac arrhythmia\npicoamperes\n`);
  });

  it("has a grammar and a warning for a bad line, and its other lines apply unsaved", async () => {
    await vscode.open("paper/.keyterms");
    const colorOf = async (words) => (await vscode.runs()).find(({ text }) => text.includes(words))?.color;
    await expect.poll(async () => (await colorOf("Ask Methods")) === (await colorOf("picoamperes"))).toBe(false);
    await page.keyboard.press("Control+End");
    await page.keyboard.insertText("= nothing\nepilepsy\n");
    await vscode.editor.locator(".squiggly-warning").waitFor();
    await withLabel(terms, "epilepsy").waitFor();
    await vscode.screenshot("keyterms");
    await vscode.run("View: Revert and Close Editor");
  });
});

describe("in a work with chapters", () => {
  it("the terms are those of the open chapter", async () => {
    await vscode.open("thesis/trees.tex");
    await expectText(vscode.view("Key Terms").locator(".pane-header")).toMatch(/Trees · by rank/);
    await withLabel(terms, "urban heat island").waitFor();
    await expectText(terms).not.toContain("dwell time");
  });

  it("an export offers the whole work, the chapter and the selection", async () => {
    const exported = async (part) => {
      await vscode.run("INSPECT: Export Key Terms…");
      for (const choice of ["CSV", part, "Clipboard"]) await vscode.pick(choice);
    };
    const holds = async () => {
      const csv = await vscode.clipboard();
      return ["dwell time", "soil moisture", "urban heat island"].filter((term) => csv.includes(term));
    };
    await exported("Whole work");
    await expect.poll(holds).toContain("dwell time");
    await exported("This chapter");
    await expect.poll(holds).toEqual(["soil moisture", "urban heat island"]);
    await vscode.goTo("thesis/trees.tex", "The \\emph{urban");
    for (let line = 0; line < 5; line++) await page.keyboard.press("Shift+ArrowDown");
    await exported("Selection");
    await expect.poll(holds).toEqual(["urban heat island"]);
  });

  it("the whole work's terms open to uses in other files", async () => {
    vscode.configure({ "inspect.scope": "work" });
    await withLabel(terms, "dwell time").click();
    await terms.filter({ hasText: "main.tex:8" }).first().click();
    await expectText(vscode.tab).toContain("main.tex");
  });
});

describe("navigation", () => {
  it("highlights the uses of the term at the cursor, plurals too", async () => {
    await vscode.goTo("thesis/main.tex", "Dwell times", 2);
    await expect.poll(() => vscode.editor.locator(".wordHighlightText").count()).toBe(2);
  });

  it("finds references in every file", async () => {
    await vscode.run("References: Find All References");
    await expectText(page.locator(".part.sidebar .message")).toMatch(/\d+ results in 2 files/);
  });

  it("goes to where a term is introduced", async () => {
    await vscode.open("thesis/main.tex");
    await page.keyboard.press("F12");
    await expectText(vscode.tab).toContain("channels.tex");
    await expectText(vscode.position).toBe("Ln 11, Col 11");
  });

  it("finds terms as workspace symbols", async () => {
    await vscode.run("Go to Symbol in Workspace...");
    await page.keyboard.type("urban heat");
    await vscode.pick("urban heat island");
    await expectText(vscode.tab).toContain("trees.tex");
  });

  it("renames across files after a preview, keeping plurals and capitals and sparing a label", async () => {
    await vscode.open("thesis/main.tex");
    await vscode.goTo("thesis/main.tex", "Dwell times", 2);
    await page.keyboard.press("F2");
    await page.locator(".rename-input:focus").fill("sojourn period");
    await page.keyboard.press("Enter");
    const preview = page.locator(".bulk-edit-panel");
    await expectText(preview).toContain("channels.tex");
    await vscode.screenshot("rename");
    expect(vscode.read("thesis/channels.tex")).toBe(THESIS["thesis/channels.tex"]);

    await preview.getByRole("button", { name: "Apply" }).click();
    await expect
      .poll(() => vscode.read("thesis/main.tex"))
      .toContain("Sojourn periods were not measured for trees. A mean sojourn period is quoted in \\ref{dwell time}.");
    await expect
      .poll(() => vscode.read("thesis/channels.tex"))
      .toBe(THESIS["thesis/channels.tex"].replaceAll("dwell time", "sojourn period"));
  });
});
