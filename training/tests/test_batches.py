import itertools
import random

import pytest
import torch
from samples import CORE, read

from throughline_training.data.labels import RUNTIME_LABELS
from throughline_training.data.sources import Source, read_sources
from throughline_training.learning.batch_plans import MAX_TOKENS, BatchPlan, plan_batches
from throughline_training.learning.batches import MAX_ITEMS, Batches, crop
from throughline_training.learning.cpu_speed import round_shapes
from throughline_training.learning.losses import losses
from throughline_training.learning.schedule import Position


def batch_of(model, documents):
    batches = Batches([Source(CORE, documents, "core", 1, 1)], model.vocabulary, RUNTIME_LABELS)
    return batches[BatchPlan(0, list(range(len(documents))), seed=0)][1]


def test_targets_follow_the_labels(widened):
    batch, labels = batch_of(widened, read()[:1]), RUNTIME_LABELS["core"]
    names = labels["roles"] + labels["relations"]
    # Marta, Tromsø, She, married, Paulo, May, wedding, Porto
    assert batch["chains"].tolist() == [[0, 1, 0, 3, 4, 5, 3, 7]]
    assert batch["groups"].tolist() == [[0, 1, 0, 3, 4, 5, 6, 7]]
    assert {(head, tail, names[label]) for _, head, tail, label in batch["links"].tolist()} == {
        (3, 0, "Person"),
        (3, 4, "Person"),
        (3, 5, "Time"),
        (6, 7, "Place"),
        (0, 4, "spouse"),
        (4, 0, "spouse"),
        (0, 1, "lives_in"),
    }
    assert [0, 3, 7, names.index("Place")] in batch["unsure"].tolist()


def test_a_long_document_is_cropped_with_its_items_in_place(widened):
    text = "Anna and " * 900
    mentions = [{"start": at, "end": at + 4, "entity": "P"} for at in range(0, len(text), 9)]
    for seed in range(5):
        document = {"text": text, "mentions": mentions, "triggers": []}
        tokens, items = crop(document, widened.vocabulary.tokenize(text), random.Random(seed))
        assert len(tokens.ids) <= MAX_TOKENS
        assert len(items) == MAX_ITEMS
        assert all(tokens.starts[item.first] == item.span["start"] for item in items)


@torch.no_grad()
def test_padding_to_round_shapes_leaves_the_losses_alone(widened):
    batch = batch_of(widened, [*read(), {**read()[3], "text": ""}])
    plain, padded = (losses(widened.network, "core", b, bfloat16=False) for b in (batch, round_shapes(batch)))
    assert set(plain) == {"mentions", "triggers", "entities", "events", "links", "traits"}
    torch.testing.assert_close(padded, plain, atol=1e-4, rtol=1e-3)


def test_plans_resume_in_the_last_phase_where_they_left_off(corpora):
    sources, position = read_sources([corpora], RUNTIME_LABELS), Position()
    plans = plan_batches(sources, 80, 1, position)
    early = list(itertools.islice(plans, 200))
    position.progress = 0.9
    late = list(itertools.islice(plans, 200))
    resumed = plan_batches(sources, 80, 1, Position(step=230, progress=0.95, final_from=position.final_from))
    assert list(itertools.islice(resumed, 170)) == late[30:]
    assert sum(plan.source == 0 for plan in late) > 1.3 * sum(plan.source == 0 for plan in early)


@pytest.mark.parametrize(
    ("step", "progress", "factor"), [(500, 0.025, 0.5), (2000, 0.2, 1), (6500, 0.65, 0.5), (6, 0.3, 1)]
)
def test_the_rate_warms_up_and_decays_in_long_runs_and_short(step, progress, factor):
    assert Position(step, progress).rate_factor == pytest.approx(factor)
