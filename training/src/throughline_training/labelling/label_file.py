import time
from collections.abc import Iterator
from pathlib import Path

from ..data.documents import Document
from ..data.jsonl import read_documents, write_documents
from ..errors import UserError
from .labeller import Labeller

MAX_CHARACTERS = 20_000
BLOCK = 256  # documents between looks at the clock


def check_length(document: Document) -> None:
    if len(document["text"]) > MAX_CHARACTERS:
        raise UserError(
            f"the text has {len(document['text'])} characters, over the limit of {MAX_CHARACTERS}, since memory grows "
            "with the square of the length; split it, or use `throughline extract`"
        )


def label_file(labeller: Labeller, source: Path, out: Path, labels: str, seconds: float | None = None) -> None:
    """After `seconds`, it stops at the end of a block and keeps what it has."""
    if out.exists() and out.samefile(source):
        raise UserError(f"{out} is the input too, whose own labels would be lost; name another file")
    documents, began = read_documents(source, check=check_length), time.monotonic()

    def labelled() -> Iterator[Document]:
        for first in range(0, len(documents), BLOCK):
            yield from labeller.label(documents[first : first + BLOCK], labels)
            print(f"{source.name}: {min(first + BLOCK, len(documents))} of {len(documents)} labelled", flush=True)
            if seconds is not None and time.monotonic() - began > seconds:
                return

    write_documents(out, labelled())
