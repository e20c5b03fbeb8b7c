import { readFileSync } from "node:fs";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";
import { expect, test } from "vitest";
import manifest from "../../package.json";

const [{ path, scopeName }] = manifest.contributes.grammars;
await oniguruma.loadWASM(readFileSync("node_modules/vscode-oniguruma/release/onig.wasm"));
const grammar = await new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => textmate.parseRawGrammar(readFileSync(path, "utf8"), path),
}).loadGrammar(scopeName);

test.each([
  ["  # a = b", [["  # a = b", "comment"]]],
  ["C# compiler", []],
  ["lattice # why", [["# why", "comment"]]],
  ["convnet = CNN", [["=", "keyword"]]],
  ["a \\= b", [["\\=", "constant"]]],
  ["=======", [["=======", "invalid"]]],
  [
    "!prior work # why",
    [
      ["!", "keyword"],
      ["prior work ", "markup"],
      ["# why", "comment"],
    ],
  ],
  [
    "~spelling: X-ray",
    [
      ["~", "keyword"],
      ["spelling", "entity"],
    ],
  ],
])("VS Code's own tokenizer colours %j, and nothing runs on to the next line", (line, expected) => {
  const { tokens, ruleStack } = grammar!.tokenizeLine(line, textmate.INITIAL);
  const coloured = tokens
    .filter(({ scopes }) => scopes.length > 1)
    .map(({ startIndex, endIndex, scopes }) => [line.slice(startIndex, endIndex), scopes.at(-1)!.split(".")[0]]);
  expect(coloured).toEqual(expected);
  expect(ruleStack.depth).toBe(1);
});
