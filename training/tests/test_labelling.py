import numpy as np
import pytest
from samples import CORE, DEFAULT_MODEL, read, run, write

from throughline_training.data.labels import RUNTIME_LABELS
from throughline_training.data.sources import read_sources
from throughline_training.labelling import label_file
from throughline_training.labelling.decoding import choose_spans
from throughline_training.model.features import Tokens
from throughline_training.model.inputs import MENTION, TRIGGER


def named_relations(document):
    names = {m["entity"]: document["text"][m["start"] : m["end"]] for m in reversed(document["mentions"])}
    return {(r["type"], names[r["head"]], names[r["tail"]]) for r in document["relations"]}


@pytest.mark.parametrize(("labels", "spouse"), [("core", "spouse"), ("wikidata", "P26")])
def test_the_default_model_finds_a_relation_across_sentences(tmp_path, labels, spouse):
    assert run("label", DEFAULT_MODEL, CORE, tmp_path / "made.jsonl", "--labels", labels) == 0
    assert (spouse, "Marta Lindqvist", "Paulo Ferraz") in named_relations(read(tmp_path / "made.jsonl")[0])


def test_labels_keep_their_order_and_can_be_trained_on_even_for_empty_texts(tiny_model, tmp_path):
    documents = [{"id": "empty", "text": ""}, *read(), {"id": "blank", "text": " \n"}]
    assert run("label", tiny_model, write(tmp_path / "in.jsonl", documents), tmp_path / "made.jsonl.gz") == 0
    (source,) = read_sources([tmp_path / "made.jsonl.gz"], RUNTIME_LABELS)
    assert [made["id"] for made in source.documents] == [document["id"] for document in documents]
    assert [bool(made["mentions"]) for made in source.documents] == [False, True, True, True, False, False]


def test_labelling_that_is_out_of_time_keeps_its_first_block(tiny_model, tmp_path, monkeypatch):
    monkeypatch.setattr(label_file, "BLOCK", 2)
    assert run("label", tiny_model, CORE, tmp_path / "made.jsonl", "--minutes", 1e-12) == 0
    assert [document["id"] for document in read(tmp_path / "made.jsonl")] == ["wedding", "purchase"]


def test_too_long_a_text_and_writing_over_the_input_are_refused(tiny_model, tmp_path, capsys):
    long = write(tmp_path / "long.jsonl", [{"text": "word " * 5000}])
    assert run("label", tiny_model, long, tmp_path / "made.jsonl") == 1
    assert f"{long}:1: the text has 25000 characters" in capsys.readouterr().err
    assert run("label", tiny_model, long, long) == 1
    assert "is the input too" in capsys.readouterr().err


@pytest.mark.parametrize(("kind", "wanted"), [(MENTION, ["ab cd", "ab"]), (TRIGGER, ["ab cd"])])
def test_mentions_nest_but_never_cross_or_split_a_word(kind, wanted):
    text, tokens = "ab cd ef", Tokens([0] * 4, [0] * 4, starts=[0, 3, 6, 7], ends=[2, 5, 7, 8])
    chances = np.zeros((4, 3))
    chances[0, 1], chances[1, 2], chances[0, 0], chances[2, 0] = 0.9, 0.8, 0.7, 0.99
    chosen = choose_spans(text, tokens, chances, np.zeros((4, 3), int), ["X"], kind)
    assert [text[item.span["start"] : item.span["end"]] for item in chosen] == wanted
