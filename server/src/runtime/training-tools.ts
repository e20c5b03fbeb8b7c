import { join } from "node:path";
import envPaths from "env-paths";
import type { TrainingTools } from "../training/tools";
import { openEncoder } from "./encoder-folder";
import { openProduct } from "./onnx-product";
import { SHIPPED_ENCODER } from "./paths";
import { storedEncoder } from "./stored-encoder";

/** An encoder and a matrix product. With `keepStates` its states stay on disk, about 0.2 MB for each abstract. */
export async function openTrainingTools({
  encoderFolder = SHIPPED_ENCODER,
  threads = 1,
  keepStates = true,
} = {}): Promise<TrainingTools> {
  const opened = await openEncoder(encoderFolder, threads);
  const store = join(
    envPaths("inspect-keyphrases", { suffix: "training" }).cache,
    opened.name.replace(/[^\w.-]/g, "_"),
  );
  const encoder = keepStates ? { ...opened, encoder: storedEncoder(opened.encoder, store) } : opened;
  return { encoder, product: await openProduct(threads) };
}
