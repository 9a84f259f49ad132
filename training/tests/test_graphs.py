import onnx
import onnxruntime
import pytest
import torch
from samples import CORE, DEFAULT_MODEL, run, texts

from throughline_training.data.schemes import RUNTIME_SCHEMES
from throughline_training.errors import UserError
from throughline_training.graphs import export as exporting
from throughline_training.graphs import weight_files
from throughline_training.graphs.exported import ExportedNetwork
from throughline_training.graphs.widen import widen
from throughline_training.model.inputs import window_inputs
from throughline_training.opening import open_model, open_start


def least_cosine(a, b):
    return float(torch.cosine_similarity(a, b, dim=-1).min())


@torch.no_grad()
def assert_same_outputs(model, folder):
    """The heads agree closely; the encoders as far as half precision and 8-bit activations allow."""
    network, graphs = model.network.eval(), ExportedNetwork(folder)
    inputs = window_inputs([model.vocabulary.tokenize(" ".join(texts()))], model.vocabulary, size=60, overlap=20)
    states = network.states(**inputs)
    half_graph = onnxruntime.InferenceSession(folder / "encoder-gpu.onnx")
    (half,) = half_graph.run(None, {name: inputs[name].numpy() for name in ("ids", "shapes")})
    assert least_cosine(states, torch.from_numpy(half).flatten(0, 1)[inputs["stitch"]]) > 0.998
    assert least_cosine(states, graphs.states(**inputs)) > 0.95

    items = {
        "spans": torch.tensor([[[0, 3], [6, 7], [9, 9], [10, 10], [11, 13], [0, 0]]]),
        "kinds": torch.tensor([[0, 0, 0, 1, 0, -1]]),
        "matches": torch.arange(36).reshape(1, 6, 6) % 5,
    }
    pairs = [(network.triggers(states, "core"), graphs.triggers(states, "core"))]
    for labels, scheme in RUNTIME_SCHEMES.items():
        pairs.append((network.mentions(states, labels), graphs.mentions(states, labels)))
        pairs.append((network.linker(states, **items, scheme=scheme), graphs.linker(states, **items, scheme=scheme)))
    for ours, theirs in pairs:
        torch.testing.assert_close(ours, theirs, atol=1e-3, rtol=1e-3)


def interface(folder):
    """The files of a model, with the names and element types of each graph's inputs and outputs."""
    found = {path.name: None for path in folder.glob("*.json")}
    for path in folder.glob("*.onnx"):
        graph = onnx.load(path, load_external_data=False).graph
        found[path.name] = [(value.name, value.type.tensor_type.elem_type) for value in (*graph.input, *graph.output)]
    return found


def test_the_widened_default_model_matches_its_graphs(widened):
    assert_same_outputs(widened, DEFAULT_MODEL)


def test_the_widened_default_model_exports_again(widened, tmp_path):
    assert exporting.export(widened, texts(), tmp_path / "again") > 0.99
    assert interface(tmp_path / "again").items() <= interface(DEFAULT_MODEL).items()
    for name in ("tokenizer.json", "labels.json"):
        assert (tmp_path / "again" / name).read_bytes() == (DEFAULT_MODEL / name).read_bytes()


def test_a_roberta_exports_over_several_weight_files_and_widens_again(tiny_model, tmp_path, monkeypatch):
    monkeypatch.setattr(weight_files, "FILE_BYTES", 100_000)
    out = tmp_path / "export"
    assert run("export", tiny_model, CORE, out) == 0
    assert sorted(path.name for path in out.iterdir()) == [
        *("encoder-cpu.onnx", "encoder-gpu.onnx", "labels.json", "linker-core.onnx", "linker-wikidata.onnx"),
        *("spotter-core.onnx", "spotter-wikidata.onnx", "tokenizer.json", "weights-1.bin", "weights-2.bin"),
    ]
    assert_same_outputs(open_model(tiny_model), out)
    assert_same_outputs(widen(out), out)


def test_untrained_heads_widen_although_the_export_merges_their_equal_tensors(tiny_encoder, tmp_path):
    exporting.export(open_start(str(tiny_encoder)), texts(), tmp_path / "export")
    assert_same_outputs(widen(tmp_path / "export"), tmp_path / "export")


def test_a_failed_export_leaves_nothing(tiny_model, tmp_path, monkeypatch):
    def fill_the_disk(*_):
        raise OSError("No space left on device")

    monkeypatch.setattr(exporting, "write_head_graphs", fill_the_disk)
    assert run("export", tiny_model, CORE, tmp_path / "export") == 1
    assert list(tmp_path.iterdir()) == []


def test_an_export_overwrites_nothing(tiny_model, tmp_path, capsys):
    (tmp_path / "labels.json").write_text("mine")
    assert run("export", tiny_model, CORE, tmp_path) == 1
    assert "exists already" in capsys.readouterr().err
    assert (tmp_path / "labels.json").read_text() == "mine"


def test_a_missing_graph_is_named(tmp_path):
    for name in ("labels.json", "encoder-cpu.onnx"):
        (tmp_path / name).touch()
    with pytest.raises(UserError, match="it has no spotter-core"):
        open_model(tmp_path)
