"""Unlabelled sentences. Their states wait on disk, at about 800 bytes a word."""

import json
import time
from collections.abc import Collection, Iterable
from hashlib import blake2b
from pathlib import Path

import numpy as np

from ..atomic import atomic_folder
from ..errors import UserError
from ..learning.progress import SECONDS_BETWEEN_LINES
from .sentences import States
from .server import Frame


def key_of(sentence: str) -> str:
    return blake2b("".join(sentence.casefold().split()).encode(), digest_size=8).hexdigest()


def write_pool(frames: Iterable[Frame], folder: Path, most_words: int) -> None:
    """Keeps each sentence once."""
    lengths: dict[str, int] = {}
    words, hidden, due = 0, 0, time.monotonic() + SECONDS_BETWEEN_LINES
    with atomic_folder(folder) as partial, (partial / "states").open("wb") as file:
        for fields, arrays in frames:
            if fields["kind"] != "sentence" or (key := key_of(fields["text"])) in lengths:
                continue
            lengths[key], hidden = arrays["states"].shape
            file.write(arrays["states"].tobytes())
            if (words := words + lengths[key]) >= most_words:
                print(f"stopped at {words:,} words of unlabelled text; --most-words raises that", flush=True)
                break
            if time.monotonic() > due:
                print(f"encoded {words:,} words of unlabelled text", flush=True)
                due += SECONDS_BETWEEN_LINES
        if not lengths:
            raise UserError("there is no unlabelled text where you said; check the paths, or --data and --collection")
        (partial / "index.json").write_text(json.dumps({"hidden": hidden, "lengths": lengths}))


def read_pool(folder: Path, labelled: Collection[str]) -> list[States]:
    """Leaves out the sentences that are labelled too, which would teach what is then scored."""
    index = json.loads((folder / "index.json").read_bytes())
    states = np.asarray(np.memmap(folder / "states", np.float16, "r")).reshape(-1, index["hidden"])
    sentences = np.split(states, np.cumsum(list(index["lengths"].values()))[:-1])
    known = set(map(key_of, labelled))
    return [sentence for key, sentence in zip(index["lengths"], sentences, strict=True) if key not in known]
