/**
 * Compares the prose that we read with pandoc's, word by word, on the papers under INSPECT_DATA.
 * `npm run compare:pandoc -- NAME...` lists the differences in those papers. `--raw` gives pandoc the sources as they are.
 */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Paper } from "../server/src/markup/paper";
import { PaperReader } from "../server/src/markup/reader";
import { diskFiles, fileUri } from "../server/src/runtime/disk-files";
import { pandocProse } from "./pandoc-prose";

const LEAST_FOUND = 0.98;
const MOST_EXTRA = 0.01;

interface Comparison {
  readonly theirs: number;
  readonly ours: number;
  /** Runs of words that only pandoc has, and that only we have. */
  readonly missed: readonly string[][];
  readonly extra: readonly string[][];
}

/** Runs of two letters or more, without case or accents. */
function wordsOf(text: string): string[] {
  return (
    text
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z]{2,}/g) ?? []
  );
}

/**
 * The runs of `words` that `others` has no match for. Each word of `others` is matched once, with the uses that have the
 * same neighbours first, so that what is left over stands together in the text.
 */
function unmatched(words: readonly string[], others: readonly string[]): string[][] {
  const [left, othersLeft] = [new Set(words.keys()), new Set(others.keys())];
  for (const [before, after] of [
    [2, 2],
    [0, 2],
    [2, 0],
    [0, 0],
  ]) {
    const keyAt = (list: readonly string[], i: number): string =>
      list.slice(Math.max(0, i - before), i + after + 1).join();
    const waiting = new Map<string, number[]>();
    for (const i of othersLeft) {
      const key = keyAt(others, i);
      waiting.set(key, [i, ...(waiting.get(key) ?? [])]);
    }
    for (const i of left) {
      const match = waiting.get(keyAt(words, i))?.pop();
      if (match === undefined) continue;
      left.delete(i);
      othersLeft.delete(match);
    }
  }
  const runs: string[][] = [];
  for (const i of left) {
    if (!left.has(i - 1)) runs.push([]);
    runs[runs.length - 1].push(words[i]);
  }
  return runs;
}

function compare(paper: Paper, pandocText: string): Comparison {
  const ours = wordsOf(paper.blocks.map(({ text }) => text).join(" "));
  const theirs = wordsOf(pandocText);
  return { theirs: theirs.length, ours: ours.length, missed: unmatched(theirs, ours), extra: unmatched(ours, theirs) };
}

function sharesOf(comparisons: readonly Comparison[]): { words: number; found: number; extra: number } {
  const sum = (count: (one: Comparison) => number): number => comparisons.reduce((all, one) => all + count(one), 0);
  const words = sum(({ theirs }) => theirs);
  const found = 1 - sum(({ missed }) => missed.flat().length) / words;
  return { words, found, extra: sum(({ extra }) => extra.flat().length) / sum(({ ours }) => ours) };
}

function row(name: string, comparisons: readonly Comparison[]): string {
  const { words, found, extra } = sharesOf(comparisons);
  return `| ${name} | ${words.toLocaleString("en-US")} | ${(100 * found).toFixed(2)}% | ${(100 * extra).toFixed(2)}% |`;
}

function main(data: string, names: readonly string[], isRaw: boolean): void {
  const index: { name: string; root: string }[] = JSON.parse(readFileSync(join(data, "papers", "index.json"), "utf8"));
  const reader = new PaperReader(diskFiles());
  const byFormat = { latex: [] as Comparison[], markdown: [] as Comparison[] };
  console.log("| paper | pandoc's words | found | ours that pandoc lacks |\n| --- | --: | --: | --: |");
  for (const { name, root } of index.filter((entry) => names.length === 0 || names.includes(entry.name))) {
    const paper = reader.read(reader.rootOf(fileUri(join(data, "papers", root))));
    const pandocText = pandocProse(paper, isRaw);
    if (pandocText === undefined) {
      console.log(`| ${name} | pandoc cannot convert it | | |`);
      continue;
    }
    const comparison = compare(paper, pandocText);
    byFormat[paper.format === "latex" ? "latex" : "markdown"].push(comparison);
    console.log(row(name, [comparison]));
    if (names.length === 0) continue;
    console.log(`\nOnly pandoc: ${comparison.missed.map((run) => run.join(" ")).join(" | ")}`);
    console.log(`\nOnly ours: ${comparison.extra.map((run) => run.join(" ")).join(" | ")}\n`);
  }
  if (names.length > 0) return;
  const all = [...byFormat.latex, ...byFormat.markdown];
  console.log([row("LaTeX", byFormat.latex), row("Markdown", byFormat.markdown), row("all", all)].join("\n"));
  const { found, extra } = sharesOf(all);
  if (!(found >= LEAST_FOUND && extra <= MOST_EXTRA)) process.exitCode = 1;
}

if (!process.env.INSPECT_DATA) throw new Error("Set INSPECT_DATA to the folder that holds papers/.");
if (spawnSync("pandoc", ["--version"]).error) throw new Error("pandoc is not installed.");
const { values, positionals } = parseArgs({ options: { raw: { type: "boolean" } }, allowPositionals: true });
main(process.env.INSPECT_DATA, positionals, values.raw ?? false);
