"""A small definition, and ways to read labels that are given as text."""

from pathlib import Path

import pytest

from throughline_training.errors import UserError
from throughline_training.packs.labels import read_labelled

EXAMPLES = Path(__file__).parents[2] / "examples" / "recalls"
ROLES = [{"name": "Company", "types": ["ORGANIZATION"]}, {"name": "Product"}, {"name": "Cost", "types": ["MONEY"]}]
RECALLS = {"format": 1, "name": "recalls", "events": [{"name": "Product.Recall", "roles": ROLES}]}


def labelled(folder, files, definition=RECALLS, **options):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_labelled([folder], definition, **options)


def faults(folder, files, definition=RECALLS):
    with pytest.raises(UserError) as error:
        labelled(folder, files, definition)
    return str(error.value).replace(f"{folder}/", "").splitlines()


def words(document, layer="triggers"):
    return [document["text"][span["start"] : span["end"]] for span in document[layer]]


def fillers(document, trigger):
    """Each argument as its role and all the mentions of its entity."""
    mentions = list(zip(document["mentions"], words(document, "mentions"), strict=True))
    return [
        (argument["role"], *(text for mention, text in mentions if mention["entity"] == argument["entity"]))
        for argument in trigger["arguments"]
    ]
