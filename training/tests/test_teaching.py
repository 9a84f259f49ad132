"""The tutorial in small, on the real model and the real server."""

import gzip
import json
import re
import subprocess
from urllib.request import Request, urlopen

import pytest
from samples import CORE, run, write

from throughline_training.packs import fit_tagger
from throughline_training.packs.encoded import encode_labelled
from throughline_training.packs.experiment import ROWS
from throughline_training.packs.misfits import CUT, LOST, WIDENED, misfit_notes
from throughline_training.packs.server import PACKAGE, command, encode

RECALLS = PACKAGE / "examples" / "recalls"
LABELLED, DEFINITION = RECALLS / "labelled.txt", ["--definition", RECALLS / "recalls.json"]


@pytest.fixture(autouse=True)
def embedded_store(monkeypatch):
    for name in ("NEO4J_URI", "REDIS_URL", "THROUGHLINE_PACKS"):
        monkeypatch.delenv(name, raising=False)


def throughline(*arguments):
    return subprocess.run(command(*arguments), capture_output=True, text=True, check=True).stdout


def ask(query, *options):
    with subprocess.Popen(command("serve", "--port", "0", *options), stdout=subprocess.PIPE, text=True) as server:
        try:
            origin = re.search(r"http://[\d.:]+", server.stdout.readline())[0]
            body = json.dumps({"query": query}).encode()
            with urlopen(Request(f"{origin}/graphql", body, {"content-type": "application/json"})) as response:
                return json.load(response)["data"]
        finally:
            server.terminate()


def test_the_tutorial_leads_from_labels_to_a_query(tmp_path, monkeypatch):
    monkeypatch.setattr(fit_tagger, "LEAST_SENTENCES_SEEN", 2000)
    pack, data = tmp_path / "pack", ["--data", tmp_path / "data"]
    more = ["--held-out", RECALLS / "held-out.txt", "--unlabelled", RECALLS / "unlabelled.jsonl", "--quota", 20]
    assert run("teach", LABELLED, *DEFINITION, *more, "--out", pack) == 0
    assert {path.name for path in pack.iterdir()} == {path.name for path in (RECALLS / "pack").iterdir()}
    before, after = re.search(r"micro +41 +(\S+) +(\S+)", (pack / "report.txt").read_text()).groups()
    assert min(float(before), float(after)) > 70

    throughline("ingest", RECALLS / "notice.txt", "--pack", pack, *data)
    query = re.search(r"```graphql\n(.*?)```", (PACKAGE / "docs" / "teaching.md").read_text(), re.S)[1]
    (recall,) = ask(query, "--pack", pack, *data)["relations"]["nodes"]
    assert {one["role"]: (one["name"], one["via"]) for one in recall["arguments"]} == {
        "company": ("Wexford Kitchenware", "ENTITY_COREFERENCE"),
        "product": ("64,000 blenders", "LOCAL"),
        "date": ("Tuesday", "LOCAL"),
        "cost": ("$8 million", "EVENT_COREFERENCE"),
        "place": ("Canada", "EVENT_COREFERENCE"),
    }


def sentence(text, words, kind):
    start = text.index(words)
    return {"text": text, "triggers": [{"start": start, "end": start + len(words), "type": kind}]}


def strikes(towns):
    return [
        one
        for town in towns
        for one in (
            sentence(f"Dockers in {town} walked out on Monday.", "walked out", "Stoppage"),
            sentence(f"The {town} plant reopened last year.", "reopened", "Reopening"),
            {"text": f"She walked to {town} in the rain.", "triggers": []},
        )
    ]


