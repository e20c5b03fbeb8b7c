import { type Command, Option } from "commander";
import { fileText } from "../export/source";
import { batchCommand, runBatch } from "./batch";
import { isFolder } from "../runtime/folders";
import type { SessionOptions } from "./session";
import { type SpanRecord, tagFile } from "./spans";
import { oneLine } from "./terminal";

interface TagOptions extends SessionOptions {
  readonly format: "jsonl" | "brat";
}

export function addTagCommand(program: Command): void {
  batchCommand(program, "tag")
    .description("print the Materials, Processes and Tasks that papers name")
    .addOption(new Option("--format <FORMAT>", "what to print").choices(["jsonl", "brat"]).default("jsonl"))
    .action(tag);
}

async function tag(paths: string[], options: TagOptions): Promise<void> {
  const isSeveral = paths.length > 1 || isFolder(paths[0]);
  await runBatch(paths, options, {
    byWork: "none",
    run: (session, opened, onProgress) => tagFile(session.model, opened, onProgress),
    show(record, { paper, uri, path }) {
      if (options.format === "jsonl") return `${JSON.stringify(record)}\n`;
      return (isSeveral ? `==> ${oneLine(path)} <==\n` : "") + bratAnnotations(record.spans, fileText(paper, uri));
    },
  });
}

/** brat's standoff format counts code points, and gives a span that wraps as one fragment for each line. */
export function bratAnnotations(spans: readonly SpanRecord[], source: string): string {
  const pairs = Array.from(source.matchAll(/[\u{10000}-\u{10FFFF}]/gu), ({ index }) => index);
  const codePoints = (offset: number): number => offset - 1 - pairs.findLastIndex((index) => index < offset);
  const lines = spans.map(({ start, type, text }, i) => {
    const fragments = Array.from(text.matchAll(/\S(?:[^\r\n\t]*\S)?/g));
    const places = fragments.map(
      ({ 0: { length }, index }) => `${codePoints(start + index)} ${codePoints(start + index + length)}`,
    );
    return `T${i + 1}\t${type} ${places.join(";")}\t${fragments.join(" ")}\n`;
  });
  return lines.join("");
}
