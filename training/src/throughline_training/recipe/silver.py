"""The teacher labels raw text. Decoding is bound by the CPU, so many processes share the GPU."""

import subprocess
import sys
from pathlib import Path

from ..atomic import atomic_file
from ..data.jsonl import write_documents
from ..errors import UserError
from .passages import silver_passages
from .settings import RecipeSettings

PROCESSES_PER_CORE = {"core": 9 / 16, "wikidata": 3 / 16}  # in step with the amount of text


def write_shards(corpora: Path, folder: Path, cores: int) -> dict[str, list[Path]]:
    shards = {}
    for labels, passages in silver_passages(corpora).items():
        if count := min(len(passages), max(1, int(cores * PROCESSES_PER_CORE[labels]))):
            shards[labels] = [folder / f"{labels}-{k}-of-{count}.jsonl" for k in range(count)]
            for k, shard in enumerate(shards[labels]):
                write_documents(shard, passages[k::count])
    return shards


def labelled_path(shard: Path) -> Path:
    return shard.with_suffix(".labelled.gz")


def label_shards(teacher: Path, shards: dict[str, list[Path]], folder: Path, settings: RecipeSettings) -> list[Path]:
    """Writes a silver corpus for each label set. Shards that an earlier try finished are kept."""
    command = [sys.executable, "-m", "throughline_training", "label", "--device", settings.device]
    command += ["--minutes", str(settings.silver_seconds / 60), str(teacher)]
    processes = [
        subprocess.Popen([*command, shard, labelled_path(shard), "--labels", labels])
        for labels, paths in shards.items()
        for shard in paths
        if not labelled_path(shard).exists()
    ]
    if failed := sum(process.wait() != 0 for process in processes):
        raise UserError(f"{failed} of {len(processes)} labelling processes failed; start again to repeat only those")
    corpora = []
    for labels, paths in shards.items():
        corpora.append(folder / f"silver-{labels}.train.jsonl.gz")
        with atomic_file(corpora[-1]) as file:
            file.writelines(labelled_path(shard).read_bytes() for shard in paths)  # gzip files can be joined
    return corpora
