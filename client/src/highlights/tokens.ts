import { commands, type SemanticTokensLegend, type TextDocument } from "vscode";
import { type LanguageClient, SemanticTokensRegistrationType } from "vscode-languageclient/node";
import { TOKEN_TYPE } from "../../../server/src/lsp/protocol";

/**
 * Whether another extension gives semantic tokens for a document. VS Code answers with the legend of the provider that
 * came last, so this finds one that came after ours, or any at all while ours is not registered.
 */
export async function hasRival({ uri }: TextDocument): Promise<boolean> {
  const legend = await commands.executeCommand<SemanticTokensLegend | undefined>(
    "vscode.provideDocumentSemanticTokensLegend",
    uri,
  );
  return legend !== undefined && !legend.tokenTypes.includes(TOKEN_TYPE);
}

/** The server's semantic tokens, offered to VS Code one language at a time. */
export class TokenProviders {
  private readonly languages = new Set<string>();
  private readonly feature;

  constructor(private readonly client: LanguageClient) {
    this.feature = client.getFeature(SemanticTokensRegistrationType.method);
    // The library has just registered for every language, which would hide any provider that came before.
    this.feature.clear();
  }

  serve(language: string, wanted: boolean): void {
    const options = this.client.initializeResult?.capabilities.semanticTokensProvider;
    if (!options || !this.client.isRunning() || wanted === this.languages.has(language)) return;
    if (wanted) {
      this.languages.add(language);
      this.feature.register({ id: language, registerOptions: { ...options, documentSelector: [{ language }] } });
    } else {
      this.languages.delete(language);
      this.feature.unregister(language);
    }
  }

  /** Uncovers the providers that ours hide, so that they can be found. */
  withdraw(): void {
    for (const language of this.languages) this.serve(language, false);
  }
}
