/** A writer's hands and eyes in VS Code. Every step waits for what it needs, and none for a fixed time. */
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { FrameLocator, Locator, Page } from "playwright-core";
import type { CodeServer } from "./code-server";
import { SCREENSHOTS } from "./install";
import { isToken, type Run, runsOf } from "./painted";
import { PATIENCE } from "./patience";

/** VS Code's four kinds of theme, each with the class that it gives the window. */
export const THEMES: Record<string, string> = {
  "Dark 2026": "vs-dark",
  "Default High Contrast": "hc-black",
  "Default High Contrast Light": "hc-light",
  "Light 2026": "vs",
};

export class Workbench {
  readonly page: Page;

  constructor(readonly code: CodeServer) {
    this.page = code.page;
  }

  /** The active editor. */
  get editor(): Locator {
    return this.page.locator(".editor-group-container.active .editor-instance > .monaco-editor");
  }

  get tab(): Locator {
    return this.page.locator(".editor-group-container.active .tab.active");
  }

  get status(): Locator {
    return this.page.locator('.statusbar-item[id="inspect-keyphrases.inspect-keyphrases.status"]');
  }

  get notifications(): Locator {
    return this.page.locator(".notification-list-item-message");
  }

  get choices(): Locator {
    return this.page.locator(".quick-input-widget .monaco-list-row:visible");
  }

  get webview(): FrameLocator {
    return this.page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
  }

  /** A view of the side bar, by its title. */
  view(title: string): Locator {
    return this.page.locator(".part.sidebar .pane").filter({ has: this.page.locator(`h3:text-is("${title}")`) });
  }

  rows(view: string): Locator {
    return this.view(view).locator(".monaco-list-row");
  }

  /** Runs a command from the palette, by its full title. */
  async run(title: string): Promise<void> {
    await this.ask(`>${title}`, withLabel(this.choices, title));
  }

  async pick(label: string): Promise<void> {
    await withLabel(this.choices, label).first().click();
  }

  /** Opens a file of the workspace, and keeps its tab. */
  async open(path: string): Promise<void> {
    await this.ask(join(this.code.folder, path), withLabel(this.choices, basename(path)));
    await this.tab.filter({ hasText: basename(path) }).waitFor();
    await this.editor.locator(".view-line").first().waitFor();
  }

  /** Puts the cursor before the first `text` of the open file, as that is on disk, or `offset` characters further. */
  async goTo(path: string, text: string, offset = 0): Promise<void> {
    const source = this.read(path);
    if (!source.includes(text)) throw new Error(`${path} does not hold "${text}".`);
    const lines = source.slice(0, source.indexOf(text) + offset).split("\n");
    const [line, column] = [lines.length, lines.at(-1)!.length + 1];
    await this.ask(`:${line}:${column}`, this.choices.filter({ hasText: `line ${line}` }));
    await this.position.filter({ hasText: `Ln ${line}, Col ${column}` }).waitFor();
  }

  /** The status bar's "Ln 3, Col 14". */
  get position(): Locator {
    return this.page.locator('.statusbar-item[id="status.editor.selection"]');
  }

  /** The hover at the cursor. */
  async hover(): Promise<Locator> {
    await this.run("Show or Focus Hover");
    const hover = this.editor.locator(".monaco-hover:visible").filter({ hasNotText: "Loading..." });
    await hover.waitFor();
    return hover;
  }

  /** Also those whose toasts have gone. They are cleared. */
  async notificationsSoFar(): Promise<string[]> {
    await this.run("Notifications: Show Notifications");
    const center = this.page.locator(".notifications-center.visible");
    await center.waitFor();
    const messages = await center.locator(this.notifications).allInnerTexts();
    await this.run("Notifications: Clear All Notifications");
    return messages;
  }

  /** Takes a code action at the cursor, by the start of its title. */
  async quickFix(title: string): Promise<void> {
    await this.page.keyboard.press("Control+.");
    const action = this.page.locator(".action-widget .monaco-list-row", { hasText: title });
    await action.waitFor();
    while (!(await action.getAttribute("class"))?.includes("focused")) await this.page.keyboard.press("ArrowDown");
    await this.page.keyboard.press("Enter");
  }

  /** Types a path into the dialog that opens or saves a file. */
  async choosePath(path: string): Promise<void> {
    await this.choices.first().waitFor();
    await this.page.locator(".quick-input-widget input[type=text]").fill(path);
    await this.page.locator(".quick-input-action .monaco-button:not(.disabled)").first().click();
  }

  /** Replaces the workspace's settings. VS Code takes them in a moment later. */
  configure(settings: object): void {
    this.code.write(".vscode/settings.json", JSON.stringify(settings));
  }

  /** `settings` are the rest of the workspace's. */
  async useTheme(theme: string, settings?: object): Promise<void> {
    this.configure({ ...settings, "workbench.colorTheme": theme });
    await this.page.locator(`.monaco-workbench.${THEMES[theme]}`).waitFor();
  }

  /** Saves every changed file. */
  async save(): Promise<void> {
    await this.run("File: Save All Files");
    await this.page.locator(".tab.dirty").first().waitFor({ state: "detached" });
  }

  read(path: string): string {
    return readFileSync(join(this.code.folder, path), "utf8");
  }

  runs(): Promise<Run[]> {
    return runsOf(this.editor);
  }

  /** The words on screen that are painted in one way, in lower case. */
  async marks(isPainted = isToken): Promise<string[]> {
    return (await this.runs()).filter(isPainted).map(({ text }) => text.trim().toLowerCase());
  }

  /** The lines on screen. */
  text(): Promise<string> {
    return this.editor.locator(".view-lines > .view-line").evaluateAll((lines) =>
      lines
        .sort((a, b) => a.getBoundingClientRect().y - b.getBoundingClientRect().y)
        .map((line) => line.textContent.replaceAll("\u00a0", " "))
        .join("\n"),
    );
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async screenshot(name: string): Promise<void> {
    await this.page.screenshot({ path: join(SCREENSHOTS, `${name.replace(/\W+/g, "-")}.png`) });
  }

  /**
   * Types into the palette and clicks the answer. The palette lists only what there is when it opens, and closes when an
   * earlier command moves the focus, so it may take another try.
   */
  private async ask(text: string, answer: Locator, deadline = Date.now() + PATIENCE): Promise<void> {
    const timeout = PATIENCE / 8;
    try {
      await this.page.keyboard.press("F1");
      await this.page.locator(".quick-input-widget input[type=text]:focus").fill(text, { timeout });
      await answer.first().click({ timeout });
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await this.page.keyboard.press("Escape");
      await this.ask(text, answer, deadline);
    }
  }
}

/** The rows of a list or a tree that have exactly this label. */
export function withLabel(rows: Locator, label: string): Locator {
  const hasText = new RegExp(`^\\s*${label.replace(/[^\w ]/g, "\\$&")}\\s*$`);
  return rows.filter({ has: rows.page().locator(".label-name", { hasText }) });
}
