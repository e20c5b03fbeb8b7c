import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { createProtocolConnection, type SemanticTokens } from "vscode-languageserver/node";
import { HOST, outsideFolder, PAPER, unpackedExtension, userEnvironment } from "./installed";

/** The arguments of `unshare`: a network namespace with no interface up, and in it a trace of every descendant. */
const TRACED = ["--map-root-user", "--net", "strace", "--follow-forks", "--seccomp-bpf", "--string-limit=4096"];
const canTrace = spawnSync("unshare", [...TRACED, "--trace=socket", "true"]).status === 0;

const folder = outsideFolder();
let cli: string;

/** Has the packaged server mark a paper, from an empty cache. Returns the system calls of all its processes. */
async function traceServer(environment: NodeJS.ProcessEnv = {}): Promise<string[]> {
  const home = mkdtempSync(join(folder, "home"));
  const log = join(home, "strace.log");
  const command = [...TRACED, "--trace=socket,execve", "--output", log, process.execPath, cli, "lsp", "--stdio"];
  const env = { ...userEnvironment(home), HOME: home, ...environment };
  const server = spawn("unshare", command, { env, stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(server, "exit");
  try {
    await markPaper(createProtocolConnection(server.stdout, server.stdin));
  } finally {
    server.stdin.end();
  }
  // strace ends only when the last process has.
  await exited;
  return readFileSync(log, "utf8").split("\n");
}

async function markPaper(connection: ReturnType<typeof createProtocolConnection>): Promise<void> {
  const textDocument = {
    uri: pathToFileURL(PAPER).href,
    languageId: "latex",
    version: 1,
    text: readFileSync(PAPER, "utf8"),
  };
  const tokens = () =>
    connection.sendRequest<SemanticTokens | null>("textDocument/semanticTokens/full", { textDocument });
  connection.listen();
  await connection.sendRequest("initialize", { processId: null, rootUri: null, capabilities: {} });
  await connection.sendNotification("initialized", {});
  await connection.sendNotification("textDocument/didOpen", { textDocument });
  await expect.poll(async () => (await tokens())?.data.length, { timeout: 120_000, interval: 500 }).toBeGreaterThan(0);
  await connection.sendRequest("shutdown");
  await connection.sendNotification("exit");
}

/** A Unix socket cannot leave the machine. Every other family counts. */
function networkSockets(calls: string[]): string[] {
  return calls.filter((call) => /\bsocket\((?!AF_UNIX)/.test(call));
}

describe.skipIf(!canTrace && !process.env.CI)("the packaged server, under strace in its own network namespace", () => {
  beforeAll(async () => {
    cli = join((await unpackedExtension(HOST, folder)).extension, "dist", "cli.cjs");
  });

  test("opens no network socket", async () => {
    const calls = await traceServer();
    expect(calls).toContainEqual(expect.stringMatching(/execve\(.*inference\.cjs/));
    expect(networkSockets(calls)).toEqual([]);
  });

  test("is caught when its inference process is made to open one", async () => {
    const preload = join(folder, "listen.cjs");
    const listen = `require("node:net").createServer().on("error", () => {}).listen(0, "127.0.0.1").unref()`;
    writeFileSync(preload, `if (process.argv[1]?.endsWith("inference.cjs")) ${listen};`);
    const calls = await traceServer({ NODE_OPTIONS: `--require "${preload}"` });
    expect(networkSockets(calls)).toContainEqual(expect.stringContaining("socket(AF_INET, SOCK_STREAM"));
  });
});
