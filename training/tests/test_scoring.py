import json

import pytest
from samples import CORE, read, run, write

from throughline_training.errors import UserError
from throughline_training.scoring.score import score_files
from throughline_training.scoring.tally import Tally


@pytest.fixture
def score(tmp_path):
    def score(corpus, gold, predicted):
        return score_files(corpus, write(tmp_path / "gold.jsonl", gold), write(tmp_path / "made.jsonl", predicted))

    return score


def test_the_right_labels_under_other_keys_score_100(tmp_path, capsys):
    renamed = json.loads(json.dumps(read()).replace('"P1"', '"x"').replace('"e1"', '"y"'))
    assert run("score", CORE, write(tmp_path / "made.jsonl", renamed)) == 0
    assert list(json.loads(capsys.readouterr().out).values()) == [100] * 10


def test_a_broken_chain_costs_the_facts_that_hang_on_it(score):
    predicted = read()[0]
    predicted["triggers"][1]["event"] = "other"
    predicted["relations"] = [{"type": "spouse", "head": "P3", "tail": "P1"}] * 2
    scores = score("core", read()[:1], [predicted])
    assert (scores["triggers"], scores["event_coreference"]) == (100, 0)
    assert scores["relations"] == 50  # the reversed pair counts, once; lives_in is missed


def test_a_document_without_a_prediction_is_all_missed(score):
    assert score("core", read()[:2], read()[:1])["triggers"] == 80


def test_coreference_is_the_mean_of_three_measures():
    a, b, c, d = ((k, k + 1) for k in range(4))
    tally = Tally()
    tally.chains("x", [{a, b}, {c, d}], [{a, b, c, d}])
    assert [tally.f1(f"x/{name}") for name in ("muc", "b3", "ceafe")] == [80, 66.7, 44.4]
    assert tally.report() == {"x": 63.7}


def test_gap_asks_only_which_name_the_pronoun_joins(score):
    document = read()[0]
    marta, _, she, paulo = document["mentions"][:4]
    gold = [{**document, "mentions": [marta, paulo, she], "triggers": [], "relations": []}]
    assert score("gap", gold, [document]) == {"pronouns": 100}
    assert score("gap", gold, [{**gold[0], "mentions": [marta, paulo, {**she, "entity": "P3"}]}]) == {"pronouns": 0}


def test_redocred_ignores_core_relations(score):
    document, married = read()[0], {"type": "P26", "head": "P1", "tail": "P3"}
    gold = {**document, "relations": [married, {"type": "P26", "head": "P3", "tail": "P1"}]}
    assert score("redocred", [gold], [{**document, "relations": [*document["relations"], married]}]) == {
        "relations": 66.7
    }


def test_knowledgenet_counts_only_checked_properties(score):
    gold = {**read()[0], "relations": [{"type": "SPOUSE", "head": "P3", "tail": "P1"}], "checked": ["SPOUSE"]}
    assert score("knowledgenet", [gold], read()[:1]) == {"relations": 100}
    assert score("knowledgenet", [{**gold, "checked": ["SPOUSE", "PLACE_OF_RESIDENCE"]}], read()[:1]) == {
        "relations": 66.7
    }


def test_wikievents_maps_types_and_roles(score):
    gold = read()[2]
    arguments = [{"role": "Detainee", "entity": "P2"}, {"role": "Jailer", "entity": "O1"}]
    gold["triggers"][0] |= {"type": "Justice.ArrestJailDetain", "arguments": arguments}
    assert score("wikievents", [gold], read()) == {"triggers": 100, "arguments": 80}  # Place is wrong, Time ignored


def test_files_that_cannot_be_paired_are_refused(score):
    with pytest.raises(UserError, match="none of the ids"):
        score("core", read()[:1], read()[1:])
    with pytest.raises(UserError, match=':5: the id "wedding" is used twice'):
        score("core", read(), read() * 2)
