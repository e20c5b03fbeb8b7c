import { LRUCache } from "lru-cache";
import type { Block } from "../block";
import type { FoundFile } from "../inclusions";
import { LIMITS } from "../limits";
import type { Files, KeywordList, Landmark, Paper } from "../paper";
import { Budget } from "./budget";
import { arranged } from "./front-matter";
import { START } from "./page";
import { findRoot } from "./roots";
import { Run } from "./run";
import { SegmentedFile } from "./segments";
import { signaturesOf } from "./signatures";

/** Reads LaTeX papers. What it remembers from one reading to the next is bounded, and only saves time. */
export class LatexReader {
  private readonly settings: ReturnType<typeof signaturesOf>;
  private readonly remembered = new LRUCache<string, SegmentedFile>({ maxSize: LIMITS.characters });

  /** `commands` is the user's table of which arguments are prose. */
  constructor(
    private readonly files: Files,
    commands: Readonly<Record<string, string>> = {},
  ) {
    this.settings = signaturesOf(commands);
  }

  rootOf(file: string): string {
    return findRoot(file, this.files, (root) => [...this.run(root).sources.keys()]);
  }

  read(root: string): Paper {
    const { sources, blocks, largeBlocks, acronyms, index, landmarks, inclusions } = this.run(root);
    return {
      root,
      format: "latex",
      files: [...sources.values()],
      blocks: arranged(blocks, largeBlocks),
      keywords: keywordsAmong(landmarks),
      acronyms,
      index,
      landmarks,
      notes: [...this.settings.notes, ...inclusions.notes],
    };
  }

  /** As with LaTeX itself, a second run is needed where something is used before it is defined. */
  private run(root: string): Run {
    const segmented = (file: FoundFile): SegmentedFile => this.segmented(file);
    const first = new Run(this.files, root, segmented);
    const { definedLate } = first;
    return definedLate.size > 0 ? new Run(this.files, root, segmented, definedLate) : first;
  }

  private segmented({ uri, text }: FoundFile): SegmentedFile {
    const file = this.remembered.get(uri) ?? new SegmentedFile(uri, this.settings);
    file.update(text);
    // The cache takes a new size only with a new entry.
    this.remembered.delete(uri);
    this.remembered.set(uri, file, { size: text.length + 1000 });
    return file;
  }
}

/** The blocks of a piece of body text, such as raw LaTeX in Markdown. It includes nothing. `file` names it in a refusal. */
export function fragmentBlocks(source: string, file: string): Block[] {
  const fragment = new SegmentedFile(file, signaturesOf({}));
  fragment.update(source);
  const surroundings = { meaningOf: () => undefined, budget: new Budget(file) };
  const blocks: Block[] = [];
  for (let at = 0, context = START; at < source.length && context.stage !== "end";) {
    const { items, end, after } = fragment.segmentAt(at, context, surroundings);
    for (const item of items) if (item.kind === "block") blocks.push(item.block);
    [at, context] = [end, after];
  }
  return blocks;
}

function keywordsAmong(landmarks: readonly Landmark[]): string[] {
  const kinds: KeywordList["kind"][] = ["keywords", "dormant keywords", "metadata keywords"];
  const [list] = kinds.flatMap((kind) =>
    landmarks.filter((landmark): landmark is KeywordList => landmark.kind === kind),
  );
  return list ? list.keywords.map(({ text }) => text) : [];
}
