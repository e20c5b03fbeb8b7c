import { SEAM } from "./fragment";

const TASK = /todo|fixme|^(?:xxx|tbd)$/i;
const REMARK = /note|comment|remark|says/i;
const COLOURED = /\\(?:(?:text|f)?color(?:box)?|hl|marginpar|marginnote|todo)(?![a-zA-Z])/;
const COLOUR =
  /\\(?:textcolor|color|colorbox|fcolorbox\s*\{[^{}]*\})\s*(?:\[[^\]]*\])?\s*\{[^{}]*\}|\\[hv]space\*?\{[^{}]*\}/g;
const NAME = String.raw`(\p{L}[\p{L}.'’ -]{0,30}?|#\d)`;
const NAME_FIRST = new RegExp(String.raw`^[^\p{L}#]*${NAME} ?(?::|\]|>|--)[^\p{L}#]*#\d`, "u");
const NAME_LAST = new RegExp(String.raw`#\d ?-+ ?${NAME}[^\p{L}#]*$`, "u");
/** What a paper itself prints before a passage. */
const LABEL =
  /^(?:note|remark|example|definition|theorem|lemma|proof|claim|case|step|finding|result|observation|insight|takeaway|summary|question|answer|hypothesis|problem|solution|goal|input|output|key\w*|rq|hint|warning|source|lesson)s?\b/i;

/**
 * Whether a macro prints a co-author's remark: `\textcolor{red}{[GL: #1]}`. One that only colours its argument
 * marks a revision, which is prose.
 */
export function printsNote(name: string, body: string): boolean {
  if (TASK.test(name)) return true;
  if (!body.includes("#") || body.length > 1000) return false;
  const printed = body
    .replace(COLOUR, "")
    .replace(new RegExp(`\\\\(?:[a-zA-Z@]+|.)|[{}$~${SEAM}]`, "g"), " ")
    .replace(/\s+/g, " ")
    .trim();
  const isColoured = COLOURED.test(body);
  const isBracketed = /^[[<].*[\]>]$/.test(printed);
  if (isColoured && (isBracketed || REMARK.test(name))) return true;
  const speaker = (NAME_FIRST.exec(printed) ?? NAME_LAST.exec(printed))?.[1].trim();
  if (speaker === undefined) return false;
  if (REMARK.test(name)) return !LABEL.test(speaker);
  if (speaker.startsWith("#") || LABEL.test(speaker)) return false;
  return isColoured || isBracketed || name.toLowerCase() === speaker.toLowerCase();
}

/** Whether text that the author coloured on the spot is a remark: `\textcolor{red}{TODO: check}`. */
export function opensNote(text: string): boolean {
  return /^(?:\W|\\[a-z]+)*?(?:(?:TODO|FIXME|TBD|[Tt]o-?do)\b|\[\p{Lu}\p{L}{1,15}:)/u.test(text);
}
