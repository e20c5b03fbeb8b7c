import { createHash } from "node:crypto";
import { rm } from "node:fs/promises";
import { hostname } from "node:os";
import { basename, dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { Refusal } from "../markup/refusal";
import type { Model, ModelInfo, PassageText, TypedSpan } from "../model/model";
import { EMPTY_READING, type Reading } from "../model/reading";
import { coresFor, type Device, deviceMemory, gpuProviders } from "./device-choice";
import { DiskCache } from "./disk-cache";
import { systemCause } from "./disk-files";
import { graphStamps } from "./encoder-folder";
import { readFolderFile } from "./folder-file";
import { InferenceChild } from "./inference-child";
import { type Answers, type Items, type Job, type Provider, PROVIDER_NAMES } from "./inference-messages";
import { encoderFolderOf, readModelInfo } from "./model-files";
import { cacheFolder, INFERENCE_BUNDLE, SHIPPED_MODEL } from "./paths";
import { Supervisor } from "./supervisor";

export interface ModelOptions {
  /** The model's folder; the shipped one by default. */
  readonly folder?: string;
  /** `auto` by default. */
  readonly device?: Device;
  /** Whether anything is read from or written to the cache folder; true by default. */
  readonly cache?: boolean;
  /** Whether a core is left free, as it must be while somebody types; false by default. */
  readonly background?: boolean;
  /** The encoder's threads on the CPU. By default they follow from the number of cores. */
  readonly threads?: number;
  /** Lines on restarts, devices and the cache. They never hold a paper's text. */
  readonly log?: (line: string) => void;
  /** Told when the work moves to another device. */
  readonly onDevice?: (name: string) => void;
}

/** The most items in one question. Answers are cached question by question, so a run that is cut off keeps its work. */
const BATCH = { cpu: 16, gpu: 128 };
/** In pulses. A GPU compiles its shaders during its first runs. */
const PATIENCE = { cpu: 10, gpu: 20 };
const RACE_AFTER_MS = 2000;
const ANSWERS = "answers";
const VERDICT = "device.json";

type Graph = "cpu" | "gpu";

/** Returns at once, and the model loads meanwhile. Throws a `Refusal` for a model folder that is missing or damaged. */
export function startModel(options: ModelOptions = {}): ModelProcess {
  return new ModelProcess(options);
}

/** Safe while other windows use it. */
export async function clearCache(): Promise<void> {
  try {
    for (const name of [ANSWERS, VERDICT]) {
      await rm(join(cacheFolder(), name), { recursive: true, force: true, maxRetries: 3 });
    }
  } catch (error) {
    throw new Refusal(`The cache in ${cacheFolder()} cannot be cleared: ${systemCause(error)}.`);
  }
}

/**
 * The model, behind the disk cache and a child process. A crash or a hang costs time and no answer. What cannot be
 * mended (a damaged encoder, no GPU for `gpu`, a crash loop) rejects that call and every later one with one `Refusal`.
 */
export class ModelProcess implements Model {
  readonly info: ModelInfo;
  private readonly supervisor: Supervisor;
  private readonly cache?: DiskCache;
  /** For each graph, all that decides an answer besides the question. */
  private readonly versions: Record<Graph, string>;
  /** The graphs whose cached answers the chosen device accepts. */
  private readonly accepted: readonly Graph[];
  private readonly log: (line: string) => void;

  constructor({ folder = SHIPPED_MODEL, device = "auto", cache = true, log, onDevice, ...rest }: ModelOptions) {
    const cores = coresFor(rest.background ?? false);
    const threads = rest.threads ?? cores.threads;
    this.log = log ?? (() => undefined);
    this.info = readModelInfo(folder);
    const graphs = graphStamps(encoderFolderOf(folder));
    const code = readFolderFile(dirname(INFERENCE_BUNDLE), basename(INFERENCE_BUNDLE), hashOf);
    this.versions = { cpu: [code, this.info.id, graphs.cpu].join(), gpu: [code, this.info.id, graphs.gpu].join() };
    this.accepted = device === "auto" ? ["cpu", "gpu"] : [device];
    this.cache = cache ? new DiskCache(join(cacheFolder(), ANSWERS), this.log) : undefined;
    this.supervisor = new Supervisor({
      device,
      gpus: gpuProviders(),
      memory: cache ? deviceMemory(join(cacheFolder(), VERDICT), [hostname(), code, graphs.gpu].join()) : undefined,
      raceAfterMs: RACE_AFTER_MS,
      start: (provider, mustWin) =>
        new InferenceChild(
          { folder, provider, threads, overlap: cores.overlap, mustWin },
          { entry: INFERENCE_BUNDLE, patience: PATIENCE[graphOf(provider)] },
        ),
      log: this.log,
      onProvider: (provider) => onDevice?.(PROVIDER_NAMES[provider]),
    });
  }

  /** Resolves once the encoder has loaded. Questions need not wait for it: cached answers come sooner. */
  get ready(): Promise<void> {
    return this.supervisor.ready;
  }

  /** "CPU", "WebGPU", "DirectML", "CoreML" or "CUDA". Nothing while `gpu` has not found one. */
  get device(): string | undefined {
    const { provider } = this.supervisor;
    return provider && PROVIDER_NAMES[provider];
  }

  /** The inference process, while there is one. */
  get pid(): number | undefined {
    return this.supervisor.pid;
  }

  async read(passages: readonly PassageText[]): Promise<Reading[]> {
    const readings = await this.answer("read", passages);
    if (readings.includes(undefined)) this.log("The model failed on a passage, which is left without terms.");
    return readings.map((reading) => reading ?? EMPTY_READING);
  }

  async embed(texts: readonly string[]): Promise<Float32Array[]> {
    return whole(await this.answer("embed", texts));
  }

  async tag(texts: readonly string[]): Promise<TypedSpan[][]> {
    return whole(await this.answer("tag", texts));
  }

  /** Ends the child at once, then waits for the cache's writes. */
  async close(): Promise<void> {
    this.supervisor.close();
    await this.cache?.flush();
  }

  private async answer<J extends Job>(job: J, items: Items<J>): Promise<Answers<J>> {
    const answers: Answers<J> = [];
    while (answers.length < items.length) {
      // Reading a long paper from the cache must not hold up other requests.
      await setImmediate();
      const size = BATCH[graphOf(this.supervisor.provider ?? "cpu")];
      answers.push(...(await this.answerBatch(job, items.slice(answers.length, answers.length + size))));
    }
    return answers;
  }

  private async answerBatch<J extends Job>(job: J, items: Items<J>): Promise<Answers<J>> {
    const keyOf = (graph: Graph, i: number): string => JSON.stringify([this.versions[graph], job, items[i]]);
    const answers = items.map((_, i) =>
      this.accepted.reduce<unknown>((found, graph) => found ?? this.cache?.get(keyOf(graph, i)), undefined),
    ) as Answers<J>;
    const missing = [...answers.keys()].filter((i) => answers[i] === undefined);
    if (missing.length === 0) return answers;
    const asked = await this.supervisor.ask(
      job,
      missing.map((i) => items[i]),
    );
    missing.forEach((i, nth) => {
      answers[i] = asked.answers[nth];
      if (answers[i]) this.cache?.set(keyOf(graphOf(asked.provider), i), answers[i]);
    });
    return answers;
  }
}

function hashOf(bytes: Buffer): string {
  return createHash("sha1").update(bytes).digest("hex");
}

function graphOf(provider: Provider): Graph {
  return provider === "cpu" ? "cpu" : "gpu";
}

function whole<T>(answers: readonly (T | undefined)[]): T[] {
  if (answers.includes(undefined)) throw new Refusal("The model failed on a part of this text.");
  return answers as T[];
}
