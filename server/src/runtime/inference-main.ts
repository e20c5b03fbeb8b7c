import { Worker } from "node:worker_threads";
import { Refusal } from "../markup/refusal";
import type { Model } from "../model/model";
import { raceAgainstCpu } from "./device-race";
import { openEncoder } from "./encoder-folder";
import {
  type Answers,
  type Items,
  type Job,
  PULSE_MS,
  type Question,
  type Reply,
  type Setup,
} from "./inference-messages";
import { loadModel } from "./model-folder";

function reply(message: Reply): void {
  process.send?.(message);
}

/** Standard input closes when the parent goes. A thread watches it, because this one may be stuck in a driver. */
function endWithParent(): void {
  const watch = `new (require("node:net").Socket)({ fd: 0, writable: false })
    .on("close", () => process.kill(process.pid, "SIGKILL")).resume()`;
  new Worker(watch, { eval: true, resourceLimits: { maxYoungGenerationSizeMb: 1 } }).unref();
}

async function withPulse<T>(work: () => Promise<T>): Promise<T> {
  const pulse = setInterval(() => reply({ kind: "pulse" }), PULSE_MS);
  try {
    return await work();
  } finally {
    clearInterval(pulse);
  }
}

async function load({ folder, provider, threads, mustWin }: Setup): Promise<Model> {
  let speedUp: number | undefined;
  const model = await loadModel(folder, async (encoderFolder) => {
    const opened = await openEncoder(encoderFolder, threads, provider);
    if (mustWin) speedUp = await raceAgainstCpu(opened, encoderFolder, threads);
    return opened;
  });
  reply({ kind: "ready", speedUp });
  return model;
}

function run<J extends Job>(model: Model, job: J, items: Items<J>): Promise<Answers<J>> {
  const jobs: { [K in Job]: (items: Items<K>) => Promise<Answers<K>> } = model;
  return jobs[job](items);
}

/** The CPU gains nothing from batches, so there an item that fails can leave the others whole. */
async function runSingly(model: Model, { job, items }: Question): Promise<Answers<Job>> {
  const answers: Answers<Job> = [];
  for (const item of items) {
    try {
      answers.push(...(await run(model, job, [item])));
    } catch (error) {
      if (error instanceof Refusal) throw error;
      answers.push(undefined);
    }
  }
  return answers;
}

/** Any failure but a refusal ends this process; the parent then asks a new one, on the CPU. */
function refuse(error: unknown, id?: number): void {
  if (!(error instanceof Refusal)) throw error;
  reply({ kind: "refused", message: error.message, id });
}

async function answer(model: Model, question: Question, { provider }: Setup): Promise<void> {
  const { id, job, items } = question;
  try {
    const answers = await withPulse(() => (provider === "cpu" ? runSingly(model, question) : run(model, job, items)));
    reply({ kind: "answered", id, answers });
  } catch (error) {
    refuse(error, id);
  }
}

/** One question at a time, so that the parent can deal with an answer while the next is worked out. */
function serve(setup: Setup): void {
  let turn = withPulse(() => load(setup)).catch(refuse);
  process.on("message", (question: Question) => {
    turn = turn.then(async (model) => {
      if (model) await answer(model, question, setup);
      return model;
    });
  });
}

endWithParent();
serve(JSON.parse(process.argv[2]) as Setup);
