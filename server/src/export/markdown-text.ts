/** Text that prints as itself inside a line of Markdown, in any dialect. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>|&~^$@#{}]/g, "\\$&").replace(/[\r\n]+/g, " ");
}
