import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from filelock import FileLock
from samples import CORE, DEFAULT_MODEL, read, run, write
from transformers import DistilBertConfig

from throughline_training.opening import open_model
from throughline_training.scoring.score import score_files


def test_a_new_model_learns_every_layer(tiny_model, tmp_path):
    assert run("label", tiny_model, CORE, tmp_path / "made.jsonl") == 0
    scores = score_files("core", CORE, tmp_path / "made.jsonl")
    assert min(scores.values()) >= 90, scores


@pytest.fixture
def one_thread(monkeypatch):
    """Several threads add gradients up in no fixed order, so even two unbroken runs differ by rounding."""
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    monkeypatch.setenv("MKL_NUM_THREADS", "1")
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)


def test_a_killed_run_resumes_to_the_very_same_weights(tiny_encoder, corpora, tmp_path, capsys, one_thread):
    command = ["train", tiny_encoder, corpora, "--steps", "12", "--batch-tokens", "80", "--device", "cpu"]
    killer = Path(__file__).with_name("killed_while_saving.py")
    killed = subprocess.run([sys.executable, killer, *command, "--save-seconds", "0", "--out", tmp_path / "killed"])
    assert killed.returncode == -signal.SIGKILL
    assert run("pack", tmp_path / "killed", tmp_path / "unfinished.pack") == 0

    assert run(*command, "--out", tmp_path / "killed") == 0
    assert "resuming after step 3" in capsys.readouterr().out
    assert run(*command, "--out", tmp_path / "whole") == 0
    resumed, whole = (open_model(tmp_path / name).network.state_dict() for name in ("killed", "whole"))
    torch.testing.assert_close(resumed, whole, atol=0, rtol=0)
    assert not list((tmp_path / "killed").glob("*checkpoint*"))


def test_one_file_is_enough_to_go_on_from_the_default_model(widened, tmp_path, capsys):
    assert run("train", DEFAULT_MODEL, CORE, "--out", tmp_path / "mine", "--steps", 3) == 0
    assert "100% step 3" in capsys.readouterr().out
    before, after = widened.network.state_dict(), open_model(tmp_path / "mine").network.state_dict()
    for name in ("encoder.transformer.encoder.layer.0.output.dense.weight", "linker.links.core.weight"):
        assert 0 < (after[name] - before[name]).abs().max() < 1e-3


def test_auxiliary_corpora_get_their_own_outputs_with_workers_and_bfloat16(tiny_model, corpora, tmp_path):
    options = ["--steps", 6, "--workers", 1, "--precision", "bf16"]
    assert run("train", tiny_model, corpora, "--out", tmp_path / "mixed", *options) == 0
    labels = json.loads((tmp_path / "mixed" / "labels.json").read_text())
    assert list(labels) == ["core", "wikidata", "gap", "maven", "wikievents"]
    assert labels["maven"]["triggers"] == ["Justice.Arrest-Jail", "Life.Marry", "Transaction.Transfer-Ownership"]


def test_bad_data_stops_a_run_before_anything_is_written(tiny_encoder, tmp_path, capsys):
    bad = write(tmp_path / "bad.jsonl", [*read(), {**read()[0], "text": "Short."}])
    assert run("train", tiny_encoder, bad, "--out", tmp_path / "out", "--steps", 1) == 1
    assert f"{bad}:5: mentions[0] runs from 0 to 15" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_a_folder_is_never_taken_from_another_run(tiny_encoder, tiny_model, tmp_path, capsys):
    weights, other = (tiny_model / "weights.safetensors").read_bytes(), write(tmp_path / "other.jsonl", read()[:1])
    assert run("train", tiny_encoder, CORE, "--out", tiny_model, "--steps", 1) == 0
    assert "finished already" in capsys.readouterr().out
    assert run("train", tiny_encoder, other, "--out", tiny_model, "--steps", 1) == 1
    assert "differs in its data" in capsys.readouterr().err
    assert run("train", tiny_encoder, CORE, "--out", tmp_path, "--steps", 1) == 1
    assert "exists already" in capsys.readouterr().err
    with FileLock(tiny_model / ".lock"):
        assert run("train", tiny_encoder, CORE, "--out", tiny_model, "--steps", 1) == 1
    assert "another process" in capsys.readouterr().err
    assert (tiny_model / "weights.safetensors").read_bytes() == weights


def test_diverged_weights_are_not_saved(tiny_encoder, tmp_path, capsys):
    assert run("train", tiny_encoder, CORE, "--out", tmp_path / "out", "--steps", 5, "--rate", 1e30) == 1
    assert "diverged" in capsys.readouterr().err
    assert not (tmp_path / "out" / "weights.safetensors").exists()


def test_an_encoder_that_could_not_be_exported_is_refused_at_once(tmp_path, capsys):
    DistilBertConfig().save_pretrained(tmp_path / "encoder")
    assert run("train", tmp_path / "encoder", CORE, "--out", tmp_path / "out", "--steps", 1) == 1
    assert "only BERT and RoBERTa" in capsys.readouterr().err


@pytest.mark.parametrize("length", [["--steps", "0"], ["--minutes", "nan"], ["--steps", "5", "--minutes", "1"], []])
def test_a_run_needs_one_positive_length(length, tmp_path):
    with pytest.raises(SystemExit, match="2"):
        run("train", DEFAULT_MODEL, CORE, "--out", tmp_path, *length)
