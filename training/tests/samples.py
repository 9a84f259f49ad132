"""The sample documents, and small ways to handle them."""

import json
from pathlib import Path

from throughline_training.cli import main

CORE = Path(__file__).parent / "fixtures" / "core.jsonl"
DEFAULT_MODEL = Path(__file__).parents[2] / "models" / "en"


def read(path=CORE):
    return [json.loads(line) for line in path.read_text(encoding="utf8").splitlines()]


def write(path, documents):
    path.write_text("".join(json.dumps(document) + "\n" for document in documents))
    return path


def run(*arguments):
    return main([str(argument) for argument in arguments])


def texts():
    return [document["text"] for document in read()]
