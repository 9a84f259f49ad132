"""Puts the corpora and the three encoders into numbered folders, each small enough for one transfer."""

import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

import torch

from ..atomic import atomic_folder
from ..data.labels import RUNTIME_LABELS
from ..data.sources import MIX, find_splits, read_sources
from ..errors import UserError
from ..model.pack import write_pack
from ..opening import open_start
from ..scoring.score import SCORERS, read_by_id
from .parts import cut
from .passages import TEXT_SHARES, silver_passages
from .settings import LEARNERS
from .work_folder import CORPORA_ARCHIVE


def write_corpora_archive(corpora: Path, archive: Path) -> None:
    """Reads all that the recipe will read, so that bad data costs no time on the GPU."""
    read_sources([corpora], RUNTIME_LABELS)
    dev = find_splits(corpora, list(SCORERS), "dev")
    for corpus, path in dev.items():
        read_by_id(path, SCORERS[corpus].gold_keys)
    if not dev or not silver_passages(corpora)["core"]:
        raise UserError(f"{corpora} needs a dev split to score, such as core.dev, and raw text, such as news.train")
    with zipfile.ZipFile(archive, "w") as packed:
        for path in [*find_splits(corpora, [*MIX, *TEXT_SHARES], "train").values(), *dev.values()]:
            packed.write(path, path.name, zipfile.ZIP_STORED if path.suffix == ".gz" else zipfile.ZIP_DEFLATED)


def cargo(corpora: Path, starts: Mapping[str, str], scratch: Path) -> Iterator[Path]:
    """In the order of need."""
    write_corpora_archive(corpora, scratch / CORPORA_ARCHIVE)
    yield scratch / CORPORA_ARCHIVE
    for name, learner in LEARNERS.items():
        torch.manual_seed(0)
        write_pack(open_start(starts[name]), scratch / f"{name}.pack", learner.levels)
        yield scratch / f"{name}.pack"


def write_pieces(corpora: Path, starts: Mapping[str, str], out: Path, piece_bytes: int) -> None:
    written = 0
    with atomic_folder(out) as folder, tempfile.TemporaryDirectory() as scratch:
        for file in cargo(corpora, starts, Path(scratch)):
            for name, data in cut(file, piece_bytes, first_size=piece_bytes - written % piece_bytes).items():
                piece = folder / str(written // piece_bytes + 1)
                piece.mkdir(exist_ok=True)
                written += (piece / name).write_bytes(data)
            print(f"{file.name}: {file.stat().st_size / 1e6:.1f} MB, ends in piece {piece.name}", flush=True)
