import { resolve } from "node:path";
import { homedir } from "node:os";
import { Analyzer } from "../analysis/analyzer";
import type { Files } from "../markup/paper";
import { type ModelProcess, startModel } from "../runtime/model-process";
import type { Settings } from "./protocol";

export interface EngineOptions {
  readonly files: Files;
  readonly settings: Settings;
  /** Where a relative model path starts. */
  readonly folder: string;
  readonly log: (line: string) => void;
  readonly onDevice: () => void;
}

/** An analyzer with its inference process, for one choice of settings. An editor that opens no paper starts none. */
export class Engine {
  readonly analyzer: Analyzer;
  private model?: ModelProcess;

  constructor(private readonly options: EngineOptions) {
    const { files, settings, log } = options;
    this.analyzer = new Analyzer(files, async () => this.start(), { latexCommands: settings["latex.commands"], log });
  }

  get device(): string | undefined {
    return this.model?.device;
  }

  /** Whether other settings would make the same engine. */
  suits(settings: Settings): boolean {
    const names = ["model", "device", "cache.enabled", "latex.commands"] as const;
    return names.every((name) => JSON.stringify(settings[name]) === JSON.stringify(this.options.settings[name]));
  }

  /** Lets the encoder load while the first paper is parsed. */
  warmUp(): void {
    try {
      this.start();
    } catch {
      // The analysis will meet the same failure, and report it.
    }
  }

  async close(): Promise<void> {
    await this.model?.close();
  }

  private start(): ModelProcess {
    const { settings, folder, log, onDevice } = this.options;
    const model = settings.model.trim().replace(/^~(?=[/\\])/, homedir);
    return (this.model ??= startModel({
      folder: model === "" ? undefined : resolve(folder, model),
      device: settings.device,
      cache: settings["cache.enabled"],
      background: true,
      log,
      onDevice,
    }));
  }
}
