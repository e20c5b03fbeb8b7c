import { posix } from "node:path";
import type { Location } from "vscode-languageserver";
import { URI } from "vscode-uri";
import { z } from "zod";
import type { Analysis } from "../../analysis/analysis";
import { Lines } from "../../analysis/lines";
import { FORMATS, render } from "../../export/formats";
import { keywordsEdit } from "../../export/keywords";
import type { ExportOptions } from "../../export/options";
import { mapPage } from "../../export/page/page";
import { fileText } from "../../export/source";
import { KEYWORD_COUNT, variedTerms } from "../../export/varied";
import type { Paper } from "../../markup/paper";
import { Refusal } from "../../markup/refusal";
import { nameOf } from "../../markup/uris";
import { tidyPhrase } from "../../terms/keyterms";
import { DOCUMENT, type FeatureContext, TARGET } from "../context";
import type { KeywordChoice } from "../protocol";
import { applyInEditor } from "./workspace-edit";

const EXPORT = TARGET.extend({
  format: z.string().optional(),
  top: z.union([z.int().min(1), z.literal("all")]).optional(),
});
const KEYWORDS = DOCUMENT.extend({ keywords: z.array(z.string()).optional() });

export function registerExports(context: FeatureContext): void {
  context.onCommand("export", EXPORT, async ({ format: name = "text", top, ...target }, token) => {
    const format = FORMATS.find((known) => known === name);
    if (!format) throw new Refusal(`The format must be one of ${FORMATS.join(", ")}.`);
    const analysis = await context.analyze(target, token);
    return render(format, analysis, { ...namedFrom(analysis.paper), top: top === "all" ? Infinity : top });
  });
  context.onCommand("conceptMap", TARGET, async (target, token) => {
    const analysis = await context.analyze(target, token);
    return mapPage(analysis, { ...namedFrom(analysis.paper), clientUri: context.clientUri });
  });
  context.onCommand("suggestKeywords", DOCUMENT, async ({ uri }, token) =>
    keywordChoices(await context.analyze({ uri, scope: "work" }, token)),
  );
  context.onCommand("setKeywords", KEYWORDS, async ({ uri, keywords }, token) => {
    const analysis = await context.analyze({ uri, scope: "work" }, token);
    return setKeywords(context, context.paperOf(uri) ?? analysis.paper, keywords ?? defaultKeywords(analysis));
  });
}

/** An export may be passed on, so it names files from the paper's folder and tells nothing of the writer's disk. */
function namedFrom({ root }: Paper): ExportOptions {
  const folder = posix.dirname(URI.parse(root).path);
  return { fileName: (uri) => posix.relative(folder, URI.parse(uri).path) };
}

function keywordChoices({ paper, terms }: Analysis): KeywordChoice[] {
  return [
    ...paper.keywords.map((text) => ({ text, present: true })),
    ...variedTerms(terms, KEYWORD_COUNT, paper.keywords).map(({ text }) => ({ text, present: false })),
  ];
}

/** For an editor with no pick list: all of the author's own, filled up with the best suggestions. */
function defaultKeywords(analysis: Analysis): string[] {
  const count = Math.max(KEYWORD_COUNT, analysis.paper.keywords.length);
  return keywordChoices(analysis)
    .slice(0, count)
    .map(({ text }) => text);
}

async function setKeywords(context: FeatureContext, paper: Paper, given: readonly string[]): Promise<Location> {
  const keywords = [...new Set(given.map(tidyPhrase))].filter((keyword) => keyword !== "");
  if (keywords.length === 0) throw new Refusal(`There are no keywords to put in ${nameOf(paper.root)}.`);
  const edit = keywordsEdit(paper, keywords);
  const lines = new Lines(fileText(paper, edit.file).slice(0, edit.start) + edit.text);
  await applyInEditor(context, "Update keywords", [edit]);
  const range = { start: lines.positionAt(edit.start), end: lines.positionAt(edit.start + edit.text.length) };
  return { uri: context.clientUri(edit.file), range };
}
