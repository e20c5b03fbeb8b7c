import { describe, expect, test } from "vitest";
import { plainBlocks } from "../../server/src/markup/plain";
import { passagesOf } from "../../server/src/phrases/passages";

const passages = (text: string) => passagesOf(plainBlocks(text, "file:///a.txt"));
const sentences = Array.from(
  { length: 200 },
  (_, i) => `Run ${i} gave a heat flux of ${7 * i} units in the long channel.`,
);

describe("passages", () => {
  test("join a title to the paragraph after it", () => {
    expect(passages("Heat flux\n\nIt falls.").map(({ text }) => text)).toEqual(["Heat flux\nIt falls."]);
  });

  test("cut a long paragraph at sentences, and lose nothing", () => {
    const cut = passages(sentences.join(" "));
    expect(cut.map(({ text }) => text).join(" ")).toBe(sentences.join(" "));
    for (const { text, parts } of cut) {
      expect(text).toMatch(/^Run .{250,1300}\.$/);
      expect(parts.map(({ block, start, end }) => block.text.slice(start, end))).toEqual([text]);
    }
  });

  test("are mostly undisturbed by a new sentence", () => {
    const before = new Set(passages(sentences.join(" ")).map(({ text }) => text));
    const after = passages(sentences.toSpliced(20, 0, "This one is new.").join(" "));
    expect(after.filter(({ text }) => !before.has(text)).length).toBeLessThanOrEqual(2);
  });
});
