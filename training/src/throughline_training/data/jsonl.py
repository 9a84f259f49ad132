"""Documents in JSON Lines files, gzipped where the name ends in .gz."""

import gzip
import json
import zlib
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from pathlib import Path
from typing import cast

from ..atomic import atomic_file
from ..errors import UserError
from .checks import Required, check_format
from .documents import Document, unlabelled


def read_lines(path: Path) -> list[bytes]:
    data = path.read_bytes()
    try:
        return (gzip.decompress(data) if path.suffix.lower() == ".gz" else data).splitlines()
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise UserError(f"{path}: not a whole gzip file ({error})") from None


def parse_line(raw: bytes, number: int, required: Required) -> Document | None:
    """The document on a line, or None if the line is blank."""
    try:
        if not (line := raw.decode("utf-8-sig")).strip():
            return None
        value = json.loads(line)
        check_format(value, required)
    except UnicodeError as error:
        raise UserError(f"not valid UTF-8; save the file as UTF-8 ({error})") from None
    except json.JSONDecodeError as error:
        raise UserError(f"bad JSON at column {error.colno} ({error.msg}); write one whole document a line") from None
    return cast(Document, unlabelled(f"line-{number}", "") | value)


def read_documents(
    path: Path, required: Required | None = None, check: Callable[[Document], None] | None = None
) -> list[Document]:
    """All the documents of a file, or an error with the line of the first bad one."""
    documents = []
    for number, raw in enumerate(read_lines(path), 1):
        try:
            if document := parse_line(raw, number, required or {}):
                if check:
                    check(document)
                documents.append(document)
        except UserError as error:
            raise UserError(f"{path}:{number}: {error}") from None
    if not documents:
        raise UserError(f"{path}:1: the file holds no documents")
    return documents


def write_documents(path: Path, documents: Iterable[Document]) -> None:
    with (
        atomic_file(path) as file,
        gzip.open(file, "wb", 6) if path.suffix.lower() == ".gz" else nullcontext(file) as lines,
    ):
        for document in documents:
            lines.write(json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode() + b"\n")
