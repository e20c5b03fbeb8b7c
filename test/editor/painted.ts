/** What the editor shows, read from the page's computed styles and geometry. */
import type { Locator } from "playwright-core";
import manifest from "../../package.json" with { type: "json" };

const TOKEN_RULES = JSON.stringify(
  manifest.contributes.configurationDefaults["editor.semanticTokenColorCustomizations"],
);
const TOKEN_COLORS = TOKEN_RULES.match(/#\w{6}/g)!.map(cssColor);

export interface Run {
  readonly text: string;
  /** Colours are as CSS computes them: "rgb(1, 2, 3)". */
  readonly color: string;
  readonly bold: boolean;
  /** The colour of the decoration that lies behind it, if one does. */
  readonly background?: string;
}

/** The text on screen, cut wherever its look changes. */
export function runsOf(editor: Locator): Promise<Run[]> {
  return editor.evaluate((root) => {
    const backgrounds = [...root.querySelectorAll('.view-overlays .cdr[class*="TextEditorDecorationType"]')].map(
      (overlay) => ({ box: overlay.getBoundingClientRect(), color: getComputedStyle(overlay).backgroundColor }),
    );
    const lines = [...root.querySelectorAll<HTMLElement>(".view-lines > .view-line")];
    const range = document.createRange();
    return lines
      .sort((a, b) => a.offsetTop - b.offsetTop)
      .flatMap((line) => {
        const runs: { text: string; color: string; bold: boolean; background?: string }[] = [];
        for (const span of line.querySelectorAll(":scope > span > span")) {
          const { color, fontWeight } = getComputedStyle(span);
          const bold = Number(fontWeight) > 500;
          const text = span.textContent.replaceAll("\u00a0", " ");
          for (let i = 0; i < text.length; i++) {
            range.setStart(span.firstChild!, i);
            range.setEnd(span.firstChild!, i + 1);
            const { x, y, width, height } = range.getBoundingClientRect();
            const [midX, midY] = [x + width / 2, y + height / 2];
            const background = backgrounds.find(
              ({ box }) => box.left < midX && midX < box.right && box.top < midY && midY < box.bottom,
            )?.color;
            const last = runs.at(-1);
            if (last?.color === color && last.bold === bold && last.background === background) last.text += text[i];
            else runs.push({ text: text[i], color, bold, background });
          }
        }
        return runs;
      });
  });
}

export function isToken({ color }: Run): boolean {
  return TOKEN_COLORS.includes(color);
}

export function isDecorated({ background }: Run): boolean {
  return background !== undefined;
}

/** WCAG's contrast ratio of two opaque colours, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const [darker, lighter] = [one, other].map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

function luminance(color: string): number {
  const [red, green, blue] = color
    .match(/\d+/g)!
    .map((channel) => Number(channel) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function cssColor(hex: string): string {
  return `rgb(${hex
    .match(/\w\w/g)!
    .map((pair) => parseInt(pair, 16))
    .join(", ")})`;
}
