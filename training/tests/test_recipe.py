import os
import re
import signal
import zipfile
from contextlib import suppress

import pytest
from samples import read, run, write

from throughline_training.data.jsonl import read_documents
from throughline_training.opening import open_model
from throughline_training.recipe.passages import LONGEST, silver_passages, split_text

MINIATURE = ["--teach-seconds", 0.2, "--study-seconds", 0.2, "--cores", 1, "--batch-tokens", 80, "--device", "cpu"]


@pytest.fixture
def start(capsys, monkeypatch):
    """Starts the lanes and returns their process groups by name. None outlives the test."""
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    groups = {}

    def start(work):
        assert run("recipe", "start", work, *MINIATURE) == 0
        started = {name: int(pid) for name, pid in re.findall(r"started (\w+) \D+(\d+)", capsys.readouterr().out)}
        groups.update(started)
        return started

    yield start
    for group in groups.values():
        with suppress(ProcessLookupError):
            os.killpg(group, signal.SIGKILL)


def test_the_whole_recipe_in_miniature_with_a_lane_that_dies(
    tiny_encoder, tiny_model, corpora, tmp_path, start, capsys
):
    pieces, work, home, results = (tmp_path / name for name in ("pieces", "work", "home", "results"))
    write(corpora / "core.blind.jsonl", read())
    learners = ["--teacher", tiny_model, "--base", tiny_encoder, "--small", tiny_model]
    assert run("recipe", "pieces", corpora, pieces, "--megabytes", 3, *learners) == 0
    assert max(sum(part.stat().st_size for part in piece.iterdir()) for piece in pieces.iterdir()) == 3_000_000

    os.killpg(start(work)["base"], signal.SIGKILL)
    assert run("recipe", "wait", work, "all") == 1
    assert "== base: FAILED" in capsys.readouterr().out
    assert list(start(work)) == ["base"]

    for piece in pieces.iterdir():
        assert run("recipe", "take", work, piece) == 0
    assert "core.blind.jsonl" not in zipfile.ZipFile(work / "arrived" / "corpora.zip").namelist()
    assert run("recipe", "wait", work, "all") == 0, capsys.readouterr().out
    assert run("recipe", "give", work, tmp_path / "lost") == 0
    assert run("recipe", "give", work, home, "--again") == 0
    assert run("recipe", "give", work, home) == 0
    assert run("recipe", "join", home, results) == 0

    report = (home / "report.txt").read_text()
    assert re.findall(r'(\w+)\.scores\.json \{"core"', report) == ["base", "small", "teacher"]
    assert report.count("silver-core.train.jsonl.gz: ") == 2
    assert all(document["mentions"] for document in read_documents(results / "silver-core.train.jsonl.gz"))
    for student in ("base", "small"):
        assert "maven" in open_model(results / f"{student}.pack").network.labels


def test_passages_come_from_train_splits_only(corpora):
    write(
        corpora / "news.dev.jsonl",
        [{"id": "held", "text": "This text is held out, and must never be labelled."}, read()[1]],
    )
    identifiers = [passage["id"] for passage in silver_passages(corpora)["core"]]
    assert "news/wedding/0" in identifiers
    assert not {"news/held/0", "news/purchase/0"} & set(identifiers)


def test_long_texts_are_cut_at_sentence_ends_and_lose_nothing():
    text = "The tide went out again. " * 400
    passages = list(split_text(text))
    assert " ".join(passages) == text.strip()
    assert all(len(passage) <= LONGEST and passage.endswith(".") for passage in passages)
