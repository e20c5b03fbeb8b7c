import {
  DecorationRangeBehavior,
  type Disposable,
  type TextEditor,
  type TextEditorDecorationType,
  ThemeColor,
  window,
} from "vscode";
import type { Marks } from "../../../server/src/lsp/protocol";
import { fromProtocol } from "../places";
import { backgroundColor, colorName } from "../topic-colors";

type Mark = Marks["marks"][number];

/** Marks as soft backgrounds, coloured by topic. VS Code moves them with the text between two paintings. */
export class Decorations implements Disposable {
  private readonly types = new Map<string, TextEditorDecorationType>();

  paint(editor: TextEditor, marks: readonly Mark[]): void {
    const typeOfMark = marks.map((mark) => this.typeOf(mark));
    for (const type of this.types.values()) {
      const ranges = marks.filter((_, i) => typeOfMark[i] === type).map(({ range }) => fromProtocol(range));
      editor.setDecorations(type, ranges);
    }
  }

  private typeOf({ top, topic }: Mark): TextEditorDecorationType {
    const key = `${colorName(topic)} ${top}`;
    const type =
      this.types.get(key) ??
      window.createTextEditorDecorationType({
        backgroundColor: backgroundColor(topic),
        borderRadius: "3px",
        outline: "1px solid",
        outlineColor: new ThemeColor("inspect.termBorder"),
        fontWeight: top ? "bold" : undefined,
        rangeBehavior: DecorationRangeBehavior.ClosedClosed,
      });
    this.types.set(key, type);
    return type;
  }

  dispose(): void {
    for (const type of this.types.values()) type.dispose();
  }
}
