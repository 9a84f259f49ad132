"""JSON Lines, sets of files, and definitions that are read or inferred."""

import gzip
import json
from collections import Counter

import pytest
from label_samples import RECALLS, faults, labelled, words

from throughline_training.errors import UserError
from throughline_training.packs.labels import read_definition, read_labelled
from throughline_training.packs.labels.spelling import slips

MARKUP = "### a\nAcme {pulled|1} it.\n--\n1 Recall\n"


def line(kind="Product.Recall", text="Acme pulled it.", **more):
    return json.dumps({"text": text, "triggers": [{"start": 5, "end": 11, "type": kind, **more}]}) + "\n"


def test_json_lines_need_only_text_and_triggers(tmp_path):
    content = line("recall") + line(text="Elco pulled it.", event="x", flags=["neg"])
    first, second = labelled(tmp_path, {"A.JSONL.GZ": gzip.compress(content.encode())}).documents
    assert first["triggers"] == [{"start": 5, "end": 11, "type": "Product.Recall", "flags": [], "arguments": []}]
    assert (second["triggers"][0]["event"], second["triggers"][0]["flags"]) == ("x", ["neg"])


def test_shifted_offsets_are_pointed_out(tmp_path):
    [note] = labelled(tmp_path, {"a.jsonl": line() + line(text="Ace pulled it.")}).notes
    assert note.startswith("Spans that cut a word")
    assert note.endswith("a.jsonl:2")


def test_an_inferred_event_is_not_named_like_a_relation(tmp_path):
    result = labelled(tmp_path, {"a.jsonl": line("payment")}, None)
    assert result.definition["events"][0]["name"] == result.documents[0]["triggers"][0]["type"] == "Payment"


def test_faults_of_all_files_come_together(tmp_path):
    files = {"a.jsonl": line("Recal") + '\n{"text": "Plain."}\n{oops\n', "b.txt": MARKUP.encode("utf-16")}
    report = faults(tmp_path, files)
    assert [fault.split(": ")[0] for fault in report] == ["a.jsonl:1", "a.jsonl:3", "a.jsonl:4", "b.txt:1"]
    for fault, cause in zip(report, ["did you mean", 'no "triggers"', "bad JSON", "UTF-8"], strict=True):
        assert cause in fault


def test_a_repeat_counts_once_whatever_its_format(tmp_path):
    result = labelled(tmp_path, {"a.jsonl": line(), "b.txt": MARKUP, "notes.md": "# Notes", ".old/c.txt": "### c\n["})
    assert [words(document) for document in result.documents] == [["pulled"]]
    assert [note.split(":")[0] for note in result.notes] == [
        "Files without labels, passed over",
        "Repeated documents, counted once",
    ]
    assert faults(tmp_path, {"a.jsonl": line(flags=["neg"])}) == [
        "b.txt:1: the same text has other labels at a.jsonl:1; keep one of the two"
    ]


def test_ids_are_made_unique(tmp_path):
    files = {"a.txt": MARKUP, "b/a.txt": "### a\nOther.\n### a~2\nMore."}
    assert [document["id"] for document in labelled(tmp_path, files).documents] == ["a", "a~3", "a~2"]


def test_there_must_be_something_to_learn(tmp_path):
    assert "no labelled documents" in faults(tmp_path, {})[0]
    assert "no trigger of Product.Recall" in faults(tmp_path, {"a.txt": "### a\nPlain."})[0]
    assert len(labelled(tmp_path, {}, every_type=False).documents) == 1
    assert "no trigger of a new type" in faults(tmp_path, {"a.txt": MARKUP.replace("Recall", "Attack")}, None)[0]
    with pytest.raises(UserError, match="no such file"):
        read_labelled([tmp_path / "absent"], RECALLS)


