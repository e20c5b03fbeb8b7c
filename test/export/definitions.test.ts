import { expect, test } from "vitest";
import { introductionOf } from "../../server/src/export/definitions";
import { analyse, latex } from "./analyse";

async function introduction(body: string) {
  const { terms, paper } = await analyse({ "a.tex": latex(body) }, ["dwell time"]);
  const { sentence, defines } = introductionOf(terms[0], paper);
  return { sentence, defines };
}

test.each([
  "The dwell time is the time spent in one state.",
  "This span is called the dwell time.",
  "We call this span the dwell time of the channel.",
  "The dwell time $\\tau$ is defined as the mean span.",
  "We record the dwell time (DT) of each channel.",
])("%j is found after an earlier use", async (sentence) => {
  const body = `\\section{Dwell time}\nWe fit dwell times below. ${sentence} Long dwell times are rare.`;
  expect(await introduction(body)).toEqual({ sentence, defines: true });
});

test.each([
  "The dwell time is short.",
  "The mean of the dwell time is a constant.",
  "This is called the dwell time distribution.",
])("%j defines nothing, so the first use in running text stands", async (sentence) => {
  const body = `\\section{Dwell time}\nWe fit dwell times below. ${sentence}`;
  expect(await introduction(body)).toEqual({ sentence: "We fit dwell times below.", defines: false });
});

test("a quoted sentence loses its citations and markup, and keeps short math", async () => {
  const { sentence } = await introduction("A \\emph{dwell time}~\\cite{a} is a span of\n$n$ steps \\cite{b}.");
  expect(sentence).toBe("A dwell time is a span of $n$ steps.");
});

test("a very long sentence is cut around the term", async () => {
  const { sentence } = await introduction(`${"Once more ".repeat(99)}the dwell time ${"and more ".repeat(99)}ends.`);
  expect(sentence).toMatch(/^… .{150,210}dwell time.{150,210} …$/);
});
