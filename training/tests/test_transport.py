import pytest
import torch
from samples import CORE, run

from throughline_training.errors import UserError
from throughline_training.opening import open_model
from throughline_training.recipe.parts import cut, join_whole_files


def test_a_pack_is_smaller_and_nearly_the_same(tiny_model, tmp_path):
    pack = tmp_path / "tiny.pack"
    assert run("pack", tiny_model, pack) == 0
    assert pack.stat().st_size < (tiny_model / "weights.safetensors").stat().st_size / 2
    unpacked, original = open_model(pack), open_model(tiny_model)
    torch.testing.assert_close(unpacked.network.state_dict(), original.network.state_dict(), atol=2e-3, rtol=1e-3)
    assert unpacked.vocabulary.source == original.vocabulary.source


def test_another_file_is_no_pack():
    with pytest.raises(UserError, match="not a whole model pack"):
        open_model(CORE)


def test_parts_join_only_when_all_are_there_and_sound(tmp_path):
    parts, out = cut(CORE, 1000, first_size=10), tmp_path / "out"
    first, *others = parts
    assert [len(data) for data in parts.values()][:2] == [10, 1000]
    for name in others:
        (tmp_path / name).write_bytes(parts[name])
    assert join_whole_files(tmp_path, out) == {CORE.name: 1}

    (tmp_path / first).write_bytes(b"0123456789")
    with pytest.raises(UserError, match="damaged"):
        join_whole_files(tmp_path, out)
    assert not out.exists()

    (tmp_path / first).write_bytes(parts[first])
    assert join_whole_files(tmp_path, out) == {CORE.name: 0}
    assert (out / CORE.name).read_bytes() == CORE.read_bytes()
