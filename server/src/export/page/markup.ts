/** HTML in which all text has been escaped. Only `element` makes it, so a paper's words cannot become tags. */
export interface Html {
  readonly html: string;
}

export type Content = Html | string | undefined | readonly Content[];
export type Attributes = Readonly<Record<string, string | undefined>>;

export function element(tag: string, attributes: Attributes, ...content: Content[]): Html {
  const written = Object.entries(attributes).map(([name, value]) =>
    value === undefined ? "" : ` ${name}="${escapeHtml(value)}"`,
  );
  return { html: `<${tag}${written.join("")}>${htmlOf(content)}</${tag}>` };
}

export function htmlOf(content: Content): string {
  if (content === undefined || typeof content === "string") return escapeHtml(content ?? "");
  return "html" in content ? content.html : content.map(htmlOf).join("");
}

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character]);
}
