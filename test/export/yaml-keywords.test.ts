import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { keywordsEdit, keywordsLine } from "../../server/src/export/keywords";
import { PaperReader } from "../../server/src/markup/reader";
import { diskFiles } from "../../server/src/runtime/disk-files";
import { hasData, open, read, realPapers, textsOf, uri } from "../markup/papers";

const AWKWARD = [
  "95% interval",
  "R&D",
  "a_b #1",
  `the "true", or 'best', fit`,
  "<b>",
  "=SUM(A1)",
  "no",
  "1984",
  "a: [b]",
];

const applied = (source: string, { start, end, text }: ReturnType<typeof keywordsEdit>) =>
  source.slice(0, start) + text + source.slice(end);

const updated = (source: string, keywords = ["new", "old"], name?: string) =>
  applied(source, keywordsEdit(read(source, name), keywords));

const front = (yaml: string) => `---\ntitle: Owls\n${yaml}\ndate: May # kept\n---\nBody.\n`;

describe("in YAML", () => {
  const STYLES = [
    ["tags:\n- 'old' # why\n# aside\n- gone\n- too", "tags:\n- new\n# aside\n- 'old' # why"],
    ["keywords:\n    - old", "keywords:\n    - new\n    - old"],
    ['keywords: [ "old" ] # why', 'keywords: [ new, "old" ] # why'],
    ["keywords: [a,\n  old]", "keywords: [new,\n  old]"],
    ["keywords: []", "keywords: [new, old]"],
    ["keywords:", "keywords:\n  - new\n  - old"],
    ["Keywords: old; gone", "Keywords: new; old"],
    ['keywords: "old, gone"', 'keywords: "new, old"'],
    ["keywords: |\n  old, gone", "keywords: |\n  new, old"],
    ["abstract: |\n  They fly.\n\n# next", "abstract: |\n  They fly.\nkeywords:\n  - new\n  - old\n\n# next"],
  ];

  test.each(STYLES)("%j keeps its style, and the rest is untouched", (before, after) => {
    expect(updated(front(before))).toBe(front(after));
    expect(updated(front(before).replaceAll("\n", "\r\n"))).toBe(front(after).replaceAll("\n", "\r\n"));
  });

  test.each(STYLES)("%j takes any text as text", (before) => {
    expect(read(updated(front(before), AWKWARD)).keywords).toEqual(AWKWARD);
    const [value] = Object.values(parse(keywordsLine(read(front(before)), AWKWARD), { version: "1.1" }));
    expect(typeof value === "string" ? value.trim().split("; ") : value).toEqual(AWKWARD);
  });

  test("JOSS gets tags", () => {
    const affiliations = "affiliations:\n - name: A\n   index: 1";
    expect(updated(front(affiliations))).toBe(front(`tags:\n  - new\n  - old\n${affiliations}`));
  });

  test("a paper with no front matter gets one", () => {
    expect(updated("# Owls\n")).toBe("---\nkeywords:\n  - new\n  - old\n---\n\n# Owls\n");
  });

  test("the last keyword can be removed", () => {
    expect(updated(front("tags:\n  - old"), [])).toBe(front("tags: []"));
  });

  test("YAML with an error that would swallow them is refused", () => {
    expect(() => updated("---\ntitle: 'Owls\n---\n")).toThrow("The YAML of paper.md has an error");
  });

  test.each([
    ["myst.yml", "project:\n  keywords: [old]\n", "project:\n  keywords: [new, old]\n"],
    [
      "myst.yml",
      "project:\n  title: Owls\nsite: {}\n",
      "project:\n  title: Owls\n  keywords:\n    - new\n    - old\nsite: {}\n",
    ],
    ["metadata.yaml", "---\ntitle: Owls\nkeywords:\n  - old", "---\ntitle: Owls\nkeywords:\n  - new\n  - old"],
    [
      "_quarto.yml",
      "book:\n  title: Owls\n  chapters: [1.md]\n",
      "book:\n  title: Owls\n  chapters: [1.md]\nkeywords:\n  - new\n  - old\n",
    ],
  ])("%s is where a project's keywords go", (name, before, after) => {
    const edit = keywordsEdit(open({ "1.md": "Body.", [name]: before }), ["new", "old"]);
    expect([edit.file, applied(before, edit)]).toEqual([uri(name), after]);
  });
});

describe("in the text", () => {
  test("a line that is there keeps its label and its separator", () => {
    expect(updated("Body.\n\n**Keywords:** old; gone.\n", ["a*b", "old"])).toBe("Body.\n\n**Keywords:** a\\*b; old.\n");
  });

  test("plain text gets a line under its abstract", () => {
    expect(updated("Owls\n\nThey fly.\n\nMore.", undefined, "a.txt")).toBe(
      "Owls\n\nThey fly.\n\nKeywords: new, old\n\nMore.",
    );
  });
});

describe.skipIf(!hasData)("real papers", () => {
  const disk = diskFiles();

  test.each(realPapers("markdown"))("$name gets the keywords, and nothing else changes", ({ root }) => {
    const reader = new PaperReader(disk);
    const paper = reader.read(reader.rootOf(root));
    const keywords = [...paper.keywords.slice(1), "heat flux", "R&D"];
    const edit = keywordsEdit(paper, keywords);
    const [before, after] = [disk.read(edit.file)!, applied(disk.read(edit.file)!, edit)];
    const edited = new PaperReader({ ...disk, read: (file) => (file === edit.file ? after : disk.read(file)) }).read(
      paper.root,
    );
    expect(edited.keywords).toEqual(keywords);
    expect(textsOf(edited)).toEqual(textsOf(paper));
    if (paper.keywords.length > 0) expect(applied(before, keywordsEdit(paper, paper.keywords))).toBe(before);
    const rest = (text: string) => ({ ...parse(/^---\n([^]*?)\n---/.exec(text)?.[1] ?? ""), keywords: 0, tags: 0 });
    if (!paper.keywordsLine) expect(rest(after)).toEqual(rest(before));
  });
});
