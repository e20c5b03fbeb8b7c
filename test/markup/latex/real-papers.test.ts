import { describe, expect, test } from "vitest";
import { LatexReader } from "../../../server/src/markup/latex/reader";
import { diskFiles } from "../../../server/src/runtime/disk-files";
import { hasData, realPapers, textsOf, typedFor } from "./project";

describe.skipIf(!hasData)("real papers", () => {
  const disk = diskFiles();
  const reader = new LatexReader(disk);
  const read = (name: string) => reader.read(realPapers().find((paper) => paper.name === name)!.root);

  test.each(realPapers())(
    "$name has an abstract, no markup in its prose, and one root for all its files",
    ({ root }) => {
      const paper = reader.read(root);
      expect(paper.blocks.some(({ role }) => role === "abstract")).toBe(true);
      expect(textsOf(paper).filter((text) => /[\\{}]|name@example/.test(text))).toEqual([]);
      expect(new Set(paper.files.map(({ uri }) => reader.rootOf(uri)))).toEqual(new Set([root]));
    },
  );

  test.each(realPapers().filter(({ name, keywords }) => keywords.length > 0 && !name.startsWith("scipy")))(
    "$name has its authors' keywords",
    ({ root, keywords }) => expect(reader.read(root).keywords).toEqual(keywords),
  );

  test.each(realPapers().filter(({ name }) => name !== "hott-book"))(
    "$name reads the same as Windows or a Mac saves it",
    ({ root }) => {
      const resave = (text?: string) =>
        text
          ?.replace(/\r?\n/g, "\r\n")
          .replace(/ (?=the )/g, "\u00A0")
          .normalize("NFD")
          .trimEnd();
      const resaved = new LatexReader({ ...disk, read: (file) => resave(disk.read(file)) }).read(root);
      expect(textsOf(resaved)).toEqual(textsOf(reader.read(root)));
    },
  );

  test("formulae behind macros and math in words are words", () => {
    expect(typedFor(read("neutron-multilayer-thesis"), "isotope-enriched ¹¹B₄C")).toBe("isotope-enriched \\BC");
    expect(typedFor(read("hott-book"), "n-type")).toBe("$n$-type");
  });

  test("the book's index and its index of symbols are read through its macros", () => {
    const book = read("hott-book");
    expect(book.index.map(({ levels }) => levels.join("!"))).toContain("univalence axiom");
    expect(textsOf(book)).toContain("_ judgmental equality, p. _");
  });
});
