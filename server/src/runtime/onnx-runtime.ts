import { Refusal } from "../markup/refusal";

export type OnnxRuntime = typeof import("onnxruntime-node");

const PLATFORMS = "Linux with glibc 2.28 or later and Windows (x64 and arm64), and macOS on Apple silicon";

/** The one way to the runtime. It loads on first use, so a process that only merges and ranks never pays for it. */
export async function loadRuntime(): Promise<OnnxRuntime> {
  // ONNX Runtime reports to its maker unless this is set, on the main thread, before its binary loads.
  process.env.ORT_DISABLE_TELEMETRY = "1";
  try {
    return await import("onnxruntime-node");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "MODULE_NOT_FOUND" ? "this package has no ONNX Runtime for it" : message.split("\n")[0];
    throw new Refusal(
      `The model cannot run on ${process.platform}-${process.arch}: ${cause}. It runs on ${PLATFORMS}.`,
    );
  }
}
