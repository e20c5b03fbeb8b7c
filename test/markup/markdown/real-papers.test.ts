import { describe, expect, test } from "vitest";
import type { Files } from "../../../server/src/markup/paper";
import { PaperReader } from "../../../server/src/markup/reader";
import { diskFiles } from "../../../server/src/runtime/disk-files";
import { hasData, realPapers, textsOf } from "../papers";

describe.skipIf(!hasData)("real papers", () => {
  const disk = diskFiles();
  const read = (file: string, files: Files = disk) => {
    const reader = new PaperReader(files);
    return reader.read(reader.rootOf(file));
  };

  test.each(realPapers("markdown"))("$name has an abstract, its keywords, and no markup in its prose", (listed) => {
    const paper = read(listed.root);
    expect(paper.blocks.some(({ role }) => role === "abstract")).toBe(true);
    expect(textsOf(paper).filter((text) => /[\\{}@]|https?:|:::|\]\(|<\/?[a-z]|\*\*/.test(text))).toEqual([]);
    // The metadata files of the others are not in the data.
    if (!/^(?:myst|manubot)/.test(listed.name)) expect(paper.keywords).toEqual(listed.keywords);
  });

  test.each(realPapers("markdown"))("$name reads the same as Windows or a Mac saves it", ({ root }) => {
    const resave = (text: string) =>
      `\uFEFF${text
        .replace(/\r?\n/g, "\r\n")
        .replace(/ (?=the )/gi, "\u00A0")
        .normalize("NFD")
        .trimEnd()}`;
    const resaved = read(root, { ...disk, read: (file) => disk.read(file)?.replace(/[^]+/, resave) });
    expect(textsOf(resaved)).toEqual(textsOf(read(root)));
  });
});
