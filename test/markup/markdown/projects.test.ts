import { describe, expect, test } from "vitest";
import { PaperReader } from "../../../server/src/markup/reader";
import { filesOf, open, outline, textsOf, uri } from "../papers";

describe("includes", () => {
  test("Quarto resolves even a nested one from the document's folder, and a part finds its root", () => {
    const paper = open({
      "parts/_b.qmd": "Three.",
      "parts/_a.qmd": "Two.\n\n{{< include parts/_b.qmd >}}",
      "index.qmd": "One.\n\n{{< include parts/_a.qmd >}}\n\nFour.",
    });
    expect(paper.root).toBe(uri("index.qmd"));
    expect(textsOf(paper)).toEqual(["One.", "Two.", "Three.", "Four."]);
  });

  test("MyST resolves from the including file, with or without an extension, and else from the project's folder", () => {
    const paper = open({
      "doc/main.md": "```{include} parts/a\n```\n:::{include} shared/c.md\n:::\n```{include} code.py\n```",
      "doc/parts/a.md": "---\ntitle: Not read\n---\nOne.\n\n```{include} b.md\n```",
      "doc/parts/b.md": "Two.",
      "doc/b.md": "Wrong.",
      "doc/code.py": "wrong = 1",
      "shared/c.md": "Three.",
    });
    expect(textsOf(paper)).toEqual(["One.", "Two.", "Three."]);
  });

  test("knitr reads a chunk's children", () => {
    const paper = open({ "b.Rmd": "Two.", "a.Rmd": "One.", "main.Rmd": "```{r, child=c('a.Rmd', \"b.Rmd\")}\n```" });
    expect(textsOf(paper)).toEqual(["One.", "Two."]);
  });

  test("one that is commented out or quoted joins nothing", () => {
    const texts = { "_a.qmd": "Part.", "index.qmd": "<!-- {{< include _a.qmd >}} -->\n\n`{{< include _a.qmd >}}`" };
    expect(open(texts).root).toBe(uri("_a.qmd"));
  });

  test("a missing file, a cycle and a file outside the project are noted, and stop nothing", () => {
    const include = (path: string) => `\n\n{{< include ${path} >}}\n\n`;
    const reader = new PaperReader(
      filesOf({
        "a.qmd": `One.${include("gone.qmd")}${include("../secret.md")}${include("b.qmd")}Three.`,
        "b.qmd": `Two.${include("a.qmd")}`,
        "/secret.md": "Secret.",
      }),
    );
    const paper = reader.read(uri("a.qmd"));
    expect(textsOf(paper)).toEqual(["One.", "Two.", "Three."]);
    expect(paper.notes).toEqual([
      "a.qmd includes gone.qmd, which is left out: it was not found.",
      "a.qmd includes ../secret.md, which is left out: it lies outside the project's folder.",
      "a.qmd includes itself (a.qmd > b.qmd > a.qmd), and is read once.",
    ]);
  });
});

describe("projects", () => {
  const CHAPTERS = [
    "title: Owls",
    "abstract: Welcome.",
    "heading0: Wings",
    "heading1: Feathers",
    "heading0: Eyes",
    "body: Large.",
  ];
  const chapters = (extension: string) => ({
    [`part/eyes.${extension}`]: "---\ntitle: Eyes\n---\nLarge.",
    [`index.${extension}`]: "Welcome.",
    [`part/wings.${extension}`]: "# Wings\n\n## Feathers",
    [`notes.${extension}`]: "Not listed.",
  });

  test("a Quarto book", () => {
    const paper = open({
      ...chapters("qmd"),
      "_quarto.yml":
        "book:\n  title: Owls\n  chapters:\n    - index.qmd\n    - part: Anatomy\n      chapters: [part/wings.qmd]\n" +
        "  appendices:\n    - part/eyes.qmd\nkeywords: [birds]",
    });
    expect(outline(paper)).toEqual(CHAPTERS);
    expect([paper.root, paper.keywords, paper.notes]).toEqual([uri("index.qmd"), ["birds"], []]);
  });

  test("a MyST table of contents", () => {
    const paper = open({
      ...chapters("md"),
      "myst.yml":
        "project:\n  title: Owls\n  keywords: [birds]\n  toc:\n    - file: index.md\n    - title: Anatomy\n      children:\n" +
        "        - file: part/wings.md\n        - file: part/eyes\n        - file: run.ipynb",
    });
    expect(outline(paper)).toEqual(CHAPTERS);
    expect(paper.keywords).toEqual(["birds"]);
  });

  test("a Jupyter Book", () => {
    const toc = "root: index\nchapters:\n- file: part/wings\n- file: part/eyes";
    expect(outline(open({ ...chapters("md"), "_toc.yml": toc, "_config.yml": "title: Owls" }))).toEqual(CHAPTERS);
  });

  test("bookdown", () => {
    const texts = {
      "02-b.Rmd": "# Eyes",
      "01-a.Rmd": "# Wings",
      "index.Rmd": "---\ntitle: Owls\n---",
      "_bookdown.yml": "",
    };
    expect(outline(open(texts))).toEqual(["title: Owls", "heading0: Wings", "heading0: Eyes"]);
  });

  test("Manubot's numbered files, without its template of authors", () => {
    const paper = open({
      "content/02.body.md": "## Wings\n\nBroad.",
      "content/00.front-matter.md": "This manuscript was generated on {{manubot.date}}.",
      "content/01.abstract.md": "## Abstract {.page_break_before}\n\nThey fly.",
      "content/metadata.yaml": "---\ntitle: Owls\nkeywords:\n  - birds\nauthors:\n  - name: Ada Writer",
    });
    expect(outline(paper)).toEqual(["title: Owls", "abstract: They fly.", "heading2: Wings", "body: Broad."]);
    expect(paper.keywords).toEqual(["birds"]);
  });

  test("an article takes from myst.yml what its own front matter lacks", () => {
    const paper = open({
      "main.md": "---\ntitle: Owls\n---\nBody.",
      "myst.yml": "project:\n  title: Other\n  keywords: [birds]\n  parts:\n    abstract: abstract.md",
      "abstract.md": "They fly.",
    });
    expect(outline(paper)).toEqual(["title: Owls", "abstract: They fly.", "body: Body."]);
    expect(paper.keywords).toEqual(["birds"]);
  });

  test.each([
    ["a file that the book does not list", { "_quarto.yml": "book:\n  title: Owls\n  chapters: [2-b.md]" }],
    ["a page of a website", { "_quarto.yml": "title: Owls\nproject:\n  type: website\n  render: [1-a.md, 2-b.md]" }],
    ["a numbered note", {}],
  ])("%s is a paper of its own", (_, project) => {
    expect(textsOf(open({ "1-a.md": "One.", "2-b.md": "Two.", ...project }))).toEqual(["One."]);
  });
});

describe.each(["paper.md", "paper.txt"])("%s after an edit", (name) => {
  test("has the very same blocks before the edit, and the same prose after it", () => {
    const texts = { [name]: "First words.\n\nSecond words.\n\nThird words.\n\nFourth words." };
    const reader = new PaperReader(filesOf(texts));
    const before = reader.read(uri(name)).blocks;
    texts[name] = texts[name].replace("Third", "Other new");
    const after = reader.read(uri(name)).blocks;
    expect(after.map((block, i) => block === before[i])).toEqual([true, true, false, false]);
    expect(after[3].starts).toBe(before[3].starts);
    expect(after[3].offset).toBe(texts[name].indexOf("Fourth"));
  });
});
