import { commands, languages, SemanticTokensBuilder, SemanticTokensLegend, window } from "vscode";

const legend = new SemanticTokensLegend(["rival"]);

function provideDocumentSemanticTokens(document) {
  const tokens = new SemanticTokensBuilder(legend);
  for (const { index } of document.getText().matchAll(/\bthe\b/g)) {
    const { line, character } = document.positionAt(index);
    tokens.push(line, character, 3, 0);
  }
  return tokens.build();
}

function serve(language) {
  languages.registerDocumentSemanticTokensProvider({ language }, { provideDocumentSemanticTokens }, legend);
}

/** Quarto is served from the start, and any other language on command: a rival may come before us or after. */
export function activate() {
  serve("quarto");
  commands.registerCommand("rival.serve", () => serve(window.activeTextEditor.document.languageId));
}
