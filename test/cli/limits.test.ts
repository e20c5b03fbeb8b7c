import { expect, test } from "vitest";
import { folderWith, linesOf } from "./run";

const MANY = 100_000;
const SENTENCE = "The heat flux rises.\n\n";

/** The command runs under a heap of 1.5 GB. */
test("input past a limit is refused by the limit's name", () => {
  const nested = (open: string, close = "") => open.repeat(MANY) + "word" + close.repeat(MANY);
  const chain = Array.from({ length: 40 }, (_, i) => [`chain/${i}.qmd`, `{{< include ${i + 1}.qmd >}}`]);
  const refused = {
    "huge.md": ["words ".repeat(100e6 / 6), "10,000,000 characters"],
    "brackets.md": [nested("[", "]"), "200 levels of nesting"],
    "braces.md": [nested("{", "}"), "200 levels of nesting"],
    "quotes.md": [nested("> "), "200 levels of nesting"],
    "lists.md": [nested("- "), "200 levels of nesting"],
    "divs.qmd": [nested("::: a\n", "\n:::"), "200 levels of nesting"],
    "braces.tex": [nested("{", "}"), "200 levels of nesting"],
    "paragraphs.md": ["word\n\n".repeat(2 * MANY), "100,000 paragraphs"],
    "paragraphs.txt": ["word\n\n".repeat(2 * MANY), "100,000 paragraphs"],
    "chain/0.qmd": [chain[0][1], "30 levels of includes"],
  };
  const cases = Object.entries(refused);
  const { run } = folderWith(Object.fromEntries([...chain, ...cases.map(([name, [text]]) => [name, text])]));
  const { stdout, stderr, status } = run(`extract ${Object.keys(refused).join(" ")}`);

  expect([status, stdout]).toEqual([1, ""]);
  expect(linesOf(stderr)).toEqual(cases.map(([name, [, limit]]) => `${name} is past the limit of ${limit}.`));
});

test("a 500 KB word, and a paragraph that cannot be parsed, leave the rest to be read", () => {
  const word = `${SENTENCE}${"ab".repeat(250_000)}\n`;
  const stars = `${SENTENCE}${"*a ".repeat(3000)}${"a* ".repeat(3000)}\n`;
  const files = { "word.md": word, "word.txt": word, "word.tex": word, "stars.md": stars };
  const { stdout, status } = folderWith(files).run(`extract ${Object.keys(files).join(" ")} --format jsonl --top all`);

  expect(status).toBe(0);
  expect(linesOf(stdout).map((line) => [line.includes('"heat flux"'), line.includes("abab")])).toEqual(
    Object.keys(files).map(() => [true, false]),
  );
});
