import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import { z } from "zod";
import type { Cores, Provider } from "./inference-messages";

export const DEVICES = ["auto", "cpu", "gpu"] as const;
export type Device = (typeof DEVICES)[number];

/** The ways to a GPU that onnxruntime-node has on a platform, in the order in which they are tried. */
export function gpuProviders(platform = `${process.platform}-${process.arch}`): Provider[] {
  if (platform === "linux-x64") return ["cuda", "webgpu"];
  if (platform.startsWith("win32")) return ["webgpu", "dml"];
  return platform === "darwin-arm64" ? ["webgpu", "coreml"] : [];
}

/** A window is short, so each further thread adds as much heat as the last and less speed. */
const MOST_THREADS = 4;

/** Work in the `background` leaves a core free for the editor. */
export function coresFor(background: boolean, cores = availableParallelism()): Cores {
  const usable = background ? cores - 1 : cores;
  return { threads: Math.max(1, Math.min(usable - 1, MOST_THREADS)), overlap: usable > 1 };
}

/** What `auto` found to be the fastest device on this machine. */
export interface DeviceMemory {
  recall(): Provider | undefined;
  remember(provider: Provider): void;
}

/** Drivers and graphics cards change, so the race is run again now and then. */
const REMEMBERED_FOR_MS = 14 * 24 * 3600 * 1000;
const VERDICT = z.object({ provider: z.enum(["cpu", ...gpuProviders()]), machine: z.string(), time: z.number() });

/** `machine` names all that the verdict holds for. A file that cannot be read or written only costs another race. */
export function deviceMemory(file: string, machine: string): DeviceMemory {
  return {
    recall(): Provider | undefined {
      try {
        const verdict = VERDICT.parse(JSON.parse(readFileSync(file, "utf8")));
        const holds = verdict.machine === machine && Date.now() - verdict.time < REMEMBERED_FOR_MS;
        return holds ? verdict.provider : undefined;
      } catch {
        return undefined;
      }
    },
    remember(provider: Provider): void {
      try {
        mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
        writeFileSync(file, JSON.stringify({ provider, machine, time: Date.now() }));
      } catch {
        return;
      }
    },
  };
}
