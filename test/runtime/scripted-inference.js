// Stands in for the inference process, on devices that a test describes in the place of the model's folder.
import process from "node:process";
import { setInterval, setTimeout } from "node:timers";

const { folder, provider, mustWin } = JSON.parse(process.argv[2]);
const device = JSON.parse(folder)[provider];
const hang = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
const faults = { exit: () => process.exit(3), hang };

faults[device.onLoad]?.();
if (device.refusal) process.send({ kind: "refused", message: device.refusal });
else process.send({ kind: "ready", speedUp: mustWin ? device.speedUp : undefined });

process.on("message", ({ id, items }) => {
  for (const item of items) faults[device.onItem?.[item]]?.();
  const answers = items.map((item) => `${item} on ${provider}`);
  if (device.slowMs) setInterval(() => process.send({ kind: "pulse" }), 20);
  setTimeout(() => process.send({ kind: "answered", id, answers }), device.slowMs ?? 0);
});
