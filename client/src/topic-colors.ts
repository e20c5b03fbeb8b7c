import { ThemeColor } from "vscode";

/** package.json gives this many of a paper's topics a colour; the rest share the plain one. */
const COLORED_TOPICS = 6;

/** The middle of a colour's id, for the topic with this index in the paper's. */
export function colorName(topic: number | undefined): string {
  return topic !== undefined && topic < COLORED_TOPICS ? `topic${topic + 1}` : "term";
}

export function iconColor(topic: number | undefined): ThemeColor {
  return new ThemeColor(`inspect.${colorName(topic)}Foreground`);
}

export function backgroundColor(topic: number | undefined): ThemeColor {
  return new ThemeColor(`inspect.${colorName(topic)}Background`);
}
