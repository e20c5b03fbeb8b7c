import { PreTrainedTokenizer } from "@xenova/transformers/src/tokenizers.js";

export interface Tokenizer {
  /** The ids that open and close a window: [CLS] and [SEP], or <s> and </s>. */
  readonly opening: number;
  readonly closing: number;
  /** The library gives no offsets, so text is tokenized word by word. RoBERTa's ids depend on the space before a word. */
  ids(word: string, afterSpace: boolean): readonly number[];
}

const MOST_REMEMBERED = 50_000;
/** A longer word is a sequence or a hash; its start says as much as the whole. */
const LONGEST_WORD = 40;

/** `description` is the content of a Hugging Face tokenizer.json. */
export function createTokenizer(description: unknown): Tokenizer {
  const tokenizer = new PreTrainedTokenizer(description, {});
  const [opening, closing] = tokenizer.encode("", null, { add_special_tokens: true });
  const remembered = new Map<string, readonly number[]>();
  return {
    opening,
    closing,
    ids(word: string, afterSpace: boolean): readonly number[] {
      const text = (afterSpace ? " " : "") + word.slice(0, LONGEST_WORD);
      let ids = remembered.get(text);
      if (!ids) {
        if (remembered.size >= MOST_REMEMBERED) remembered.clear();
        remembered.set(text, (ids = tokenizer.encode(text.normalize("NFKC"), null, { add_special_tokens: false })));
      }
      return ids;
    },
  };
}
