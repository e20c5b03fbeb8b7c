import { SEAM } from "./fragment";

const TASK = /todo|fixme|^(?:xxx|tbd)$/i;
const REMARK = /note|comment|remark|says/i;
const COLOURED = /\\(?:(?:text|f)?color(?:box)?|hl|marginpar|marginnote|todo)(?![a-zA-Z])/;
const COLOUR = /\\(?:textcolor|color|colorbox|fcolorbox\s*\{[^{}]*\})\s*(?:\[[^\]]*\])?\s*\{[^{}]*\}/g;
const LAYOUT = /\\[hv]space\*?\{[^{}]*\}|\\(?:[a-z]*box|todo|rule|\\)(?:\[[^\]]*\])+/g;
const MARKUP = new RegExp(String.raw`\\(?:[a-zA-Z@]+|.)|[{}$~${SEAM}]`, "g");
const NAME = String.raw`(\p{L}[\p{L}.'’ -]{0,30}?|#\d)`;
const NAME_FIRST = new RegExp(String.raw`^[^\p{L}#]*${NAME} ?(?::|\]|>|--)[^\p{L}#]*#\d`, "u");
const NAME_LAST = new RegExp(String.raw`#\d ?-+ ?${NAME}[^\p{L}#]*$`, "u");
/** `\remark{Bob}{blue}{#1}`: the name is handed to the macro that all the co-authors share. */
const NAME_HANDED_ON =
  /^\W*\\(?!textcolor|colorbox|href)[a-zA-Z]+(?:\{[^{}#]*\})?\{(?!Red|Blue|Green)(\p{Lu}[\p{L} .]{0,30})\}(?:\{[^{}#]*\})?\{#1\}\W*$/u;
/** What a paper itself prints before a passage. */
const LABEL =
  /^(?:note|remark|example|definition|theorem|lemma|proof|claim|case|step|finding|result|observation|insight|takeaway|summary|question|answer|hypothesis|problem|solution|goal|input|output|key\w*|rq|hint|warning|source|lesson)s?\b/i;

/**
 * Whether a macro prints a co-author's remark: `\textcolor{red}{[GL: #1]}`. One that only colours its argument
 * marks a revision, which is prose.
 */
export function printsNote(name: string, body: string): boolean {
  if (TASK.test(name)) return true;
  if (!body.includes("#") || body.length > 1000 || /\\(?:ensuremath|math[a-z]{2}\b)/.test(body)) return false;
  const printed = body.replace(COLOUR, "").replace(LAYOUT, "").replace(MARKUP, " ").replace(/\s+/g, " ").trim();
  const isColoured = COLOURED.test(body);
  const isBracketed = /^[[<].*[\]>]$/.test(printed);
  if (isColoured && (isBracketed || REMARK.test(name))) return true;
  const handedOn = NAME_HANDED_ON.exec(body)?.[1];
  if (handedOn) return !LABEL.test(handedOn) && isNamedAfter(name, handedOn);
  const speaker = (NAME_FIRST.exec(printed) ?? NAME_LAST.exec(printed))?.[1].trim();
  if (speaker === undefined || LABEL.test(speaker)) return false;
  if (REMARK.test(name)) return true;
  if (speaker.startsWith("#")) return /color\{#\d\}/.test(body);
  return isColoured || isBracketed || isNamedAfter(name, speaker);
}

/** `\bob`, `\bobnote` or `\bk` for Bob Kent. */
function isNamedAfter(macro: string, speaker: string): boolean {
  const names = speaker.toLowerCase().split(/[ .]+/);
  const initials = names.map((name) => name.charAt(0)).join("");
  return names.includes(macro.toLowerCase().replace(REMARK, "")) || macro.toLowerCase() === initials;
}

/** Whether text that the author coloured on the spot is a remark: `\textcolor{red}{TODO: check}`. */
export function opensNote(text: string): boolean {
  return /^(?:\W|\\[a-z]+)*?(?:(?:TODO|FIXME|TBD|[Tt]o-?do)\b|\[\p{Lu}\p{L}{1,15}:)/u.test(text);
}