def test_triggers_alone_make_a_pack_with_a_crf_from_folds_and_the_store(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(fit_tagger, "LEAST_SENTENCES_SEEN", 300)
    labelled = write(tmp_path / "labels.jsonl", strikes(["Bergen", "Lisbon", "Leeds", "Gdansk"]))
    pack, data = tmp_path / "Port News", ["--data", tmp_path / "data"]
    stored = [{"text": one["text"]} for one in strikes(["Bergen", "Hull", "Turku"])]
    throughline("ingest", write(tmp_path / "raw.jsonl", stored), "--lazy", *data)
    assert run("teach", labelled, "--crf", "--folds", 2, "--stored", *data, "--out", pack) == 0
    output = capsys.readouterr().out
    assert "6 unlabelled sentences" in output
    assert "by 2-fold cross-validation" in output

    (story := tmp_path / "story.txt").write_text("Dockers in Oslo walked out on Friday.")
    graph = json.loads(throughline("extract", story, "--pack", pack, "--format", "json"))
    assert "+port-news@" in graph["modelVersion"]
    (found,) = (one for one in graph["eventMentions"] if one["type"] in ("Stoppage", "Reopening"))
    assert (found["type"], found["text"]) == ("Stoppage", "walked out")
    # No label has a Time; the model's own reading of that role stands.
    assert ("Time", "Friday") in [(one["role"], one["name"]) for one in found["arguments"]]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--held-out", LABELLED], 'the held-out document "heaters" is among those to train on'),
        (["--unlabelled", "nowhere"], "nowhere: No such file"),
        (["--collection", "news"], "give --stored too"),
        (["--folds", 1], "--folds must be 2 or more"),
        (["--folds", 99], "too few for 99 folds"),
        (["--model", "nowhere"], "Cannot load the model in nowhere"),
        (["--stored", "--data", "out/store"], "There is no store at"),
        (["--unlabelled", "."], "there is no unlabelled text"),
    ],
)
def test_a_fault_names_its_cause_and_leaves_no_pack(options, cause, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    assert run("teach", LABELLED, *DEFINITION, *options, "--out", tmp_path / "out" / "pack") == 1
    assert cause in capfd.readouterr().err
    assert not list(tmp_path.glob("out/*"))


def test_triggers_that_are_not_whole_words_of_a_sentence_are_noted():
    def document(name, text, *triggers):
        spans = [{"start": text.index(one), "end": text.index(one) + len(one), "type": "Layoff"} for one in triggers]
        return {"id": name, "text": text, "triggers": spans}

    documents = [
        document("sound", "🚗 Acme laid off 30 welders.", "laid off"),
        document("shared", "A layoff was rumoured.", "lay", "off"),
        document("broken", "The staff were laid\n\noff in May.", "laid\n\noff"),
        document("invisible", "Nothing \u200b here.", "\u200b"),
    ]
    assert misfit_notes(encode_labelled(documents, ["Layoff"], [])[1]) == [
        f'{WIDENED}: 1, first "lay" in the document "shared"',
        f'{LOST}: 2, first "off" in the document "shared"',
        f'{CUT}: 1, first "laid off" in the document "broken"',
    ]


def test_bad_unlabelled_files_are_passed_over(tmp_path, capfd):
    (tmp_path / "gone.txt").symlink_to(tmp_path / "nowhere")
    (tmp_path / "table.csv").write_text("a,b\n1,2\n")
    (tmp_path / "whole.txt").write_text("It rained.")
    assert [fields["text"] for fields, _ in encode([tmp_path]) if fields["kind"] == "sentence"] == ["It rained."]
    gone, table = capfd.readouterr().err.splitlines()
    assert gone.startswith(f"Passed over {tmp_path / 'gone.txt'}")
    assert "ingest it with --text-column, then teach with --stored" in table


def test_the_server_checks_the_definition_first(tmp_path, capsys):
    definition = json.loads((RECALLS / "recalls.json").read_text())
    definition["rules"][0]["relation"] = "recalls"
    path = write(tmp_path / "bad.json", [definition])
    assert run("teach", LABELLED, "--definition", path, "--out", tmp_path / "pack") == 1
    assert f'{path}: rule 1: Unknown relation "recalls". Did you mean "recall"?' in capsys.readouterr().err


def test_the_experiment_gives_every_row_and_resumes_for_the_same_model(tiny_model, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(fit_tagger, "LEAST_SENTENCES_SEEN", 1)
    monkeypatch.setattr(fit_tagger, "PASSES", 2)
    for name, towns in (("maven.train", "ABCDEF"), ("maven.dev", "GH"), ("unlabelled.train", "IJ")):
        lines = "\n".join(
            json.dumps(sentence(f"The storm caused floods in {one}.", "caused", "Causation")) for one in towns
        )
        (tmp_path / f"{name}.jsonl.gz").write_bytes(gzip.compress(lines.encode()))
    experiment = ["experiment", tmp_path, tmp_path / "work", "--sentences", 4, "--seeds"]
    assert run(*experiment, 1) == 0
    assert "seed 1, reverse-weight" in capsys.readouterr().out
    assert run(*experiment, 1, 2) == 0
    output = capsys.readouterr().out
    assert "seed 1" not in output
    assert [line.split()[0] for line in output.splitlines()[-len(ROWS) :]] == ROWS

    assert run("export", tiny_model, CORE, tmp_path / "other") == 0
    assert run(*experiment, 1, "--model", tmp_path / "other") == 0
    assert "seed 1, baseline" in capsys.readouterr().out
    assert len({json.loads(path.read_bytes())["hidden"] for path in tmp_path.glob("work/*/pool/index.json")}) == 2
