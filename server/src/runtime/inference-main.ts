import { parentPort, workerData } from "node:worker_threads";
import { serveEncoder } from "./encoder-thread";
import type { Setup } from "./inference-messages";
import type { GraphSetup } from "./open-graph";

// Both threads of the inference process start here. The encoder's does not load the rest of the model's code.
if (parentPort) serveEncoder(parentPort, workerData as GraphSetup);
else void import("./inference-server").then(({ serve }) => serve(JSON.parse(process.argv[2]) as Setup));
