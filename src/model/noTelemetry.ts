// Import this on the main thread, before onnxruntime loads: a worker's process.env is a copy that native code never sees.
process.env.ORT_DISABLE_TELEMETRY = "1";
