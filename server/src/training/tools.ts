import type { TextEncoder } from "../model/encoded-text";
import type { Product } from "../model/matrix";
import type { Random } from "./random";

/** What training is handed by the runtime. */
export interface TrainingTools {
  readonly encoder: TextEncoder;
  readonly product: Product;
}

/** Told what training is doing, and how much of that stage is done, from 0 to 1. */
export type Progress = (stage: string, fraction: number) => void;

/** What every stage of one run shares. */
export interface Training extends TrainingTools {
  readonly random: Random;
  readonly progress: Progress;
}

export type Fitting = Omit<Training, "encoder">;
