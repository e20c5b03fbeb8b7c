import { join } from "node:path";
import type { Block } from "../server/src/markup/block";
import { PaperReader } from "../server/src/markup/reader";
import { type TextEncoder, tokenize, windowsOf } from "../server/src/model/encoded-text";
import { passagesOf } from "../server/src/phrases/passages";
import { diskFiles, fileUri } from "../server/src/runtime/disk-files";

export function papersFolder(): string {
  const data = process.env.INSPECT_DATA;
  if (!data) throw new Error("Set INSPECT_DATA to the folder that holds papers/.");
  return join(data, "papers");
}

/** 12,000 words in one file. */
export const PAPER = "latex/acmart-staged-compilation/paper.tex";
/** 141,000 words. The chapter is its longest. */
export const BOOK = { root: "latex/hott-book/hott-online.tex", chapter: "latex/hott-book/reals.tex" };
/** Of a 31,000-word thesis. It has hardly a blank line. */
export const INTRODUCTION = "latex/neutron-multilayer-thesis/sections/introduction.tex";
/** Whole papers, in both formats. */
export const WHOLE_PAPERS = [
  PAPER,
  "latex/revtex-msd-errors/ms.tex",
  "latex/elsarticle-broad-ranges/broad-ranges.tex",
  "markdown/quarto-adaptive-conformal/published-202407-susmann-adaptive-conformal.qmd",
  "markdown/myst-cyanobacteria/main.md",
];
/** Read, untimed, before those: a model that is loaded has also run. */
export const WARM_UP = ["latex/aastex-obliquity/ms.tex", "markdown/myst-roughpy/roughpy.md"];

export function pathOfPaper(paper: string): string {
  return join(papersFolder(), paper);
}

export function blocksOf(paper: string): readonly Block[] {
  return new PaperReader(diskFiles(), {}).read(fileUri(pathOfPaper(paper))).blocks;
}

export function proseOf(blocks: readonly Block[]): string {
  return blocks.map(({ text }) => text).join("\n\n");
}

/** The very windows that the product gives its encoder for these blocks. */
export function windowsFor(blocks: readonly Block[], encoder: TextEncoder): Int32Array[] {
  return passagesOf(blocks).flatMap(({ text }) => windowsOf(tokenize(text, encoder.tokenizer).ids, encoder));
}