def test_infers_a_definition(tmp_path):
    text = """### a
[Acme|O1] {leased|1} [vans|v2] and [cars|v3] for [$5|M4] in [May|T5]; [it|o1] {rents|2} and {said|3} it {grew|4}.
--
1 Fleet.LeaseOut Lessor=O1 Goods=V2 Goods=V3 monthlyRent=M4 Time=T5
2 leaseout lessor=O1
3 Broadcast Speaker=O1
4 Grow
"""
    definition = labelled(tmp_path, {"a.txt": text}, None, out="fleet").definition
    rent = {"name": "monthlyRent", "types": ["MONEY"]}
    assert definition["name"] == "fleet"
    assert definition["events"] == [
        {"name": "Fleet.LeaseOut", "roles": [{"name": "Goods"}, {"name": "Lessor"}, rent]},
        {"name": "Grow", "roles": []},
    ]
    [relation], [rule] = definition["relations"], definition["rules"]
    assert relation["roles"][:3] == [
        {"name": "goods", "many": True},
        {"name": "lessor"},
        rent | {"name": "monthly_rent"},
    ]
    assert (relation["required"], relation["distinguishedBy"]) == (["lessor"], ["goods", "date"])
    assert rule == {
        "event": "Fleet.LeaseOut",
        "relation": "lease_out",
        "roles": {
            "goods": "Goods",
            "lessor": "Lessor",
            "monthly_rent": "monthlyRent",
            "date": "Time",
            "place": "Place",
        },
    }


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        ("Payment", "payment_event"),
        ("Bank.Payment", "bank_payment"),
        ("Stored_Up", "new_stored_up"),
        ("lease", "lease_event"),
    ],
)
def test_inferred_names_avoid_those_that_are_taken(tmp_path, kind, name):
    text = f"### a\n[Acme|O1] {{paid|1}}\n--\n1 {kind} Status=O1 Payer=O1 Payer_id=O1"
    [relation] = labelled(tmp_path, {"a.txt": text}, None).definition["relations"]
    assert relation["name"] == name
    assert [role["name"] for role in relation["roles"]][:3] == ["payer", f"{name}_payer_id", f"{name}_status"]


def test_json_lines_may_reuse_a_built_in_short_name(tmp_path):
    content = line("Attack") + line("Conflict.Demonstrate", "Elco pulled it.")
    assert labelled(tmp_path, {"a.jsonl": content}, None).definition["events"] == [{"name": "Attack", "roles": []}]


def test_a_misspelling_makes_no_new_type_or_role(tmp_path):
    lines = ["Recall Company=O1"] * 3 + ["Recal", "Recall Comapny=O1", "Re/call/all"]
    text = "".join(f"### {k}\n[Acme|O1] {{pulled|1}} {k}\n--\n1 {line}\n" for k, line in enumerate(lines))
    assert [fault.split("?")[0].split("; start")[0] for fault in faults(tmp_path, {"a.txt": text}, None)] == [
        'a.txt:16: the type "Recal" is rare; did you mean "Recall"',
        'a.txt:20: the role "Comapny" is rare; did you mean "Company"',
        'a.txt:24: "Re/call/all" cannot name a type',
    ]


@pytest.mark.parametrize(
    "pair", ["Hire Fire", "Payer Payee", "Phase1 Phase2", "Import Export", "Lock Unlock", "Warning Wearing", "Win Wig"]
)
def test_names_that_are_only_alike_pass(pair):
    common, rare = pair.split()
    assert slips(Counter({common: 100, rare: 1})) == {}


def test_reads_a_definition(tmp_path):
    path = tmp_path / "pack.json"
    path.write_text("\ufeff" + json.dumps(RECALLS), encoding="utf8")
    assert read_definition(path) == read_definition(tmp_path) == RECALLS
    for content, cause in [
        ('{\n"format": 1,\n}', "pack.json:[23]: bad JSON"),
        (json.dumps(RECALLS | {"events": [{}]}), r'events\[0\] has no "name"'),
        (json.dumps(RECALLS).replace("MONEY", "MONY"), 'did you mean "MONEY"'),
    ]:
        path.write_text(content)
        with pytest.raises(UserError, match=cause):
            read_definition(path)


@pytest.mark.parametrize(
    ("folder", "name"),
    [
        ("2024 Port News!", "2024-port-news"),
        ("Rückrufe", "ruckrufe"),
        ("a" * 63 + " long", "a" * 63),
        ("отзывы-2", "port-stoppage"),
        ("pack", "port-stoppage"),
        ("constructor", "port-stoppage"),
        ("__", "port-stoppage"),
    ],
)
def test_an_inferred_pack_is_named_for_its_folder_or_else_its_first_type(folder, name, tmp_path):
    text = "### a\nThey {struck|1}.\n--\n1 Port.Stoppage\n"
    assert labelled(tmp_path, {"a.txt": text}, None, out=folder).definition["name"] == name
