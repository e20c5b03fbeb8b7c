import { Refusal } from "../markup/refusal";
import type { Model } from "../model/model";
import { raceAgainstCpu } from "./device-race";
import { graphSetup, withTokenizer } from "./encoder-folder";
import { EncoderThread } from "./encoder-thread";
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
import { loadRuntime } from "./onnx-runtime";

/** With overlap: one being encoded, one being scored, and one in reserve, as passages differ in length. */
const AT_ONCE = 3;

type InTurn = <T>(task: () => Promise<T>) => Promise<T>;

function reply(message: Reply): void {
  // A send fails only when the parent has gone.
  process.send?.(message, undefined, undefined, () => undefined);
}

let lastPulse = 0;

/** Called at every sign of progress, which is far more often than the parent needs to hear. */
function pulse(): void {
  if (performance.now() - lastPulse < PULSE_MS / 2) return;
  lastPulse = performance.now();
  reply({ kind: "pulse" });
}

async function load({ folder, provider, threads, mustWin }: Setup): Promise<Model> {
  // Here first: only the main thread can turn the runtime's telemetry off.
  await loadRuntime();
  pulse();
  let speedUp: number | undefined;
  const model = await loadModel(folder, async (encoderFolder) => {
    const thread = new EncoderThread(process.argv[1], graphSetup(encoderFolder, threads, provider), pulse);
    const encoder = await withTokenizer(encoderFolder, thread);
    pulse();
    await thread.opened;
    if (mustWin) speedUp = await raceAgainstCpu(encoder, encoderFolder, threads);
    return encoder;
  });
  reply({ kind: "ready", speedUp });
  return model;
}

/** Starts tasks in the order in which they come, with at most `count` under way. */
function lanes(count: number): InTurn {
  const ends = new Array<Promise<unknown>>(count).fill(Promise.resolve());
  let next = 0;
  return (task) => {
    const done = ends[next].then(task);
    ends[next] = done.then(pulse, pulse);
    next = (next + 1) % count;
    return done;
  };
}

function run<J extends Job>(model: Model, job: J, items: Items<J>): Promise<Answers<J>> {
  const jobs: { [K in Job]: (items: Items<K>) => Promise<Answers<K>> } = model;
  return jobs[job](items);
}

/** The CPU gains nothing from batches, so there an item that fails can leave the others whole. */
async function runSingly(model: Model, { job, items }: Question, inTurn: InTurn): Promise<Answers<Job>> {
  const answers = items.map((item) => inTurn(() => run(model, job, [item])).catch(() => [undefined]));
  return (await Promise.all(answers)).flatMap(([answer]) => [answer]);
}

/** Answers the parent's questions. Any failure but a refusal ends this process; the parent then asks a new one, on the CPU. */
export function serve(setup: Setup): void {
  // An ordinary exit would wait for the encoder's thread, which may be stuck in a driver.
  const end = (): void => void process.kill(process.pid, "SIGKILL");
  process.on("disconnect", end);
  if (!process.connected) end();

  const inTurn = lanes(setup.overlap ? AT_ONCE : 1);
  const loading = load(setup).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    reply({ kind: "refused", message: error.message });
  });
  process.on("message", async (question: Question) => {
    const { id, job, items } = question;
    const model = await loading;
    if (!model) return;
    const isCpu = setup.provider === "cpu";
    const answers = await (isCpu ? runSingly(model, question, inTurn) : inTurn(() => run(model, job, items)));
    reply({ kind: "answered", id, answers });
  });
}
