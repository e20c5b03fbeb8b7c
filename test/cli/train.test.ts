import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI_BUNDLE, SHIPPED_MODEL } from "../../server/src/runtime/paths";
import { plantedCorpus } from "../training/topics/planted";
import { folderWith, PAPER } from "./run";

const corpus = plantedCorpus(63);
const jsonLines = (records: object[]) => records.map((record) => JSON.stringify(record)).join("\n");
const TRAIN = { "train.jsonl": jsonLines(corpus.slice(0, 60)) };
const filesIn = (folder: string) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "hex")]);

test("given categories are learned, the same for one seed, and extract uses them", () => {
  const unseen = corpus.slice(60);
  const { run, cwd } = folderWith({ ...TRAIN, ...Object.fromEntries(unseen.map(({ text }, i) => [`${i}.txt`, text])) });
  expect(run("train train.jsonl --out a")).toMatchObject({ status: 0, stderr: expect.stringContaining("Reading") });
  run("train train.jsonl --out b");
  expect(filesIn(join(cwd, "b"))).toEqual(filesIn(join(cwd, "a")));
  const papers = JSON.parse(run("extract 0.txt 1.txt 2.txt --model a --format json").stdout);
  expect(papers.map(({ topics }) => topics[0].name)).toEqual(unseen.map(({ topic }) => topic));
});

test("a BibTeX file's abstracts are learned from, with bare percent signs in them", () => {
  const entries = corpus.map(({ text }, i) => `@article{k${i}, title = {No. ${i}}, abstract = {Of 5% here. ${text}}}`);
  const { run } = folderWith({ "library.bib": `${entries.join("\n")}\n@book{none, title = {No abstract}}\n` });
  const { status, stdout } = run("train library.bib --topics 3 --out model");
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^Wrote model, with 3 topics:\n/)]);
});

test.each([
  [jsonLines(corpus.slice(0, 4)), /at least 20 .* found 4/],
  [jsonLines(corpus.map((record) => ({ ...record, topic: "one" }))), /only one category, "one"/],
  [`${jsonLines(corpus.slice(0, 2))}\n{"text": `, /c\.jsonl:3: this line is not JSON/],
  [`${jsonLines(corpus.slice(0, 1))}\n{"title": "A"}`, /c\.jsonl:2: "text" is missing/],
  [jsonLines([...corpus, { text: "The heat flux." }]), /c\.jsonl:64: this record has no "topic"/],
])("a bad corpus is told what and where: %#", (text, message) => {
  const { status, stderr } = folderWith({ "c.jsonl": text }).run("train c.jsonl --out model");
  expect([status, stderr.trimEnd().split("\n").at(-1)]).toEqual([1, expect.stringMatching(message)]);
});

describe("with an earlier model", () => {
  function withModel() {
    const folder = folderWith({ ...TRAIN, "paper.md": PAPER });
    const model = join(folder.cwd, "model");
    cpSync(SHIPPED_MODEL, model, { recursive: true });
    return { ...folder, model };
  }

  test("a run that is cut off leaves it whole", async () => {
    const { cwd, env, model } = withModel();
    const child = spawn(process.execPath, [CLI_BUNDLE, "train", "train.jsonl", "--out", "model"], { cwd, env });
    child.stderr.on("data", (said) => String(said).includes("Reading the corpus") && child.kill("SIGKILL"));
    expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
    expect(filesIn(model)).toEqual(filesIn(SHIPPED_MODEL));
  });

  test.each([
    ["model.json", '"format": 1', '"format": 7', /model\.json: .*format version 7/],
    ["model.json", "Xenova/all-MiniLM-L6-v2", "other/encoder", /for the encoder other\/encoder, not Xenova/],
    ["head.bin", "salience", "salienze", /head\.bin: .*damaged/],
  ])("%s with %s changed is refused in one line", (name, from, to, message) => {
    const { run, model } = withModel();
    writeFileSync(join(model, name), readFileSync(join(model, name), "latin1").replace(from, to), "latin1");
    const { status, stdout, stderr } = run("extract paper.md --model model");
    expect([status, stdout, stderr.trimEnd().split("\n")]).toEqual([1, "", [expect.stringMatching(message)]]);
  });
});
