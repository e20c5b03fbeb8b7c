export interface ExportOptions {
  /** How many terms; `Infinity` for all. Each format has its own default. */
  readonly top?: number;
  /** How a file is named to the reader. */
  fileName(uri: string): string;
  /** The file that was asked for, where that is a chapter and not the paper's root. */
  readonly file?: string;
  /** Whether this follows another paper's export in one stream, so that a CSV needs no second header. */
  readonly continued?: boolean;
}

export const DEFAULT_TOP = 20;
