import type { Block } from "./block";

/** What one reading of a paper hands to the next. It keeps only what the last reading used. */
export class Memory {
  private earlier = new Map<string, unknown>();
  private used = new Map<string, unknown>();
  private blocks = new Map<string, Block>();

  /** `read(text)`, unless it is known. `way` names all else that decides the result. */
  recall<Result>(way: string, text: string, read: (text: string) => Result): Result {
    const key = `${way}\0${text}`;
    // A slice would keep alive the whole file that it was cut from, so new text is copied.
    const result = this.used.get(key) ?? this.earlier.get(key) ?? read(structuredClone(text));
    this.used.set(key, result);
    return result as Result;
  }

  /** Ends a reading. Each of its blocks that has neither changed nor moved is given back as the last reading's object. */
  settle(blocks: readonly Block[]): Block[] {
    const before = this.blocks;
    [this.earlier, this.used, this.blocks] = [this.used, new Map(), new Map()];
    return blocks.map((block) => {
      const place = `${block.offset} ${block.file}`;
      const old = before.get(place);
      const kept = old?.starts === block.starts && old.role === block.role && old.level === block.level ? old : block;
      this.blocks.set(place, kept);
      return kept;
    });
  }
}
