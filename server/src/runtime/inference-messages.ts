import type { PassageText, TypedSpan } from "../model/model";
import type { Reading } from "../model/reading";

/** ONNX Runtime's names for the ways to a device. */
export type Provider = "cpu" | "webgpu" | "dml" | "coreml" | "cuda";

export const PROVIDER_NAMES: Readonly<Record<Provider, string>> = {
  cpu: "CPU",
  webgpu: "WebGPU",
  dml: "DirectML",
  coreml: "CoreML",
  cuda: "CUDA",
};

/** How the work is spread over the CPU's cores. */
export interface Cores {
  /** The encoder's. */
  readonly threads: number;
  /** Whether one passage is tagged and scored, on one more core, while the next is encoded. */
  readonly overlap: boolean;
}

/** What an inference process is started with. */
export interface Setup extends Cores {
  readonly folder: string;
  readonly provider: Provider;
  /** Refuse the device unless it beats the CPU. */
  readonly mustWin?: boolean;
}

/** For each job, what it is given and what it gives for each item. */
export interface Jobs {
  readonly read: { readonly item: PassageText; readonly answer: Reading };
  readonly embed: { readonly item: string; readonly answer: Float32Array };
  readonly tag: { readonly item: string; readonly answer: TypedSpan[] };
}
export type Job = keyof Jobs;
export type Items<J extends Job> = readonly Jobs[J]["item"][];
/** An item on which the model failed has no answer. */
export type Answers<J extends Job> = (Jobs[J]["answer"] | undefined)[];

export interface Question<J extends Job = Job> {
  readonly id: number;
  readonly job: J;
  readonly items: Items<J>;
}

export type Reply =
  /** The model is loaded. `speedUp` is against the CPU, where the setup asked for a race. */
  | { readonly kind: "ready"; readonly speedUp?: number }
  /** It cannot be loaded. Trying again would not help. */
  | { readonly kind: "refused"; readonly message: string }
  | { readonly kind: "answered"; readonly id: number; readonly answers: Answers<Job> }
  /** Sent while it works, to show that it has not hung. */
  | { readonly kind: "pulse" };

export const PULSE_MS = 1000;
