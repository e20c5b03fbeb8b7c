// The package's entry would load its own model runtime; this one module is all that is used.
declare module "@xenova/transformers/src/tokenizers.js" {
  export class PreTrainedTokenizer {
    constructor(tokenizerJson: unknown, tokenizerConfig: object);
    encode(text: string, pair: null, options: { add_special_tokens: boolean }): number[];
  }
}
