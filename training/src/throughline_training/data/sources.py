"""The mix of corpora that a run learns from."""

from dataclasses import dataclass
from pathlib import Path

from ..errors import UserError
from .checks import check_labels, required_for_training
from .documents import Document
from .jsonl import read_documents
from .labels import Labels
from .schemes import SCHEMES

# corpus: (scheme, share of the steps, share in the last phase)
MIX = {
    "core": ("core", 34, 62),
    "redocred": ("redocred", 4, 12),
    "docred": ("docred", 18, 6),
    "tne": ("tne", 11, 4),
    "gum": ("gum", 3, 1),
    "litbank": ("litbank", 4, 1),
    "gap": ("gap", 3, 2),
    "maven": ("maven", 6, 2),
    "wikievents": ("wikievents", 4, 1),
    "silver-core": ("core", 170, 60),
    "silver-wikidata": ("redocred", 45, 15),
}
HELD_OUT = {".dev", ".tune", ".blind"}


@dataclass(frozen=True)
class Source:
    path: Path
    documents: list[Document]
    scheme: str
    share: float
    final_share: float


def find_splits(folder: Path, corpora: list[str], split: str) -> dict[str, Path]:
    """The files of those corpora that the folder has."""
    candidates = [(name, folder / f"{name}.{split}.jsonl{ending}") for name in corpora for ending in (".gz", "")]
    return {name: path for name, path in candidates if path.exists()}


def without_dev_texts(documents: list[Document], folder: Path, corpus: str) -> list[Document]:
    """A corpus may have the same text in both splits, as WikiEvents does."""
    held_out = {d["text"] for path in find_splits(folder, [corpus], "dev").values() for d in read_documents(path)}
    return [document for document in documents if document["text"] not in held_out]


def read_source(path: Path, corpus: str, labels: Labels, folder: Path | None) -> Source:
    name, share, final_share = MIX[corpus]
    scheme = SCHEMES[name]

    def check(document: Document) -> None:
        if scheme.labels in labels:
            check_labels(document, scheme, labels[scheme.labels])

    documents = read_documents(path, required_for_training(scheme), check)
    if folder and not (documents := without_dev_texts(documents, folder, corpus)):
        raise UserError(f"{path} has no text that is not in its dev split too")
    return Source(path, documents, name, share, final_share)


def read_sources(paths: list[Path], labels: Labels) -> list[Source]:
    """A file is in the core format; a folder gives the train split of each corpus of the mix that it has."""
    sources = []
    for path in paths:
        folder = path if path.is_dir() else None
        files = find_splits(folder, list(MIX), "train") if folder else {"core": path}
        if not files:
            raise UserError(f"{path} holds no NAME.train.jsonl or NAME.train.jsonl.gz; NAME is one of {', '.join(MIX)}")
        if path.is_file() and HELD_OUT & set(path.suffixes):
            raise UserError(
                f"{path} is named as a held-out split, whose scores training would spoil; use a train split"
            )
        sources += [read_source(file, corpus, labels, folder) for corpus, file in files.items()]
    return sources
