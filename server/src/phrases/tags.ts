import model from "wink-eng-lite-web-model";
import winkNLP, { type WinkMethods } from "wink-nlp";
import type { Word } from "./words";

// One instance for the process: each further one made from the same model is slower, and the 21st throws.
let tagger: WinkMethods | undefined;

/** The tagger's patterns take quadratic time on a very long run without spaces, which is no English word anyway. */
const OVERLONG = /\S{80,}/g;

/** The Universal Dependencies tag of each word. */
export function partsOfSpeech(text: string, words: readonly Word[]): string[] {
  tagger ??= winkNLP(model, ["pos"]);
  const readable = text.replace(OVERLONG, (run) => " ".repeat(run.length));
  const tokens = tagger.readDoc(readable).tokens();
  const tags = tokens.out(tagger.its.pos);
  const found = new Array<string>(words.length).fill("SYM");
  let at = 0;
  let next = 0;
  // The tagger's own offsets are often wrong, so its tokens are looked up in turn.
  tokens.out().forEach((token, i) => {
    const start = readable.indexOf(token, at);
    if (start < 0) return;
    at = start + token.length;
    for (; next < words.length && words[next].start < at; next++) if (words[next].end > start) found[next] = tags[i];
  });
  return found;
}
