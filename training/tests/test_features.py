import pytest

from throughline_training.model.features import WINDOW, plan_windows, string_matches
from throughline_training.opening import open_start


def test_tokens_count_code_points_and_keep_case_and_spacing(tiny_encoder):
    text = "🚨 Police\nBank,"
    tokens = open_start(str(tiny_encoder)).vocabulary.tokenize(text)
    pieces = [text[start:end] for start, end in zip(tokens.starts, tokens.ends, strict=True)]
    assert pieces[:2] == ["🚨", "Police"]
    assert "".join(pieces[2:]) == "Bank,"
    assert [tokens.shapes[k] for k in (0, 1, 2, -1)] == [12, 6, 10, 4]


@pytest.mark.parametrize("length", [0, 1, 128, 510, 511, 892, 893, 5000])
def test_windows_keep_each_token_once(length):
    windows = plan_windows(length)
    assert [at for *_, keep_from, keep_to in windows for at in range(keep_from, keep_to)] == list(range(length))
    assert all(start <= a <= b <= end <= start + WINDOW for start, end, a, b in windows)


def test_string_matches_rank_the_kinds_of_likeness():
    text = "Ada Vance, ada vance, Vance, Ada Corp, the end"
    spans = [(0, 9), (4, 9), (11, 20), (22, 27), (29, 37), (39, 46)]
    assert string_matches(text, spans)[0].tolist() == [4, 4, 3, 2, 1, 0]
