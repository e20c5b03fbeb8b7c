/** What a comment's text, without its delimiters, asks for. Prose between `off` and `on` is skipped. */
export function regionSwitch(comment: string): "off" | "on" | undefined {
  const state = /^[\s%]*inspect:\s*(off|on)\b/i.exec(comment)?.[1].toLowerCase();
  return state === "off" || state === "on" ? state : undefined;
}

const CONFLICT_MARKER = /^(?:(<{7}|\|{7}|>{7})(?: .*)?|(={7}))$/gm;

/**
 * The text with each git conflict settled for the writer's own side, so that nothing counts twice. Offsets stay as they
 * are: what is dropped becomes spaces at the end of the line before, which leaves paragraphs whole.
 */
export function withoutConflicts(text: string): string {
  if (!text.includes("<<<<<<<") && !text.includes(">>>>>>>")) return text;
  let settled = "";
  const drop = (lineStart: number, end: number): void => {
    const start = Math.max(settled.length, lineStart - (text[lineStart - 2] === "\r" ? 2 : 1));
    settled += text.slice(settled.length, start) + " ".repeat(end - start);
  };
  let inConflict = false;
  let otherSide: number | undefined;
  for (const { 0: marker, index } of text.matchAll(CONFLICT_MARKER)) {
    if (marker.startsWith("<")) {
      drop(index, index + marker.length);
      [inConflict, otherSide] = [true, undefined];
    } else if (marker.startsWith(">")) {
      drop(otherSide ?? index, index + marker.length);
      [inConflict, otherSide] = [false, undefined];
    } else if (inConflict) {
      otherSide ??= index;
    }
  }
  return settled + text.slice(settled.length);
}
