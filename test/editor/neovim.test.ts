import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { LATEX, MARKDOWN } from "./examples";
import { installedCommand, NEOVIM } from "./install";
import { PATIENCE } from "./patience";

const home = mkdtempSync(join(tmpdir(), "inspect-neovim-"));
afterAll(() => rmSync(home, { recursive: true }));

beforeAll(() => {
  const [, setUp] = /```lua\n(.*?)```/s.exec(readFileSync("docs/other-editors.md", "utf8"));
  writeFileSync(join(home, "init.lua"), setUp);
  const command = `#!/bin/sh\nexec "${process.execPath}" "${installedCommand()}" "$@"\n`;
  writeFileSync(join(home, "inspect-keyphrases"), command, { mode: 0o755 });
});

function drive(file, text, term) {
  writeFileSync(join(home, file), text);
  const folders = Object.fromEntries(["CACHE", "CONFIG", "DATA", "STATE"].map((kind) => [`XDG_${kind}_HOME`, home]));
  const env = { ...process.env, ...folders, PATH: home + delimiter + process.env.PATH, PATIENCE: String(PATIENCE) };
  const script = join(import.meta.dirname, "neovim.lua");
  return JSON.parse(
    execFileSync(NEOVIM, ["--headless", "-u", "init.lua", "-l", script, file, term], {
      cwd: home,
      env,
      encoding: "utf8",
    }),
  );
}

describe.each([
  { file: "channels.tex", term: "ion channel", text: LATEX.replace("An ion channel opens", "An 🌳 ion channel opens") },
  { file: "trees.md", term: "urban heat island", text: MARKDOWN.replace("this urban heat", "this 🌳 urban heat") },
])("Neovim, set up as the manual says, in $file", ({ file, term, text }) => {
  let shown;
  beforeAll(() => void (shown = drive(file, text, term)));

  it("highlights a term, in the right columns after an emoji", () => {
    expect(shown.marked).toContain(term);
    expect(shown.marked.filter((mark) => !/^\w.*\w$/.test(mark))).toEqual([]);
    expect(shown.color).toBe(0xd0700e);
  });

  it("shows its topics in a hover", () => {
    expect(shown.hover).toMatch(new RegExp(`\\*\\*${term}\\*\\* · \\d+\\w\\w key term.*\\| \\d+% \\|`, "s"));
  });

  it("lists its uses", () => {
    const prose = text.replace(/^(?:\\keywords| {2}- ).*/gm, "");
    expect(shown.references).toEqual(prose.match(new RegExp(`${term}s?`, "gi")));
  });

  it("exports", () => {
    expect(shown.export).toMatch(new RegExp(`^\\d+,${term},`, "m"));
  });
});
