"""A new model on a public encoder."""

from pathlib import Path

from transformers import AutoConfig, AutoModel
from transformers.utils import cached_file

from ..data.labels import RUNTIME_LABELS
from ..errors import UserError
from .features import WINDOW
from .model import Model
from .network import Network
from .vocabulary import Vocabulary


def start_on_encoder(name: str) -> Model:
    """`name` is a folder or a name on huggingface.co. What could not be exported is refused now, not after training."""
    try:
        config = AutoConfig.from_pretrained(name, trust_remote_code=False)
        if config.model_type not in ("bert", "roberta") or config.hidden_act != "gelu":
            raise UserError(f"{name} is a {config.model_type} model; only BERT and RoBERTa with GELU can be exported")
        if config.max_position_embeddings < WINDOW + (4 if config.model_type == "roberta" else 2):
            raise UserError(f"{name} has too few positions for a window of {WINDOW + 2} tokens")
        tokenizer = cached_file(name, "tokenizer.json")
        if tokenizer is None:
            raise UserError(f"{name} has no tokenizer.json")
        transformer = AutoModel.from_pretrained(name)
    except (OSError, ValueError) as error:
        reason = str(error).splitlines()[0]
        raise UserError(f"{name} is no model here, and no encoder that could be fetched: {reason}") from None
    return Model(Network(transformer, RUNTIME_LABELS), Vocabulary(Path(tokenizer).read_bytes()))
