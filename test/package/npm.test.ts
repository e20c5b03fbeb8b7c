import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../../scripts/bundles";
import { outputOf, outsideFolder, PAPER, run } from "./installed";

const folder = outsideFolder();

const SOURCES = {
  "the packed tarball": () => {
    outputOf(ROOT, "npm", "pack", "--pack-destination", folder);
    return join(
      folder,
      readdirSync(folder).find((name) => name.endsWith(".tgz"))!,
    );
  },
  // npm clones the last commit, so uncommitted work is not in this one.
  "a git URL": () => `git+${pathToFileURL(ROOT).href}`,
};

describe.each(Object.entries(SOURCES))("npm install of %s", (name, source) => {
  const project = join(folder, name);
  const write = (file: string, text: string) => writeFileSync(join(project, file), text);
  beforeAll(() => {
    mkdirSync(project);
    write("package.json", "{}");
    outputOf(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source());
  });

  test("brings no other package, and only what runs", () => {
    const names = (...path: string[]) =>
      readdirSync(join(project, "node_modules", ...path)).filter((name) => !name.startsWith("."));
    expect(names()).toEqual(["inspect-keyphrases"]);
    expect(names("inspect-keyphrases").sort()).toEqual([
      "LICENSE",
      "README.md",
      "bin",
      "dist",
      "models",
      "package.json",
    ]);
    expect(names("inspect-keyphrases", "dist")).toContain("THIRD-PARTY-NOTICES.txt");
  });

  test("gives a command that extracts and tags", () => {
    const command = join(project, "node_modules", ".bin", "inspect-keyphrases");
    expect(outputOf(project, command, "extract", PAPER)).toContain("dwell time");
    expect(outputOf(project, command, "tag", PAPER)).toContain('"type":"Material"');
  });

  test.each([
    ["use.mjs", 'import { extract } from "inspect-keyphrases";'],
    ["use.cjs", 'const { extract } = require("inspect-keyphrases");'],
  ])("gives a library for %s", (file, importing) => {
    write(file, `${importing} extract(process.argv[2]).then(({ terms }) => console.log(JSON.stringify(terms)));`);
    const terms = JSON.parse(outputOf(project, process.execPath, file, PAPER));
    expect(terms).toContainEqual(expect.objectContaining({ text: "dwell time" }));
  });

  test("gives types that accept a right use and reject a wrong one", () => {
    const use = (type: string) =>
      `import { extract } from "inspect-keyphrases"; export const text: ${type} = (await extract("a.md")).terms[0].text;`;
    write("right.mts", use("string"));
    write("wrong.mts", use("number"));
    const tsc = join(ROOT, "node_modules", "typescript", "bin", "tsc");
    const { stdout } = run(
      project,
      process.execPath,
      tsc,
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "right.mts",
      "wrong.mts",
    );
    expect(stdout.trim().split("\n")).toEqual([
      expect.stringMatching(/^wrong\.mts.*'string' is not assignable to type 'number'/),
    ]);
  });
});
