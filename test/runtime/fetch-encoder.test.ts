import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { fetchFile } from "../../scripts/encoder";
import { scratchFolder } from "./scratch";

const WEIGHTS = "the weights";
const SHA256 = createHash("sha256").update(WEIGHTS).digest("hex");

/** A hub on loopback that gives each of `replies` in turn: a status, or a body. */
async function hub(...replies: (number | string)[]) {
  const server = createServer((_, response) => {
    const reply = replies.shift();
    response.writeHead(typeof reply === "string" ? 200 : (reply ?? 404)).end(String(reply));
  }).listen(0, "127.0.0.1");
  const quiet = vi.spyOn(console, "error").mockReturnValue();
  onTestFinished(() => (server.close(), quiet.mockRestore()));
  await once(server, "listening");
  const file = join(scratchFolder(), "model.onnx");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/model.onnx`;
  return { file, fetch: () => fetchFile(url, SHA256, file, [0, 0]) };
}

test("tries again after an error and after wrong bytes, and replaces a damaged file", async () => {
  const { file, fetch } = await hub(503, "the wei", WEIGHTS);
  writeFileSync(file, "damaged");
  await fetch();
  expect(readFileSync(file, "utf8")).toBe(WEIGHTS);
});

test("needs no hub for a file that is right", async () => {
  const { file, fetch } = await hub();
  writeFileSync(file, WEIGHTS);
  await expect(fetch()).resolves.toBeUndefined();
});

test("gives up with the cause and a remedy, and leaves nothing behind", async () => {
  const { file, fetch } = await hub("a", "b", "c");
  await expect(fetch()).rejects.toThrow(`in 3 tries (its SHA-256 is not the pinned one). Build again`);
  expect(readdirSync(dirname(file))).toEqual([]);
});
