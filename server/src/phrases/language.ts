import type { Span } from "../markup/block";
import { FUNCTION_WORDS, wordSet } from "./function-words";
import { sentenceStarts } from "./sentences";

/** Common words of other languages in Latin script that English papers do not use in lower case. */
const FOREIGN_WORDS = wordSet(`
  der die das und ist nicht ein eine einer eines einem einen mit für auf dem den des wird werden sind wir sich auch zu zur
  zum im bei durch nach aus von über dass oder diese dieser le les la une est dans pour sur avec nous que qui du au aux ces
  cette sont pas ce de un en el los las del una por para con se es como más entre sobre este esta y da dos em uma não ao foi
  são os il di della delle dei degli che gli nel nella sono è alla questo het een van zijn voor op wordt worden deze dat
  niet och att som är för av på det till ett har og er af til ikke się jest nie na że oraz przez dla je jsou pro ja että
  ovat ve bir bu ile için yang dan untuk dengan ini dari și în cu este és az egy hogy của và các là được`);

/** English has these too, so they tell nothing. */
const SHARED_WORDS = wordSet("a al am an as do et in is me no on per so to was we also will via");

/** An English sentence this long nearly always has a function word, so less evidence against it will do. */
const LONG_SENTENCE = 14;

/** The sentences of a passage that are not English. One too short to tell goes with most of the passage. */
export function foreignSentences(text: string): Span[] {
  const starts = [0, ...sentenceStarts(text)];
  const sentences = starts.map((start, i) => {
    const end = starts[i + 1] ?? text.length;
    return { start, end, foreignness: foreignness(text.slice(start, end)) };
  });
  const balance = sentences.reduce((sum, { start, end, foreignness }) => sum + foreignness * (end - start), 0);
  return sentences.filter(({ foreignness }) => (foreignness || balance) > 0);
}

/** 1 for another language, -1 for English, 0 for no telling. */
function foreignness(sentence: string): number {
  const letters = sentence.match(/\p{L}/gu)?.length ?? 0;
  const otherScripts = sentence.match(/[^\P{L}\p{Script=Latin}\p{Script=Common}]/gu)?.length ?? 0;
  if (letters > 3 && otherScripts > letters / 2) return 1;
  const words = sentence.match(/\p{L}+/gu) ?? [];
  const english = words.filter((word) => isEnglish(word.toLowerCase())).length;
  const foreign = new Set(words.filter((word, i) => FOREIGN_WORDS.has(i === 0 ? word.toLowerCase() : word))).size;
  const accented = words.filter((word) => /^[a-z].*[à-öø-ž]/u.test(word)).length;
  if (foreign + accented >= (english > 0 ? 2 + 2 * english : words.length < LONG_SENTENCE ? 3 : 2)) return 1;
  return english > 0 ? -1 : 0;
}

function isEnglish(word: string): boolean {
  return FUNCTION_WORDS.has(word) && !SHARED_WORDS.has(word);
}
