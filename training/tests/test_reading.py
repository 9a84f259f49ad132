import gzip
import json

import pytest
from samples import CORE, DEFAULT_MODEL, read, run, write

from throughline_training.data.jsonl import read_documents, write_documents
from throughline_training.data.labels import RUNTIME_LABELS
from throughline_training.data.sources import read_sources
from throughline_training.errors import UserError


def error_of(path):
    with pytest.raises(UserError) as raised:
        read_sources([path], RUNTIME_LABELS)
    return str(raised.value)


def test_the_ontology_gives_the_classes_of_the_default_model():
    assert json.loads((DEFAULT_MODEL / "labels.json").read_text()) == RUNTIME_LABELS


def test_a_bom_crlf_and_blank_lines_are_harmless(tmp_path):
    path = tmp_path / "windows.jsonl"
    path.write_bytes(b"\xef\xbb\xbf\r\n" + CORE.read_bytes().replace(b"\n", b"\r\n \r\n"))
    assert read_documents(path) == read()


@pytest.mark.parametrize("name", ["out.jsonl", "out.jsonl.gz"])
def test_written_documents_read_back_even_with_a_line_separator_in_the_text(tmp_path, name):
    documents = [{**read()[3], "text": "one\u2028two\x85three"}]
    write_documents(tmp_path / name, documents)
    assert read_documents(tmp_path / name) == documents


@pytest.mark.parametrize(
    ("layer", "change", "message"),
    [
        ("mentions", {"end": 999}, "mentions[0] runs from 0 to 999"),
        ("mentions", {"start": -1}, "mentions[0] runs from -1"),
        ("mentions", {"start": 5, "end": 6}, "only white space"),
        ("mentions", {"start": "0"}, '"start" of mentions[0] must be a whole number, not "0"'),
        ("mentions", {"type": "PERSONS"}, 'unknown type "PERSONS"; did you mean "PERSON"?'),
        ("mentions", {"form": "xyz"}, 'unknown form "xyz"; known: name, nominal'),
        ("triggers", {"type": "Marry"}, 'did you mean "Life.Marry"?'),
        ("triggers", {"flags": ["negated"]}, 'unknown flag "negated"'),
        ("triggers", {"arguments": [{"role": "Buyer", "entity": "P1"}]}, '(Life.Marry) has the unknown role "Buyer"'),
        ("triggers", {"arguments": [{"role": "Person", "entity": "P9"}]}, 'arguments[0] names the entity "P9"'),
        ("triggers", {"arguments": ["P1"]}, "arguments[0] must be a JSON object"),
        ("relations", {"type": "P26"}, 'unknown type "P26"'),
        ("relations", {"tail": "P9"}, 'relations[0] names the entity "P9"'),
        ("relations", {"tail": "P1"}, "to itself"),
    ],
)
def test_a_bad_item_is_named_with_its_file_and_line(tmp_path, layer, change, message):
    bad, good = read()[:2]
    bad[layer][0] |= change
    error = error_of(path := write(tmp_path / "mine.jsonl", [good, bad]))
    assert error.startswith(f"{path}:2: ")
    assert message in error


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", ":1: the file holds no documents"),
        (b'\n\n{"text": ', ":3: bad JSON at column 10"),
        (b"[]", ":1: the document must be a JSON object"),
        (b'{"text": "Raw."}', ':1: the document has no "mentions"; write [] if there are none'),
        ('{"text": "Troms\xf8"}'.encode("latin1"), ":1: not valid UTF-8"),
        (b'{"text": "\\ud83d", "mentions": [], "triggers": [], "relations": []}', ":1: not valid UTF-8"),
    ],
)
def test_a_bad_line_is_named(tmp_path, content, message):
    (path := tmp_path / "mine.jsonl").write_bytes(content)
    assert error_of(path).startswith(f"{path}{message}")


def test_a_cut_gzip_file_is_named(tmp_path):
    (path := tmp_path / "mine.jsonl.gz").write_bytes(gzip.compress(CORE.read_bytes())[:-20])
    assert "not a whole gzip file" in error_of(path)


def test_a_folder_gives_only_the_train_splits_of_the_mix(corpora):
    sources = read_sources([corpora], RUNTIME_LABELS)
    assert [source.path.name for source in sources] == [
        f"{name}.train.jsonl" for name in ("core", "docred", "gap", "maven", "wikievents")
    ]


def test_a_text_that_the_dev_split_has_too_is_not_trained_on(corpora):
    core = read_sources([corpora], RUNTIME_LABELS)[0]
    assert [document["id"] for document in core.documents] == ["wedding", "purchase", "weather"]
    write(corpora / "core.dev.jsonl", read())
    assert "no text that is not in its dev split" in error_of(corpora)


def test_a_held_out_split_or_a_folder_without_corpora_is_refused(corpora):
    assert "held-out" in error_of(corpora / "core.dev.jsonl")
    assert "holds no NAME.train.jsonl" in error_of(corpora.parent)


def test_a_missing_file_is_an_error_without_a_traceback(tmp_path, capsys):
    assert run("score", tmp_path / "nowhere.jsonl", CORE) == 1
    assert capsys.readouterr().err == f"error: {tmp_path / 'nowhere.jsonl'}: No such file or directory\n"
