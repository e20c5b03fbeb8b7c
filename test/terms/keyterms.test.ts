import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal } from "../../server/src/markup/refusal";
import { phraseKey } from "../../server/src/phrases/key";
import { faultOf, formatRule, parseKeyterms, type Rule, tidyPhrase } from "../../server/src/terms/keyterms";
import { readKeyterms } from "../../server/src/terms/keyterms-chain";
import { addRule, applyEdits, removePins } from "../../server/src/terms/keyterms-edit";

const rules = (text: string) => parseKeyterms(text).rules.map(({ rule }) => rule);
const pin = (phrase: string): Rule => ({ verb: "pin", phrase });
const ignore = (phrase: string): Rule => ({ verb: "ignore", phrase });

describe("reading", () => {
  test.each(["\n", "\r\n", "\r"])("each kind of line, ended by %j", (end) => {
    const lines = ["# ours", "", "  selective  functor # why", "! previous work", "conv net=CNN", "~spelling: X-ray"];
    expect(rules(lines.join(end))).toEqual([
      pin("selective functor"),
      ignore("previous work"),
      { verb: "merge", names: ["conv net", "CNN"] },
      { verb: "dismiss", kind: "spelling", phrase: "X-ray" },
    ]);
  });

  test("a # inside a phrase begins no comment", () => {
    expect(rules("C# compiler\n\\#P problem\nclass #P")).toEqual(["C# compiler", "#P problem", "class #P"].map(pin));
  });

  test.each([
    ["!", /phrase must follow/],
    ["a =", /each side/],
    ["!a = b", /not both/],
    ["~speling", /one of .*spelling/],
    ["=======", /merge conflict/],
    ["<<<<<<< HEAD", /merge conflict/],
    ["$n$-type", /as it prints/],
    ["---", /letter or a digit/],
    ["x".repeat(201), /at most 200/],
  ])("the bad line %j is placed, and the others apply", (line, message) => {
    const text = `first\n${line} # note\nlast`;
    const { problems } = parseKeyterms(text);
    expect(problems).toEqual([{ line: 2, start: 6, end: 6 + line.length, message: expect.stringMatching(message) }]);
    expect(rules(text)).toEqual([pin("first"), pin("last")]);
  });

  test("any phrase that may be written is read back as it was", () => {
    const phrase = fc
      .string({ unit: fc.constantFrom(..."ab é#!=~@\\:<|"), minLength: 1 })
      .map(tidyPhrase)
      .filter((text) => faultOf(text) === undefined);
    const rule = fc.oneof(
      phrase.map(pin),
      phrase.map(ignore),
      fc.tuple(phrase, phrase).map((names): Rule => ({ verb: "merge", names })),
      phrase.map((text): Rule => ({ verb: "dismiss", kind: "spelling", phrase: text })),
    );
    fc.assert(
      fc.property(rule, (written) => void expect(rules(formatRule(written))).toEqual([written])),
      { seed: 7, numRuns: 2000 },
    );
  });
});

describe("a chain of files", () => {
  const chain = (above: string, beside: string) => {
    const texts = new Map([
      ["file:///work/.keyterms", above],
      ["file:///work/paper/.keyterms", beside],
      ["file:///work/other/.keyterms", "unrelated"],
    ]);
    return readKeyterms("file:///work/paper/main.tex", { read: (file) => texts.get(file) });
  };

  test("the nearest has the last word, in any spelling", () => {
    const { pinned, ignored } = chain("Data Sets\n!heat flux\nlattice", "!dataset\nheat fluxes").rules;
    expect([...pinned]).toEqual(["lattice", "heat flux"].map(phraseKey));
    expect([...ignored]).toEqual([phraseKey("dataset")]);
  });

  test("merges that share a name make one term, and a pin covers all of it", () => {
    const { merged, pinned } = chain("convnet = CNN", "convolutional network = CNN\nconvnet").rules;
    expect([...merged.values()]).toEqual(Array(3).fill("convolutional network"));
    expect(pinned.size).toBe(3);
  });

  test("a bad line or an unreadable file is noted", () => {
    expect(chain("", "good\n!").notes).toEqual([expect.stringMatching(/paper.\.keyterms:2: A phrase must follow/)]);
    const read = (file: string) => {
      if (file === "file:///.keyterms") throw new Refusal(".keyterms is a binary file.");
      return "lattice";
    };
    const { notes, rules } = readKeyterms("file:///paper/main.tex", { read });
    expect([notes, [...rules.pinned]]).toEqual([[".keyterms is a binary file."], ["lattice"]]);
  });
});

describe("writing", () => {
  const added = (text: string, rule: Rule) => applyEdits(text, addRule(text, rule));

  test("a new rule goes last, with the file's own line end", () => {
    expect(added("", pin("lattice"))).toBe("lattice\n");
    expect(added("# ours\r\nzebra\r\n= bad", ignore("ant"))).toBe("# ours\r\nzebra\r\n= bad\r\n!ant\r\n");
  });

  test("a rule takes the place of its opposite, and keeps that line's comment", () => {
    expect(added("a\n  lattices  # ask\nb\n", ignore("lattice"))).toBe("a\n  !lattice  # ask\nb\n");
    expect(added("CNN = convnet\n", { verb: "merge", names: ["convnet", "CNN"] })).toBe("convnet = CNN\n");
  });

  test("a rule that is in force is not written twice", () => {
    expect(addRule("!lattice\nLattices\n", pin("lattice"))).toEqual([]);
    expect(addRule("~spelling: dataset\n", { verb: "dismiss", kind: "spelling", phrase: "data set" })).toEqual([]);
  });

  test("unpinning leaves every comment and every other line", () => {
    const text = "# ours\nlattice\n!noise\n Lattices # ask\nlattice = grid\nlattice";
    expect(applyEdits(text, removePins(text, new Set(["lattice"])))).toBe("# ours\n!noise\n# ask\nlattice = grid\n");
  });
});
