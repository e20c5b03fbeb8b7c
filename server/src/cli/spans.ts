import { fileText } from "../export/source";
import { sourceSpan } from "../markup/block";
import type { Model, TermType } from "../model/model";
import { passagesOf } from "../phrases/passages";
import type { Opened } from "./session";

/** What `tag` prints for a file. Other programs rely on it: fields may be added, never changed. */
export interface TagRecord {
  readonly file: string;
  readonly spans: readonly SpanRecord[];
}

export interface SpanRecord {
  readonly start: number;
  readonly end: number;
  readonly type: TermType;
  /** The file's text from `start` to `end`. */
  readonly text: string;
}

const PASSAGES_AT_ONCE = 16;

/** The typed spans of one file, in its order. The rest of its work only tells how it is read. */
export async function tagFile(
  model: Model,
  opened: Opened,
  onProgress?: (fraction: number) => void,
): Promise<TagRecord> {
  const source = fileText(opened.paper, opened.uri);
  const passages = passagesOf(opened.paper.blocks.filter(({ file }) => file === opened.uri));
  const spans: SpanRecord[] = [];
  for (let done = 0; done < passages.length; done += PASSAGES_AT_ONCE) {
    onProgress?.(done / passages.length);
    const batch = passages.slice(done, done + PASSAGES_AT_ONCE);
    const tagged = await model.tag(batch.map(({ text }) => text));
    batch.forEach(({ parts }, i) => {
      for (const { start, end, type } of tagged[i]) {
        const part = parts.findLast(({ at }) => at <= start) ?? parts[0];
        const shift = part.start - part.at;
        const span = sourceSpan(part.block, { start: start + shift, end: Math.min(end + shift, part.end) });
        spans.push({ ...span, type, text: source.slice(span.start, span.end) });
      }
    });
  }
  return { file: opened.path, spans: spans.sort((a, b) => a.start - b.start || b.end - a.end) };
}
