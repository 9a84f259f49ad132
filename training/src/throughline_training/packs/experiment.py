"""Compares the baseline, the CRF and the four strategies on a low-resource sample of MAVEN (Wang et al., 2020)."""

import json
import random
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from statistics import fmean, stdev

import torch
from scipy.stats import ttest_rel

from ..atomic import atomic_file
from ..data.documents import Document
from ..data.jsonl import read_documents
from .encoded import Encoded, encode_labelled, examples_of
from .fit_tagger import TaggerSettings, fit_tagger, tag
from .pool import read_pool, write_pool
from .report import aligned
from .scores import Scores
from .self_training import scaled, select
from .server import encode, model_option
from .strategies import QUOTA, STRATEGIES
from .tagger import Tagger

# None has a built-in counterpart. maven.train has from 1,159 down to 58 of each.
TYPES = """Causation Process_start Competition Social_event Process_end Damaging Control
Cause_change_of_position_on_a_scale Arranging Know Preventing_or_letting Participation Change Influence Name_conferral
Recording Supporting Using Choosing Assistance Deciding Dispersal Recovering Aiming Change_event_time Expansion
Collaboration Hindering Surrendering Rescuing""".split()  # noqa: SIM905
ROWS = ["baseline", "crf", *STRATEGIES]
MEASURES = ["micro", "macro"]

Result = dict[str, dict[str, float]]  # by row: both measures, and each type's F1


def read_split(path: Path) -> list[Document]:
    documents = read_documents(path, {"triggers": ("type",)})
    for document in documents:
        chosen = (trigger for trigger in document["triggers"] if trigger["type"] in TYPES)
        document["triggers"] = sorted(chosen, key=lambda trigger: trigger["start"])
    return documents


def taggers_of(sample: Sequence[Encoded], dev: Sequence[Encoded], pool_folder: Path, seed: int) -> Iterator[Tagger]:
    """In the order of the rows. The strategies share one selection."""
    labelled, plain = examples_of(sample), TaggerSettings(len(TYPES), seed=seed)
    yield (baseline := fit_tagger(labelled, [], plain))
    yield fit_tagger(labelled, [], TaggerSettings(len(TYPES), crf=True, seed=seed))
    pool = read_pool(pool_folder, [text for document in [*sample, *dev] for text in document.texts])
    selection = select(pool, tag(baseline, pool), len(TYPES), QUOTA, seed)
    print(f"seed {seed}: {len(selection.examples):,} of {len(pool):,} sentences added; by type {selection.mentions}")
    for strategy in STRATEGIES:
        yield fit_tagger(labelled, scaled(selection.examples, labelled, len(TYPES), strategy), plain)


def run_seed(corpora: Path, pool_folder: Path, seed: int, sentences: int, model: Path | None) -> Result:
    train, dev = (read_split(corpora / f"maven.{split}.jsonl.gz") for split in ("train", "dev"))
    dev_texts = {document["text"] for document in dev}
    sample = random.Random(seed).sample([one for one in train if one["text"] not in dev_texts], sentences)
    _, encoded = encode_labelled([*sample, *dev], TYPES, [*model_option(model), "--cores", "1"])
    result: Result = {}
    taggers = taggers_of(encoded[:sentences], encoded[sentences:], pool_folder, seed)
    for row, tagger in zip(ROWS, taggers, strict=True):
        scores = Scores().add_triggers(tagger, examples_of(encoded[sentences:]))
        result[row] = {"micro": scores.micro, "macro": scores.macro} | {
            name: scores.f1(k) for k, name in enumerate(TYPES)
        }
        print(f"seed {seed}, {row}: micro {scores.micro:.1f}, macro {scores.macro:.1f}", flush=True)
    return result


def summary(results: Sequence[Result]) -> str:
    """Each p is that of a two-sided paired t-test against the baseline, times the number of rows compared with it."""

    def cells(row: str, measure: str) -> list[str]:
        ours, theirs = ([result[name][measure] for result in results] for name in (row, "baseline"))
        mean = f"{fmean(ours):.1f} ± {stdev(ours):.1f}"
        if ours == theirs:
            return [mean, "", ""]
        corrected = min(1, ttest_rel(ours, theirs).pvalue * (len(ROWS) - 1))
        return [mean, f"{fmean(ours) - fmean(theirs):+.1f}", f"{corrected:.3f}"]

    heading = ["", *(title for measure in MEASURES for title in (f"{measure} F1", "gain", "p"))]
    return aligned([heading, *([row, *(cell for one in MEASURES for cell in cells(row, one))] for row in ROWS)])


def run_experiment(corpora: Path, work: Path, seeds: Sequence[int], sentences: int, model: Path | None) -> None:
    # One thread gives the same figures on any number of cores.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    with closing(encode(model_option(model))) as frames:
        work /= next(frames).fields["graphs"]  # one model's states and results say nothing of another's
    if not (work / "pool").exists():
        with closing(encode([*model_option(model), (corpora / "unlabelled.train.jsonl.gz").absolute()])) as frames:
            write_pool(frames, work / "pool", most_words=10_000_000)
    paths = {seed: work / f"{sentences}-sentences-seed-{seed}.json" for seed in seeds}
    for seed, path in paths.items():
        if not path.exists():
            result = run_seed(corpora, work / "pool", seed, sentences, model)
            with atomic_file(path) as file:
                file.write(json.dumps(result).encode())
    if len(paths) > 1:
        print(summary([json.loads(path.read_bytes()) for path in paths.values()]))
