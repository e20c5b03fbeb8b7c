import type { TextEncoder } from "../model/encoded-text";
import type { Product } from "../model/matrix";

/** What training is handed by the runtime. */
export interface TrainingTools {
  readonly encoder: TextEncoder;
  readonly product: Product;
}

/** Told what training is doing, and how much of that stage is done, from 0 to 1. */
export type Progress = (stage: string, fraction: number) => void;
