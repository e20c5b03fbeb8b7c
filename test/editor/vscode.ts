import type { Locator } from "playwright-core";
import { afterAll, afterEach, expect } from "vitest";
import { CodeServer, type Launch } from "./code-server";
import { Workbench } from "./workbench";

/** One VS Code for all the tests of a file. A failed test leaves a screenshot, and no open menu for the next. */
export async function launchVsCode(launch: Launch): Promise<Workbench> {
  const vscode = new Workbench(await CodeServer.launch(launch));
  afterEach(async ({ task }) => {
    if (task.result?.state === "fail") await vscode.screenshot(`failed ${task.name}`);
    await vscode.page.keyboard.press("Escape");
  });
  afterAll(() => vscode.code.close());
  return vscode;
}

/** Expects, sooner or later, something of the text of all that a locator finds, one to a line. */
export function expectText(locator: Locator) {
  return expect.poll(async () =>
    (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim()).join("\n"),
  );
}
