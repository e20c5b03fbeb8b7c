import { MessageType, ShowMessageRequest } from "vscode-languageserver";
import { URI } from "vscode-uri";
import { z } from "zod";
import { likeTerms } from "../../export/varied";
import type { Paper } from "../../markup/paper";
import { Refusal } from "../../markup/refusal";
import { nameOf } from "../../markup/uris";
import { phraseKey } from "../../phrases/key";
import { acronymDefinitions } from "../../terms/acronyms";
import { faultOf, parseKeyterms, type Rule, tidyPhrase } from "../../terms/keyterms";
import { type KeytermsChain, keytermsPlaces, readKeyterms } from "../../terms/keyterms-chain";
import { addRule, removePins } from "../../terms/keyterms-edit";
import { DOCUMENT, type FeatureContext } from "../context";
import { changeKeyterms } from "./keyterms-file";

const TERM = DOCUMENT.extend({ term: z.string() });
const MERGE_CHOICES = 4;

export function registerRuleCommands(context: FeatureContext): void {
  context.onCommand("pin", TERM, ({ uri, term }) => write(context, uri, { verb: "pin", phrase: checked(term) }));
  context.onCommand("ignore", TERM, ({ uri, term }) => write(context, uri, { verb: "ignore", phrase: checked(term) }));
  context.onCommand("unpin", TERM, ({ uri, term }) => unpin(context, uri, checked(term)));
  context.onCommand("merge", TERM.extend({ into: z.string().optional() }), async ({ uri, term, into }) => {
    const name = into ?? (await askForName(context, uri, checked(term)));
    return name === undefined ? null : write(context, uri, { verb: "merge", names: [checked(name), checked(term)] });
  });
  context.onCommand("dismissHint", DOCUMENT.extend({ hint: z.string() }), ({ uri, hint }) =>
    write(context, uri, dismissal(hint)),
  );
}

function checked(phrase: string): string {
  const fault = faultOf(tidyPhrase(phrase));
  if (fault) throw new Refusal(fault);
  return tidyPhrase(phrase);
}

/** A hint is named as its line in `.keyterms` names it, with or without the ~. */
function dismissal(hint: string): Rule {
  const { rules, problems } = parseKeyterms(tidyPhrase(hint).replace(/^~?/, "~"));
  if (problems.length > 0) throw new Refusal(problems[0].message);
  return rules[0].rule;
}

function paperAt(context: FeatureContext, uri: string): Paper {
  const paper = context.paperOf(uri);
  if (!paper) throw new Refusal(`${nameOf(uri)} is not open as a paper.`);
  return paper;
}

/** To the nearest file, as that has the last word. One outside the project governs others too, and is left alone. */
async function write(context: FeatureContext, uri: string, rule: Rule): Promise<null> {
  const { root } = paperAt(context, uri);
  const places = keytermsPlaces(root);
  if (places.length === 0) throw new Refusal("Save the paper first: its .keyterms file goes beside it.");
  const nearest = places.findLast((place) => context.files.read(place) !== undefined);
  const file = nearest && isInProject(context, root, nearest) ? nearest : places[places.length - 1];
  await changeKeyterms(context, file, (text) => addRule(text, rule));
  return null;
}

async function unpin(context: FeatureContext, uri: string, term: string): Promise<null> {
  const paper = paperAt(context, uri);
  const chain = readKeyterms(paper.root, context.files);
  const keys = keysOfVariants(term, paper, chain);
  const pinning = chain.files.filter(({ text }) => removePins(text, keys).length > 0).map((file) => file.uri);
  const outside = pinning.find((file) => !isInProject(context, paper.root, file));
  if (outside) throw new Refusal(`That term is pinned outside this project, in ${URI.parse(outside).fsPath}.`);
  for (const file of pinning) await changeKeyterms(context, file, (text) => removePins(text, keys));
  return null;
}

/** A term may have been pinned by its acronym, or by a name that is merged into it. */
function keysOfVariants(term: string, paper: Paper, { rules }: KeytermsChain): Set<string> {
  const keys = new Set([phraseKey(term)]);
  for (const [key, name] of rules.merged) if (phraseKey(name) === phraseKey(term)) keys.add(key);
  for (const { short, long } of [...paper.acronyms, ...acronymDefinitions(paper.blocks)]) {
    const forms = [phraseKey(short), phraseKey(long)];
    if (forms.some((form) => keys.has(form))) forms.forEach((form) => keys.add(form));
  }
  return keys;
}

function isInProject({ files }: FeatureContext, root: string, file: string): boolean {
  return files.isInside(file, files.projectFolder(root));
}

/** The protocol's only way to offer a choice is a message with buttons, so only the likeliest few are offered. */
async function askForName(context: FeatureContext, uri: string, term: string): Promise<string | undefined> {
  const { terms } = await context.analyze({ uri, scope: "work" });
  const choice = await context.connection.sendRequest(ShowMessageRequest.type, {
    type: MessageType.Info,
    message: `Merge "${term}" into which term?`,
    actions: likeTerms(terms, term, MERGE_CHOICES).map(({ text }) => ({ title: text })),
  });
  return choice?.title;
}
