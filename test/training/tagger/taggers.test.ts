import { expect, test } from "vitest";
import { encodeTexts } from "../../../server/src/model/encoded-text";
import { identityFeatures } from "../../../server/src/model/tagger/features";
import { packTagger, parseTagger, tagText } from "../../../server/src/model/tagger/tagger";
import { openEncoder } from "../../../server/src/runtime/encoder-folder";
import { openProduct } from "../../../server/src/runtime/onnx-product";
import { SHIPPED_ENCODER } from "../../../server/src/runtime/paths";
import { f1 } from "../../../server/src/training/evaluation/scores";
import { codeFeatures } from "../../../server/src/training/tagger/code-features";
import { fitTagger, FITTING } from "../../../server/src/training/tagger/fit-tagger";
import { labelledPassages } from "../../../server/src/training/tagger/labelled-passages";
import { fitPublishedTagger } from "../../../server/src/training/tagger/published-tagger";
import { scoreSubtasks, scoreTagger } from "../../../server/src/training/tagger/subtasks";

const [encoder, product] = [await openEncoder(SHIPPED_ENCODER, 1), await openProduct()];

function documentOf(material: string, process: string) {
  const text = `Methods\n\nWe treat  ${material} by\n${process} today.`;
  const spanOf = (phrase: string, type: string) => ({
    start: text.indexOf(phrase),
    end: text.indexOf(phrase) + phrase.length,
    type,
  });
  return { text, spans: [spanOf(material, "Material"), spanOf(process, "Process")] };
}

const TRAINING = ["zinc", "iron oxide", "pure copper wire", "tin", "molten glass"].flatMap((material) =>
  ["annealing", "laser welding", "etching", "slow cooling"].map((process) => documentOf(material, process)),
);
const PASSAGES = TRAINING.flatMap(labelledPassages);
const UNSEEN = [documentOf("nickel", "polishing")];

test("a labelled span is counted in words, unless it cuts one", () => {
  const { text, spans } = documentOf("iron oxide", "etching");
  const [passage] = labelledPassages({ text, spans: [...spans, { start: 0, end: 4, type: "Task" }] });
  expect(passage.spans).toEqual([
    { start: 3, end: 5, type: "Material" },
    { start: 6, end: 7, type: "Process" },
  ]);
});

test("subtask A counts ends once, and B counts them with their type", () => {
  const span = (start: number, type: string) => ({ start, end: start + 2, type });
  const gold = [span(0, "Task"), span(0, "Process"), span(3, "Material"), span(6, "Material")];
  const { A, B, Material } = scoreSubtasks(
    [{ text: "", spans: gold }],
    [[span(0, "Task"), span(3, "Task"), span(9, "Material")]],
  );
  expect(A).toEqual({ right: 2, predicted: 3, gold: 3 });
  expect(B).toEqual({ right: 1, predicted: 3, gold: 4 });
  expect(Material).toEqual({ right: 0, predicted: 1, gold: 2 });
});

test("the published tagger finds unseen words by their neighbours", () => {
  const tag = fitPublishedTagger(PASSAGES, identityFeatures);
  expect(labelledPassages(UNSEEN[0]).flatMap((passage) => tag(passage))).toEqual(UNSEEN[0].spans);
});

test("words of like meaning share more of their sparse codes", async () => {
  const known = "zinc iron copper tin steel walking running jumping swimming red green blue".split(" ");
  const featuresOf = await codeFeatures({ known, others: ["Nickel"] }, { encoder, product });
  const shared = (word: string) => featuresOf(word).filter((feature) => featuresOf("nickel").includes(feature)).length;
  expect(shared("copper")).toBeGreaterThan(shared("running"));
});

test("the network learns the spans, survives its file, and is the same for the same seed", async () => {
  const texts = PASSAGES.map(({ text }) => text);
  const examples = (await encodeTexts(texts, encoder)).map((encoded, i) => ({ encoded, spans: PASSAGES[i].spans }));
  const fit = async () =>
    packTagger(
      await fitTagger(examples, new Map([["zinc", "01"]]), product, () => undefined, {
        ...FITTING,
        hidden: 32,
        epochs: 12,
        leastPassages: 10,
      }),
    );
  const bytes = await fit();
  expect(Buffer.compare(await fit(), bytes)).toBe(0);

  const tagger = parseTagger(bytes);
  const tag = async (texts: readonly string[]) =>
    Promise.all((await encodeTexts(texts, encoder)).map((encoded) => tagText(tagger, encoded, product)));
  expect(f1((await scoreTagger(UNSEEN, { tag })).B)).toBe(1);
  expect(await tag(["", "\uFFFC"])).toEqual([[], []]);
  expect(() => parseTagger(bytes.subarray(0, -8))).toThrow();
});
