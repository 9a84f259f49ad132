"""A trainable model, and the files that describe it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from transformers import AutoConfig, AutoModel

from .inputs import Tensors
from .network import Network
from .vocabulary import Vocabulary

DESCRIPTION_FILES = ("config.json", "tokenizer.json", "labels.json")


@dataclass(frozen=True)
class Model:
    network: Network
    vocabulary: Vocabulary

    def description(self) -> dict[str, bytes]:
        """All but the weights, by file name."""
        return {
            "config.json": self.network.encoder.transformer.config.to_json_string().encode(),
            "tokenizer.json": self.vocabulary.source,
            "labels.json": json.dumps(self.network.labels).encode(),
        }


def assemble_model(description: Mapping[str, bytes], weights: Tensors) -> Model:
    config = AutoConfig.for_model(**json.loads(description["config.json"]))
    network = Network(AutoModel.from_config(config), json.loads(description["labels.json"]))
    network.load_state_dict(weights)
    return Model(network, Vocabulary(description["tokenizer.json"]))
