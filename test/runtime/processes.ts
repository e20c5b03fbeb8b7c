import { spawnSync } from "node:child_process";
import { setImmediate } from "node:timers/promises";
import { onTestFinished, vi } from "vitest";
import { PULSE_MS } from "../../server/src/runtime/inference-messages";

export const SOON = { timeout: 30_000, interval: 20 };

/** A process that has ended, but that nobody has waited for, does not count. */
export function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
  } catch {
    return false;
  }
  if (process.platform === "win32") return true;
  return /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(pid)]).stdout.toString());
}

/** Stops the watchdog's clock. The function that it gives winds the clock on until `isOver`, and counts the pulses. */
export function stopTheClock() {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  return async (isOver: () => boolean) => {
    let pulses = 0;
    while (!isOver() && pulses < 100) {
      if (vi.getTimerCount() > 0) pulses++;
      vi.advanceTimersByTime(PULSE_MS);
      await setImmediate();
    }
    return pulses;
  };
}
