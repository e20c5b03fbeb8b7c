// Opens a graph on WebGPU as the product does, with the runtime's log on: the log tells where each node was placed.
import { gpuSessionOptions } from "../../server/src/runtime/gpu-encoder";
import { loadRuntime } from "../../server/src/runtime/onnx-runtime";

const { InferenceSession } = await loadRuntime();
await InferenceSession.create(process.argv[2], { ...gpuSessionOptions("webgpu"), logSeverityLevel: 0 });
