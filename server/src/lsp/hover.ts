import { MarkupKind, type ServerCapabilities } from "vscode-languageserver";
import type { CoreContext } from "./context";
import { cardOf, markdownCard, plainCard } from "./term-card";
import { termAt } from "./term-at";

export function hover({ connection, capabilities, workspace }: CoreContext): ServerCapabilities {
  const formats = capabilities.textDocument?.hover?.contentFormat ?? [MarkupKind.Markdown];
  const kind = formats.includes(MarkupKind.Markdown) ? MarkupKind.Markdown : MarkupKind.PlainText;
  // VS Code, which names this parser, sets a hover's table cells against one another.
  const gutter = capabilities.general?.markdown?.parser === "marked" ? "&emsp;" : "";
  connection.onHover(({ textDocument, position }) => {
    const found = termAt(workspace, textDocument.uri, position);
    if (!found) return null;
    const { term, known, work, range } = found;
    const card = cardOf(term, known.vocabulary, work.widest(term, known.vocabulary));
    return {
      range,
      contents: { kind, value: kind === MarkupKind.Markdown ? markdownCard(card, gutter) : plainCard(card) },
    };
  });
  return { hoverProvider: true };
}
