"""The server's command line. It encodes the texts, so a pack learns from exactly what it is given when it runs."""

import json
import shutil
import subprocess
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..errors import UserError
from .sentences import States

PACKAGE = Path(__file__).resolve().parents[4]


class Frame(NamedTuple):
    fields: dict[str, Any]
    arrays: dict[str, States]


def command(*arguments: str | Path) -> list[str | Path]:
    if not shutil.which("node") or not (PACKAGE / "dist" / "cli" / "encode.js").exists():
        raise UserError(f"teaching needs Node and the built server; run `npm ci` in {PACKAGE}")
    return ["node", PACKAGE / "bin" / "throughline.js", *arguments]


def model_option(model: Path | None) -> list[str]:
    return ["--model", str(model)] if model else []


def check_definition(path: Path) -> None:
    result = subprocess.run(command("pack", "check", "--", path), capture_output=True, text=True, check=False)
    if result.returncode:
        raise UserError(result.stderr.strip().removeprefix("throughline: "))


def encode(arguments: Sequence[str | Path]) -> Generator[Frame, None, None]:
    """Each frame is a line of JSON, then the floats of the arrays that it names. Closing this stops the server."""
    with subprocess.Popen(command("encode", *arguments), stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as server:
        assert server.stdout
        try:
            while (line := server.stdout.readline()).endswith(b"\n"):
                fields, arrays = json.loads(line), {}
                for name, rows, columns in fields["arrays"]:
                    if len(data := server.stdout.read(4 * rows * columns)) < 4 * rows * columns:
                        break
                    arrays[name] = np.frombuffer(data, np.float32).reshape(rows, columns).astype(np.float16)
                else:
                    yield Frame(fields, arrays)
            if server.wait():
                raise UserError("the texts could not be encoded; the cause is above")
        finally:
            server.kill()
