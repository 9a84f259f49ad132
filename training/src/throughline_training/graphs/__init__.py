"""To and from the ONNX graphs that the runtime reads."""
