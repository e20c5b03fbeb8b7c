import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sourceSpan, type Span } from "../../server/src/markup/block";
import { findCandidates } from "../../server/src/phrases/candidates";
import { read } from "./papers";

interface Case {
  name: string;
  language: "latex" | "markdown";
  source: string;
  prose: string[];
  never: string[];
}

const FILE = join(process.env.INSPECT_DATA ?? "", "..", "cases", "prose.jsonl");
const hasCases = process.env.INSPECT_DATA !== undefined && existsSync(FILE);
const cases: Case[] = hasCases
  ? readFileSync(FILE, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
  : [];

function placesOf(piece: string, source: string): Span[] {
  const places = [];
  for (let start = source.indexOf(piece); start >= 0; start = source.indexOf(piece, start + 1)) {
    places.push({ start, end: start + piece.length });
  }
  return places;
}

describe.skipIf(!hasCases)("small inputs that writing tools get wrong", () => {
  test("all of them are read", () => expect(cases.length).toBeGreaterThanOrEqual(48));

  test.each(cases)("$name", ({ language, source, prose, never }) => {
    const candidates = read(source, language === "latex" ? "case.tex" : "case.md").blocks.flatMap((block) =>
      findCandidates(block.text).map((candidate) => sourceSpan(block, candidate)),
    );
    const typed = candidates.map(({ start, end }) => source.slice(start, end));
    const isTouched = ({ start, end }: Span) =>
      candidates.some((one) => (one.start >= start && one.start < end) || (one.end > start && one.end <= end));

    expect(prose.filter((piece) => !typed.includes(piece))).toEqual([]);
    expect(never.filter((piece) => placesOf(piece, source).some(isTouched))).toEqual([]);
  });
});
