import { join } from "node:path";
import envPaths from "env-paths";
import type { TextEncoder } from "../model/encoded-text";
import type { Product } from "../model/matrix";
import { openEncoder } from "./encoder-folder";
import { openProduct } from "./onnx-product";
import { storedEncoder } from "./stored-encoder";

export interface TrainingTools {
  readonly encoder: TextEncoder;
  readonly product: Product;
}

/** An encoder that keeps its states on disk, about 0.2 MB for each abstract, and a matrix product. */
export async function openTrainingTools({ encoderFolder = "models/encoder", threads = 1 } = {}): Promise<TrainingTools> {
  const opened = await openEncoder(encoderFolder, threads);
  const store = join(envPaths("inspect-keyphrases", { suffix: "training" }).cache, opened.name.replace(/[^\w.-]/g, "_"));
  return { encoder: { ...opened, encoder: storedEncoder(opened.encoder, store) }, product: await openProduct(threads) };
}
