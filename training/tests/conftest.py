import pytest
import torch
from samples import CORE, DEFAULT_MODEL, read, run, texts, write
from tokenizers import ByteLevelBPETokenizer, processors
from transformers import RobertaConfig, RobertaModel

from throughline_training.graphs.widen import widen


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    """The folder of a RoBERTa with random weights and a byte-level tokenizer."""
    folder = tmp_path_factory.mktemp("encoder")
    tokenizer = ByteLevelBPETokenizer()
    tokenizer.train_from_iterator(texts(), 500, 1, False, ["<s>", "<pad>", "</s>"])
    tokenizer.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0), add_prefix_space=False)
    tokenizer.save(str(folder / "tokenizer.json"))
    torch.manual_seed(0)
    config = RobertaConfig(
        vocab_size=4000,
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=64,
        max_position_embeddings=514,
        type_vocab_size=1,
    )
    RobertaModel(config).save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def tiny_model(tiny_encoder, tmp_path_factory):
    """The tiny encoder, trained until it knows the samples by heart."""
    out = tmp_path_factory.mktemp("tiny") / "model"
    rates = ["--rate", 3e-3, "--head-rate", 5e-3]
    assert run("train", tiny_encoder, CORE, "--out", out, "--steps", 160, "--precision", "fp32", *rates) == 0
    return out


@pytest.fixture(scope="session")
def widened():
    model = widen(DEFAULT_MODEL)
    model.network.eval()
    return model


@pytest.fixture
def corpora(tmp_path):
    """A folder with one small corpus of each kind of scheme."""
    folder, documents = tmp_path / "corpora", read()[:3]
    folder.mkdir()

    def only(*layers):
        return [{key: document[key] for key in ("id", "text", *layers)} for document in documents]

    people = [{**m, "type": "PER"} for m in documents[0]["mentions"] if m["type"] == "PERSON"]
    married = {
        "text": documents[0]["text"],
        "mentions": people,
        "relations": [{"type": "P26", "head": "P1", "tail": "P3"}],
    }
    write(folder / "core.train.jsonl", read())
    write(folder / "core.dev.jsonl", documents[2:])
    write(folder / "docred.train.jsonl", [married])
    write(folder / "gap.train.jsonl", only("mentions"))
    bare = [{**d, "triggers": [{**t, "arguments": []} for t in d["triggers"]]} for d in only("triggers")]
    write(folder / "maven.train.jsonl", bare)
    write(folder / "wikievents.train.jsonl", only("mentions", "triggers"))
    write(folder / "news.train.jsonl", only())
    return folder
