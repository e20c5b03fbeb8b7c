import { expect, test } from "vitest";
import { readSlots, type Slot } from "../../server/src/analysis/reading-order";
import { RememberingModel } from "../../server/src/analysis/remembering-model";
import { plainBlocks } from "../../server/src/markup/plain";
import { Refusal } from "../../server/src/markup/refusal";
import type { Model } from "../../server/src/model/model";
import { EMPTY_READING } from "../../server/src/model/reading";

const FILE = "file:///paper.txt";

/** A model whose reading of a passage is its text, and that throws `failure` on one that holds "poison". */
function recordingModel(failure = new Error("cannot read poison")) {
  const [asked, log]: string[][] = [[], []];
  const model = {
    async read(passages) {
      asked.push(...passages.map(({ text }) => text));
      if (passages.some(({ text }) => text.includes("poison"))) throw failure;
      return passages.map(({ text }) => ({ ...EMPTY_READING, keys: [text] }));
    },
  } as Model;
  return { asked, log, model: new RememberingModel(model, (line) => log.push(line)) };
}

function slotsOf(text: string): Slot[] {
  return plainBlocks(text, FILE).map((block) => ({
    passage: { text: block.text, parts: [{ block, at: 0, start: 0, end: block.text.length }] },
    text: { text: block.text, pins: [] },
  }));
}

test("the edited passage is read first, then the title and abstract, then what is on screen, then the rest", async () => {
  const text = "Title\n\nAbstract: summary.\n\nrest.\n\nshown.\n\nedited.\n\nlast.";
  const placeOf = (word: string) => ({ file: FILE, start: text.indexOf(word), end: text.indexOf(word) + 1 });
  const { asked, model } = recordingModel();
  await readSlots(slotsOf(text), model, {
    attention: () => ({ edited: placeOf("edited"), visible: [placeOf("shown")] }),
  });
  expect(asked).toEqual(["edited.", "Title", "summary.", "shown.", "rest.", "last."]);
});

test("a passage is read once, also when two ask for it at the same time", async () => {
  const { asked, model } = recordingModel();
  await Promise.all([readSlots(slotsOf("one.\n\ntwo."), model, {}), readSlots(slotsOf("two.\n\nthree."), model, {})]);
  await readSlots(slotsOf("one.\n\ntwo, edited.\n\nthree."), model, {});
  expect(asked).toEqual(["one.", "two.", "three.", "two, edited."]);
});

test("stale work is dropped", async () => {
  const { asked, model } = recordingModel();
  const stale = new AbortController();
  const slots = slotsOf(Array.from({ length: 100 }, (_, i) => `passage ${i}.`).join("\n\n"));
  await expect(readSlots(slots, model, { signal: stale.signal, onProgress: () => stale.abort() })).rejects.toThrow();
  expect(asked.length).toBeLessThan(10);
});

test("a passage that fails spares the others, and the log does not quote it", async () => {
  const { log, model } = recordingModel();
  const slots = slotsOf("one.\n\npoison.\n\nthree.");
  await readSlots(slots, model, {});
  expect(slots.map(({ reading }) => reading?.keys)).toEqual([["one."], [], ["three."]]);
  expect(log).toEqual(["A passage of 7 characters could not be read, and yields no terms."]);
});

test("a refusal is about the whole model, and is not remembered as a reading", async () => {
  const { model } = recordingModel(new Refusal("The model is damaged."));
  await expect(readSlots(slotsOf("poison."), model, {})).rejects.toThrow("The model is damaged.");
  expect(model.known({ text: "poison.", pins: [] })).toBeUndefined();
});
