import type { Attention } from "../analysis/reading-order";
import type { Place } from "../markup/paper";

interface Shown {
  readonly visible: readonly Place[];
  readonly selection?: Place;
}

/** What the writer sees and last touched, as far as the editor tells. */
export class Screen {
  edited?: Place;
  private readonly shown = new Map<string, Shown>();

  /** Gives whether the cursor has moved. */
  show(file: string, visible: readonly Place[], selection?: Place): boolean {
    const earlier = this.shown.get(file)?.selection;
    this.shown.set(file, { visible, selection: selection ?? earlier });
    return selection !== undefined && (selection.start !== earlier?.start || selection.end !== earlier.end);
  }

  forget(file: string): void {
    this.shown.delete(file);
  }

  /** The offset of the cursor in a file, or else of what is on screen. */
  cursorIn(file: string): number {
    const shown = this.shown.get(file);
    return (shown?.selection ?? shown?.visible.at(0))?.start ?? 0;
  }

  attention(): Attention {
    return { edited: this.edited, visible: [...this.shown.values()].flatMap(({ visible }) => visible) };
  }
}
