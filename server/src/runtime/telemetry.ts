// ONNX Runtime reports to its maker unless this is set, on the main thread, before its binary loads.
process.env.ORT_DISABLE_TELEMETRY = "1";
