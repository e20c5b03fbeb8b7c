import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import manifest from "../../package.json";
import {
  DEFAULT_SETTINGS,
  DEVICES,
  FREQUENCIES,
  HIGHLIGHT_STYLES,
  MOST_MARKED_TERMS,
  SCOPES,
  TOKEN_MODIFIERS,
  TOKEN_TYPE,
} from "../../server/src/lsp/protocol";

const { contributes } = manifest;
const settings = contributes.configuration.properties;

/** The rows of the table under a heading of a page, as cells without their code marks. */
function table(page, heading) {
  const section = readFileSync(`docs/${page}`, "utf8").split(`## ${heading}\n`)[1].split(/^#/m)[0];
  const rows = section.split(/\r?\n/).filter((line) => line.startsWith("|"));
  return rows.slice(2).map((row) =>
    row
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.replaceAll("`", "").trim()),
  );
}

describe("package.json", () => {
  it("declares the server's settings, with the server's defaults", () => {
    const declared = Object.entries(settings).map(([name, setting]) => [name.replace("inspect.", ""), setting.default]);
    expect(Object.fromEntries(declared)).toEqual(DEFAULT_SETTINGS);
  });

  it("offers the values that the server takes", () => {
    expect(settings["inspect.highlight.style"].enum).toEqual(HIGHLIGHT_STYLES);
    expect(settings["inspect.highlight.frequency"].enum).toEqual(FREQUENCIES);
    expect(settings["inspect.highlight.terms"].maximum).toBe(MOST_MARKED_TERMS);
    expect(settings["inspect.scope"].enum).toEqual(SCOPES);
    expect(settings["inspect.device"].enum).toEqual(DEVICES);
  });

  it("declares the server's semantic tokens", () => {
    expect(contributes.semanticTokenTypes.map(({ id }) => id)).toEqual([TOKEN_TYPE]);
    expect(contributes.semanticTokenModifiers.map(({ id }) => id)).toEqual(TOKEN_MODIFIERS);
  });

  it("names in its menus and links only commands that it declares", () => {
    const named = [...JSON.stringify(contributes).matchAll(/command(?:":"|:)(inspect\.\w+)/gi)].map(([, id]) => id);
    expect(new Set(named)).toEqual(new Set(contributes.commands.map(({ command }) => command)));
  });

  it("names only files that exist", () => {
    const files = JSON.stringify(manifest).match(/(?:media|syntaxes)\/[\w./-]+/g);
    expect(files.filter((file) => !existsSync(file))).toEqual([]);
  });
});

describe("the manual", () => {
  it("lists every setting with its default", () => {
    const expected = Object.entries(settings).map(([name, setting]) => [
      name,
      name === "inspect.exclude" ? "see below" : JSON.stringify(setting.default),
    ]);
    expect(table("settings.md", "Settings").map(([name, value]) => [name, value])).toEqual(expected);
  });

  it("lists each setting's values", () => {
    const meanings = new Map(table("settings.md", "Settings").map(([name, , meaning]) => [name, meaning]));
    for (const [name, setting] of Object.entries(settings)) {
      for (const value of setting.enum ?? []) expect(meanings.get(name)).toContain(value);
    }
  });

  it("lists the files that are left alone", () => {
    const [, json] = /```json\s+(\[.*?\])\s+```/s.exec(readFileSync("docs/settings.md", "utf8"));
    expect(JSON.parse(json)).toEqual(DEFAULT_SETTINGS.exclude);
  });

  it("lists every command by its title and id", () => {
    const listed = table("settings.md", "Commands").map(([title, id]) => [title, id]);
    expect(listed).toEqual(contributes.commands.map(({ title, command }) => [title, command]));
  });
});
