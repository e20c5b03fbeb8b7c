/** Real VS Code: code-server on a loopback port, shown in headless Chromium. */
import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Browser, chromium, type Page } from "playwright-core";
import { chromiumPath, codeServerArguments, NODE } from "./install";
import { PATIENCE } from "./patience";

const USER_SETTINGS = {
  "telemetry.telemetryLevel": "off",
  "update.mode": "none",
  "extensions.autoUpdate": false,
  "extensions.autoCheckUpdates": false,
  "extensions.ignoreRecommendations": true,
  "chat.disableAIFeatures": true,
  "git.enabled": false,
  "workbench.enableExperiments": false,
  "workbench.startupEditor": "none",
  "workbench.tips.enabled": false,
  "workbench.reduceMotion": "on",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "security.workspace.trust.startupPrompt": "never",
  "files.autoSave": "off",
  "editor.cursorBlinking": "solid",
  "editor.minimap.enabled": false,
  "editor.stickyScroll.enabled": false,
};

export interface Launch {
  /** The workspace's files, by their paths in it. */
  readonly files: Readonly<Record<string, string>>;
  readonly settings?: object;
  readonly untrusted?: boolean;
  readonly viewport?: { readonly width: number; readonly height: number };
  readonly deviceScaleFactor?: number;
}

export class CodeServer {
  private constructor(
    private readonly home: string,
    private readonly server: ChildProcess,
    private readonly browser: Browser,
    readonly page: Page,
  ) {}

  static async launch({ files, settings, untrusted, viewport, deviceScaleFactor }: Launch): Promise<CodeServer> {
    const home = mkdtempSync(join(tmpdir(), "inspect-editor-"));
    write(join(home, "User", "settings.json"), JSON.stringify({ ...USER_SETTINGS, ...settings }));
    for (const [path, text] of Object.entries(files)) write(join(home, "papers", path), text);

    const browser = await chromium.launch({ executablePath: chromiumPath(), args: ["--disable-gpu"] });
    const page = await browser.newPage({
      viewport: viewport ?? { width: 1400, height: 1000 },
      deviceScaleFactor,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    page.setDefaultTimeout(PATIENCE);
    const code = new CodeServer(home, startServer(home, untrusted), browser, page);
    try {
      await page.goto(`${await addressOf(code.server)}?folder=${code.folder}`);
      await page.locator(".explorer-folders-view .monaco-list-row").first().waitFor();
      await page.getByRole("tab", { name: "INSPECT Keyphrases" }).waitFor();
    } catch (error) {
      await code.close();
      throw error;
    }
    return code;
  }

  get folder(): string {
    return join(this.home, "papers");
  }

  get cache(): string {
    return join(this.home, "cache");
  }

  write(path: string, text: string): void {
    write(join(this.folder, path), text);
  }

  /** The ids of the processes that this editor started, directly or not, whose command lines hold `text`. */
  processes(text: string): number[] {
    const rows = execFileSync("ps", ["-e", "-ww", "-o", "pid=,ppid=,args="], { encoding: "utf8" }).split("\n");
    const all = rows.map((row) => ({ row, ids: row.trim().split(/\s+/, 2).map(Number) }));
    const below = (parent?: number): typeof all =>
      all.filter(({ ids }) => ids[1] === parent).flatMap((child) => [child, ...below(child.ids[0])]);
    return below(this.server.pid).flatMap(({ row, ids }) => (row.includes(text) ? [ids[0]] : []));
  }

  async close(): Promise<void> {
    await this.browser.close();
    // Some may have ended since they were listed, which `kill` shrugs off and `process.kill` does not.
    spawnSync("kill", ["-KILL", ...[this.server.pid, ...this.processes("")].map(String)]);
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

function startServer(home: string, untrusted = false): ChildProcess {
  const flags = [
    "--bind-addr",
    "127.0.0.1:0",
    "--auth",
    "none",
    "--disable-getting-started-override",
    "--disable-proxy",
  ];
  if (!untrusted) flags.push("--disable-workspace-trust");
  const env = { ...process.env, EXTENSIONS_GALLERY: "{}", XDG_CACHE_HOME: join(home, "cache"), XDG_DATA_HOME: home };
  return spawn(NODE, [...codeServerArguments(home), ...flags], {
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
}

function addressOf(server: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let output = "";
    server.stdout?.on("data", (chunk) => {
      output += chunk;
      const address = /listening on (http:\S+)\s/.exec(output)?.[1];
      if (address) resolve(address);
    });
    server.on("exit", () => reject(new Error(`code-server ended:\n${output}`)));
  });
}
