import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CLI_BUNDLE } from "../../server/src/runtime/paths";
import type { Report } from "../../server/src/training/evaluation/evaluate";
import { plantedCorpus } from "../training/topics/planted";

const folder = mkdtempSync(join(tmpdir(), "inspect-evaluate-"));
afterAll(() => rmSync(folder, { recursive: true }));

function run(line: string) {
  const env = { ...process.env, INSPECT_DATA: undefined, XDG_CACHE_HOME: join(folder, "cache") };
  return spawnSync(process.execPath, [CLI_BUNDLE, ...line.split(" ")], { cwd: folder, env, encoding: "utf8" });
}

const linesOf = (records: object[]) => records.map((record) => JSON.stringify(record)).join("\n");
const corpus = plantedCorpus(75);

beforeAll(() => {
  writeFileSync(join(folder, "train.jsonl"), linesOf(corpus.slice(0, 60)));
  writeFileSync(join(folder, "test.jsonl"), linesOf(corpus.slice(60)));
  writeFileSync(join(folder, "few.jsonl"), linesOf(corpus.slice(0, 4)));
  writeFileSync(join(folder, "broken.jsonl"), `${linesOf(corpus.slice(0, 1))}\n{"text": `);
  const marked = { id: "a", text: "The steam turbine is new.", spans: [{ start: 4, end: 17, type: "Material" }] };
  mkdirSync(join(folder, "keyphrases", "scierc"), { recursive: true });
  for (const split of ["train", "test"]) {
    writeFileSync(join(folder, "keyphrases", "scierc", `${split}.jsonl.gz`), gzipSync(linesOf([marked, marked])));
  }
});

describe("the published head, through train and evaluate", () => {
  test.each(["given", "3"])("learns --topics %s, and is scored with both signs", (topics) => {
    expect(run(`train train.jsonl --head published --topics ${topics} --out ${topics}`).status).toBe(0);
    const { rows } = JSON.parse(run(`evaluate --corpus test.jsonl --model ${topics} --format jsonl`).stdout) as Report;
    const micro = Object.fromEntries(rows.map(({ system, topics }) => [system, topics!.micro]));
    expect(micro["no model"]).toBeLessThan(0.4);
    expect(micro["equation 1, printed sign"]).toBeGreaterThan(0.9);
    expect(micro["equation 1, opposite sign"]).toBe(micro["equation 1, printed sign"]);
  });

  test("refuses too small a corpus, and a damaged model by name", () => {
    expect(run("train few.jsonl --head published --out few")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/too small/),
    });
    run("train train.jsonl --head published --out cut");
    const file = join(folder, "cut", "published.bin");
    writeFileSync(file, readFileSync(file).subarray(0, -8));
    expect(run("evaluate --corpus test.jsonl --model cut").stderr).toMatch(
      /^cut.published\.bin: this model file is damaged\n$/,
    );
  });
});

test("prints the shipped model's tables beside the baselines", () => {
  const { stdout, status } = run("evaluate scierc --data . --limit 1");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^scierc test: 1 document\n/);
  for (const row of ["no model", "default head"])
    expect(stdout).toMatch(new RegExp(`\\| ${row} +\\| 1\\.000 \\| 1\\.000 `));
  expect(stdout).toMatch(/\| recall, exact \/ partial \| Material /);
});

test.each([
  ["evaluate inspec", 2, /--data or INSPECT_DATA/],
  ["evaluate nonesuch --data .", 2, /Allowed choices are inspec/],
  ["evaluate scierc --data . --limit 0", 2, /whole number above 0/],
  ["evaluate scierc --data . --split dev", 1, /dev\.jsonl\.gz: cannot be read/],
  ["evaluate medicine --data .", 1, /medicine\.jsonl\.gz: /],
  ["evaluate --corpus absent.jsonl", 1, /^absent\.jsonl: /],
  ["evaluate --corpus broken.jsonl", 1, /^broken\.jsonl:2: /],
])("%s fails with its cause", (line, status, message) => {
  expect(run(line)).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(message) });
});
