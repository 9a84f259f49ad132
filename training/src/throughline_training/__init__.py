"""Trains, scores and exports Throughline's extraction models."""

import os

# The libraries read these when they are imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")  # its threads do not survive the fork of a data worker
os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
