import itertools
from collections import Counter

import numpy as np
import onnxruntime
import pytest
import torch

from throughline_training.errors import UserError
from throughline_training.packs.crf import Crf
from throughline_training.packs.decoys import decoys_by_pass
from throughline_training.packs.experiment import ROWS, summary
from throughline_training.packs.fit_tagger import Tagged, passes_over
from throughline_training.packs.learning import Comparison
from throughline_training.packs.pack_files import tagger_graph
from throughline_training.packs.pool import read_pool, write_pool
from throughline_training.packs.scores import Scores
from throughline_training.packs.self_training import scaled, select
from throughline_training.packs.sentences import Example
from throughline_training.packs.server import Frame
from throughline_training.packs.splits import Part, folds_of
from throughline_training.packs.tagger import Tagger
from throughline_training.packs.tags import Trigger, tags_of, triggers_of


def example(*kinds, name=0):
    """A sentence with one trigger of each of these types; its states hold its name."""
    tags = tags_of([Trigger(k, k, kind) for k, kind in enumerate(kinds)], len(kinds) + 1)
    return Example(np.full((len(tags), 2), name, np.float16), tags)


def names(examples):
    return sorted(int(one.states[0, 0]) for one in examples)


def test_tags_hold_triggers_of_several_words_and_triggers_that_touch():
    triggers = [Trigger(1, 2, 0), Trigger(3, 3, 0), Trigger(4, 6, 1)]
    assert tags_of(triggers, 8).tolist() == [0, 1, 2, 1, 3, 4, 4, 0]
    assert triggers_of(tags_of(triggers, 8)) == triggers
    assert triggers_of(np.array([2, 0, 2, 4])) == [Trigger(0, 0, 0), Trigger(2, 2, 0), Trigger(3, 3, 1)]


@pytest.mark.parametrize("words", [1, 4])
def test_the_crf_is_a_distribution_with_its_marginals(words):
    torch.manual_seed(words)
    crf, emissions = Crf(3), torch.randn(1, words, 3).log_softmax(2)
    torch.nn.init.normal_(crf.transitions)
    sequences = torch.tensor(list(itertools.product(range(3), repeat=words)))
    chances = crf.log_likelihood(emissions.expand(len(sequences), -1, -1), sequences).exp().detach()
    assert float(chances.sum()) == pytest.approx(1, abs=1e-5)
    summed = (torch.nn.functional.one_hot(sequences) * chances[:, None, None]).sum(0)
    assert torch.allclose(crf.marginals(emissions)[0], summed, atol=1e-5)


def test_the_exported_tagger_reads_a_padded_batch_as_the_trained_one_reads_each_sentence():
    torch.manual_seed(0)
    tagger, words = Tagger(torch.randn(8), torch.rand(8) + 1, 2, crf=False).eval(), torch.randn(2, 7, 8) * 3
    session = onnxruntime.InferenceSession(tagger_graph(tagger).SerializeToString())
    (emissions,) = session.run(None, {"words": words.numpy(), "lengths": np.array([7, 3], np.int32)})
    for k, length in enumerate([7, 3]):
        assert emissions[k, :length] == pytest.approx(tagger(words[k : k + 1, :length])[0].detach().numpy(), abs=0.005)


def selection_of(sentences, quota):
    pool = [example(*kinds, name=k) for k, (kinds, _) in enumerate(sentences)]
    tagged = [Tagged(one.tags, confidence) for one, (_, confidence) in zip(pool, sentences, strict=True)]
    return select([one.states for one in pool], tagged, 3, quota, seed=0)


def test_each_type_backs_off_only_as_far_as_its_quota_needs():
    sure_enough = [([0], 0.9999), ([0], 0.9996), ([1], 0.996), ([1], 0.95), ([2], 0.3)]
    selection = selection_of([*sure_enough, ([0], 0.999), ([1], 0.6)], quota=2)
    assert names(selection.examples) == [0, 1, 2, 3, 4]
    assert (selection.mentions, selection.thresholds) == ([2, 2, 1], [0.9995, 0.9, 0])


def test_sentences_without_events_never_back_off():
    assert names(selection_of([([], 0.9999), ([], 0.999)], quota=2).examples) == [0]
    assert selection_of([([], 0.9999)] * 5, quota=2).without_events == 2


