import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { LATEX, MARKDOWN } from "./examples";
import { expectText, launchVsCode } from "./vscode";

const vscode = await launchVsCode({
  files: {
    "channels.tex": LATEX,
    "trees.md": MARKDOWN,
    "nested.tex": `\\begin{document}${"{".repeat(100_000)}`,
    ".vscode/settings.json": JSON.stringify({ "inspect.model": "no-such-model" }),
  },
  untrusted: true,
});
const { code, page } = vscode;

const servers = () => code.processes("cli.cjs lsp");
const isRunning = (id) => readdirSync("/proc").includes(String(id));

/** Waits for a server that is not one of `earlier`. */
async function nextServer(earlier = []) {
  await expect.poll(() => servers().filter((id) => !earlier.includes(id))).toHaveLength(1);
  return servers().find((id) => !earlier.includes(id));
}

async function expectMarks(term) {
  await expectText(vscode.status).toMatch(/^\d+ key terms/);
  await expect.poll(() => vscode.marks()).toContain(term);
}

describe("the workspace's choice of model", () => {
  it("is ignored until the workspace is trusted", async () => {
    await vscode.open("channels.tex");
    await expectText(page.locator(".statusbar")).toContain("Restricted Mode");
    await expectMarks("ion channel");
  });

  it("then counts, and a missing model gets one line that names it", async () => {
    await vscode.run("Workspaces: Manage Workspace Trust");
    await page
      .getByRole("button", { name: /^Trust\b/ })
      .first()
      .click();
    await page.keyboard.press("Escape");
    await vscode.open("channels.tex");
    await expectText(vscode.status).toBe("No key terms");
    expect(await vscode.notificationsSoFar()).toEqual([expect.stringMatching(/^.*no-such-model.*$/)]);
  });

  it("is undone by Use the Shipped Topics", async () => {
    await vscode.run("INSPECT: Use the Shipped Topics");
    await expectMarks("ion channel");
  });
});

describe("the server", () => {
  it("names the limit that a paper is past, and goes on with the others", async () => {
    await vscode.open("nested.tex");
    await expectText(vscode.status).toBe("No key terms");
    expect(await vscode.notificationsSoFar()).toEqual([expect.stringMatching(/nested\.tex.*\d+ levels of nesting/)]);
    await vscode.run("View: Close Editor");
    await expectMarks("ion channel");
  });

  it("comes back by itself when it is killed, in silence, and leaves no process behind", async () => {
    const [server, [inference]] = [await nextServer(), code.processes("inference.cjs")];
    expect(isRunning(inference)).toBe(true);
    process.kill(server, "SIGKILL");
    await nextServer([server]);
    await vscode.open("trees.md");
    await expectMarks("urban heat island");
    await expect.poll(() => isRunning(inference)).toBe(false);
    expect(await vscode.notificationsSoFar()).toEqual([]);
  });

  it("is replaced by Restart Server, even when it is frozen", async () => {
    const server = await nextServer();
    process.kill(server, "SIGSTOP");
    await vscode.run("INSPECT: Restart Server");
    await nextServer([server]);
    await expect.poll(() => isRunning(server)).toBe(false);
    await expectMarks("urban heat island");
  });

  it("is given up after five crashes, with one message, and starts again on a click", async () => {
    const killed = [];
    while (killed.length < 5) {
      killed.push(await nextServer(killed));
      process.kill(killed.at(-1), "SIGKILL");
    }
    await expectText(vscode.status).toBe("Key terms stopped");
    expect(await vscode.notificationsSoFar()).toEqual([expect.stringContaining("stopped 5 times")]);
    expect(servers()).toEqual([]);
    await vscode.status.click();
    await expectMarks("urban heat island");
  });

  it("clears its cache", async () => {
    const cached = () =>
      readdirSync(code.cache, { recursive: true, withFileTypes: true }).filter(
        (entry) => entry.isFile() && entry.parentPath.includes("inspect-keyphrases"),
      ).length;
    expect(cached()).toBeGreaterThan(0);
    await vscode.run("INSPECT: Clear Cache");
    await expect.poll(cached).toBe(0);
  });

  it("has a log that holds none of the papers' words", async () => {
    await vscode.run("INSPECT: Show Log");
    const log = page.locator(".part.panel .view-lines");
    await expectText(log).toContain("The server stopped.");
    await vscode.screenshot("log");
    await expectText(log).not.toMatch(/ion channel|heat island/);
  });

  it("does not outlive the window", async () => {
    const started = [await nextServer(), ...code.processes("inference.cjs")];
    await page.goto("about:blank");
    await expect.poll(() => started.filter(isRunning)).toEqual([]);
  });
});
