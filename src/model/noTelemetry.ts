// Import this before onnxruntime loads.
process.env.ORT_DISABLE_TELEMETRY = "1";