@pytest.mark.parametrize(
    ("strategy", "common", "rare"),
    [("concat", 1, 1), ("uniform", 0.1, 0.1), ("weight", 0.01, 0.0025), ("reverse-weight", 0.0025, 0.0122)],
)
def test_a_strategy_scales_a_sentence_by_its_types(strategy, common, rare):
    added = scaled(
        [example(0), example(1), example(0, 1), example()], [example(0)] * 100 + [example(1)] * 3, 2, strategy
    )
    assert [one.scale for one in added] == pytest.approx([common, rare, (common + rare) / 2, (common + rare) / 2])


def test_every_pass_weighs_the_added_examples_as_the_whole_set_would():
    labelled = [example(0, name=-1)] * 50
    passes = passes_over(labelled, [example(0, name=k)._replace(scale=0.1) for k in range(2000)], seed=0)
    assert {names(examples).count(-1) for examples in passes} == {50}
    assert [sum(one.scale for one in examples) for examples in passes] == pytest.approx([50 + 200] * len(passes))
    assert {name for examples in passes for name in names(examples)} == set(range(-1, 2000))


def test_decoys_change_only_the_triggers_and_stop_with_enough_labels():
    sentence = Example(np.array([[8], [1]], np.float16), np.array([1, 0]))
    decoys = next(decoys_by_pass([sentence] * 100, seed=0))
    assert 30 < len(decoys) < 60
    assert all(one.states[0, 0] < 3.5 and one.states[1, 0] == 1 and not one.tags.any() for one in decoys)
    assert sentence.states.tolist() == [[8], [1]]
    assert next(decoys_by_pass([sentence] * 1000, seed=0)) == []


def test_the_pool_holds_a_sentence_once_and_none_that_is_labelled(tmp_path):
    texts = ["Elco shut.", "Brisk won.", "ELCO  shut.", "Nordkai grew.", "Too late."]
    frames = [
        Frame({"kind": "sentence", "text": text}, {"states": example(0, name=k).states}) for k, text in enumerate(texts)
    ]
    write_pool(frames, tmp_path / "pool", most_words=6)
    assert [int(states[0, 0]) for states in read_pool(tmp_path / "pool", ["brisk won."])] == [0, 3]


def document(name, sentences=2):
    return Part([example(0, name=name), *[example(name=name)] * (sentences - 1)], [f"lesson {name}"])


def test_folds_score_every_document_once_and_never_train_on_it():
    folds = folds_of([document(k) for k in range(7)], 3, seed=0)
    assert Counter(name for _, scored in folds for name in names(scored.examples)) == dict.fromkeys(range(7), 2)
    for trained, scored in folds:
        assert set(names(trained.examples)) == set(range(7)) - set(names(scored.examples))


def test_one_long_document_is_folded_by_sentences():
    whole = Part([example(0, name=k) for k in range(4)], list("abcd"))
    assert [(names(scored.examples), scored.lessons) for _, scored in folds_of([whole], 2, 0)] == [
        ([0, 1], ["a", "b"]),
        ([2, 3], ["c", "d"]),
    ]
    with pytest.raises(UserError, match="4 sentences have a trigger, which is too few for 5 folds"):
        folds_of([whole], 5, 0)


def scores_of(predicted):
    scores = Scores()
    scores.add(predicted, {(0, "a"), (0, "b"), (0, "c"), (1, "d")})
    return scores


def test_the_baseline_is_kept_where_its_macro_f1_is_better():
    common, rare = scores_of({(0, "a"), (0, "b"), (0, "c")}), scores_of({(0, "a"), (1, "d"), (2, "e")})
    assert (common.micro, common.macro, rare.micro, rare.macro) == pytest.approx((600 / 7, 50, 400 / 7, 75))
    assert Comparison(common, rare, Scores()).favours_self_training
    assert not Comparison(rare, common, Scores()).favours_self_training


def test_the_summary_pairs_the_seeds_and_corrects_for_five_comparisons():
    gains = [1, 2, 3, 4, 5]  # t is 4.243 with 4 degrees of freedom, so p is 0.0132
    results = [
        {row: dict.fromkeys(["micro", "macro"], 10 * seed + gain * (row == "uniform")) for row in ROWS}
        for seed, gain in enumerate(gains)
    ]
    (line,) = (line for line in summary(results).splitlines() if line.startswith("uniform"))
    assert line.split()[1:6] == ["23.0", "±", "17.4", "+3.0", "0.066"]
