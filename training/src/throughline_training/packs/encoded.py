"""Labelled documents, as the model reads them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ..data.documents import Document
from ..data.jsonl import write_documents
from .sentences import Example
from .server import Frame, encode
from .tags import Trigger, tags_of


class Encoder(NamedTuple):
    graphs: str  # the hash of the model
    roles: list[str]  # those that its linker scores


@dataclass
class Encoded:
    document: Document
    examples: list[Example] = field(default_factory=list)  # one a sentence
    texts: list[str] = field(default_factory=list)  # of the same
    scenes: list[Frame] = field(default_factory=list)  # one a trigger


def encode_labelled(
    documents: Sequence[Document], types: Sequence[str], options: Sequence[str]
) -> tuple[Encoder, list[Encoded]]:
    encoded: list[Encoded] = []
    with TemporaryDirectory() as folder:
        write_documents(path := Path(folder, "labelled.jsonl"), documents)
        frames = encode([*options, "--labelled", path])
        model = next(frames).fields
        for frame in frames:
            if frame.fields["kind"] == "document":
                encoded.append(Encoded(documents[len(encoded)]))
            elif frame.fields["kind"] == "scene":
                encoded[-1].scenes.append(frame)
            else:
                triggers = [Trigger(first, last, types.index(kind)) for first, last, kind in frame.fields["triggers"]]
                states = frame.arrays["states"]
                encoded[-1].examples.append(Example(states, tags_of(triggers, len(states))))
                encoded[-1].texts.append(frame.fields["text"])
    return Encoder(model["graphs"], model["roles"]), encoded


def examples_of(documents: Sequence[Encoded]) -> list[Example]:
    return [example for document in documents for example in document.examples]
