import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { LATEX, MARKDOWN } from "./examples";
import { expectText, launchVsCode } from "./vscode";

const FIELDS = [
  [
    "sourdough starter",
    "wheat flour",
    "gluten network",
    "oven temperature",
    "bread crust",
    "yeast fermentation",
    "dough hydration",
  ],
  [
    "ion channel",
    "patch clamp",
    "membrane potential",
    "dwell time",
    "channel gating",
    "voltage sensor",
    "open probability",
  ],
  [
    "glacier retreat",
    "ice sheet",
    "snow accumulation",
    "meltwater runoff",
    "mass balance",
    "bedrock erosion",
    "moraine ridge",
  ],
];

/** The abstract of a made-up study, in one of three fields. */
function study(number) {
  const words = FIELDS[number % FIELDS.length];
  const [a, b, c, d, e] = words.map((_, i) => words[(number + i * (1 + (number % 5))) % words.length]);
  return {
    title: `The ${a} and the ${b}, part ${number}`,
    abstract: `We measure the ${a} at ${number} sites and relate it to the ${b}. The ${c} changes with the ${d}, while the ${e} follows the ${a}. A simple model of the ${b} explains the ${c} in most cases, and it predicts how the ${d} responds when the ${e} is held fixed for a long time.`,
  };
}

const STUDIES = Array.from({ length: 60 }, (_, number) => study(number));

const vscode = await launchVsCode({
  files: {
    "channels.tex": LATEX,
    "few/trees.md": MARKDOWN,
    "library.bib": STUDIES.map(
      ({ title, abstract }, i) => `@article{s${i},\n  title = {${title}},\n  abstract = {${abstract}}\n}\n`,
    ).join(""),
    ...Object.fromEntries(STUDIES.map(({ title, abstract }, i) => [`studies/${i}.md`, `# ${title}\n\n${abstract}\n`])),
  },
});
const topics = vscode.rows("Topics").locator(".label-name");
const LEARNED = /ion|channel|patch|membrane|dwell|voltage|open prob/;

async function learnFrom(kind, path) {
  await vscode.run("INSPECT: Learn Topics from a Folder…");
  await vscode.pick(kind);
  await vscode.choosePath(join(vscode.code.folder, path));
}

describe("Learn Topics", () => {
  let shipped;

  it("says how many papers it needs", async () => {
    await vscode.open("channels.tex");
    await vscode.run("INSPECT: Show Key Terms");
    await expectText(vscode.status).toMatch(/^\d+ key terms/);
    await expectText(topics).not.toBe("");
    await learnFrom("A folder of papers", "few/");
    await expectText(vscode.notifications).toMatch(/at least \d+ papers.* 1\b/);
    await vscode.notificationsSoFar();
    shipped = (await topics.allInnerTexts()).map((row) => row.trim()).join("\n");
  });

  it("shows its progress, and can be cancelled", async () => {
    await learnFrom("A folder of papers", "studies/");
    await expect.poll(() => vscode.code.processes("cli.cjs train"), { interval: 20 }).toHaveLength(1);
    // Held still, so that it cannot finish before the click.
    process.kill(vscode.code.processes("cli.cjs train")[0], "SIGSTOP");
    await expectText(vscode.notifications).toContain("Learning topics");
    await vscode.page.getByRole("button", { name: "Cancel" }).click();
    await expect.poll(() => vscode.code.processes("cli.cjs train")).toEqual([]);
    expect(await vscode.notificationsSoFar()).toEqual([]);
    await expectText(topics).toBe(shipped);
  });

  it.each([
    ["A folder of papers", "studies/"],
    ["A BibTeX file", "library.bib"],
  ])("switches to the topics of %s, until the shipped ones are asked for", async (kind, path) => {
    await learnFrom(kind, path);
    await expectText(vscode.notifications).toContain("Now using the topics learned from");
    await expectText(topics).toMatch(
      /glacier|ice|snow|meltwater|moraine|bedrock|mass|dough|flour|gluten|oven|bread|yeast/i,
    );
    await expectText(topics.first()).toMatch(LEARNED);
    await vscode.screenshot(`learned from ${kind}`);
    await vscode.notificationsSoFar();

    await vscode.run("INSPECT: Use the Shipped Topics");
    await expectText(topics).toBe(shipped);
  });
});
