import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { mapPage } from "../../server/src/export/page/page";
import { nameOf } from "../../server/src/markup/uris";
import { analyse, AWKWARD_NAMES, exported, FILLER, withAwkwardNames } from "./analyse";
import { lacks, pathTo } from "./programs";

const PAPER = `# Gates

## Opening

The dwell time matters. ${FILLER}

## Method

The dwell time is the span in one state. A dwell time has a heat flux. We fit the dwell time.

## End

The heat flux falls.
`;
const PINS = ["dwell time", "heat flux"];

describe.skipIf(lacks("chromium"))("in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => void (browser = await chromium.launch({ executablePath: pathTo("chromium") })));
  afterAll(() => browser.close());

  /** Any complaint of the browser, such as a style or script that the policy blocks, fails the test. */
  async function show(html: string) {
    const page = await browser.newPage({ offline: true });
    const complaints: string[] = [];
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", ({ message }) => complaints.push(message));
    page.on("request", (request) => complaints.push(request.url()));
    onTestFinished(() => expect(complaints).toEqual([]));
    await page.evaluate("posted = []; acquireVsCodeApi = () => ({ postMessage: (place) => posted.push(place) }); 0");
    await page.setContent(html);
    return page;
  }

  test("the map counts uses by section, and rings the introduction", async () => {
    const page = await show(await exported("html", { "a.md": PAPER }, PINS));
    const labels = await page.locator("td [aria-label^=dwell]").evaluateAll((all) => all.map((one) => one.ariaLabel));
    expect(labels).toEqual(["dwell time: 1 use in Opening", "dwell time: 3 uses in Method, where it is introduced"]);
    const [few, many] = await Promise.all(
      [0, 1].map((i) => page.locator("[aria-label^=dwell] i").nth(i).boundingBox()),
    );
    expect(many!.width).toBeGreaterThan(few!.width);
    expect(await page.locator("tr.topic").count()).toBeGreaterThanOrEqual(3);
    expect(await page.locator("article mark").allTextContents()).toEqual([PINS[0], ...PINS, PINS[1]]);
  });

  test("the keyboard reaches a use, and Enter posts its place", async () => {
    const options = { top: 2, fileName: nameOf, clientUri: nameOf };
    const page = await show(mapPage(await analyse({ "a.md": PAPER }, PINS), options));
    await page.getByRole("button", { name: "heat flux", exact: true }).focus();
    for (const key of ["End", "ArrowLeft", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    const line = PAPER.split("\n").indexOf("The heat flux falls.");
    const range = { start: { line, character: 4 }, end: { line, character: 13 } };
    expect(await page.evaluate("posted")).toEqual([{ uri: "a.md", range }]);
    expect(await page.locator("[tabindex='0']").count()).toBe(1);
  });

  test("it follows the system's colours, and an editor's before them", async () => {
    const page = await show(await exported("html", { "a.md": PAPER }, PINS));
    const ink = () => page.evaluate("getComputedStyle(document.body).color");
    expect(await ink()).toBe("rgb(0, 0, 0)");
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await ink()).toBe("rgb(255, 255, 255)");
    await page.evaluate("document.documentElement.style.setProperty('--vscode-editor-foreground', 'rgb(1, 2, 3)')");
    expect(await ink()).toBe("rgb(1, 2, 3)");
  });

  test("terms and prose that look like markup stay text", async () => {
    const page = await show(await withAwkwardNames("html", "a.txt", (prose) => `A </title><b>title\n\n<b>${prose}`));
    expect((await page.locator("th div a").allTextContents()).sort()).toEqual(AWKWARD_NAMES.toSorted());
    expect(await page.title()).toBe("Key terms: A </title><b>title");
    expect(await page.locator("b").count()).toBe(0);
  });
});
