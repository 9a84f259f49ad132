"""From labelled documents, and any unlabelled ones, to a pack."""

import json
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import torch

from ..atomic import atomic_folder
from ..data.documents import Document
from ..errors import UserError
from .encoded import encode_labelled
from .labels import Labelled, read_definition, read_labelled
from .learning import Comparison, learn
from .misfits import misfit_notes
from .pack_files import write_learnt
from .pool import read_pool, write_pool
from .report import report
from .scores import Scores
from .server import check_definition, encode, model_option
from .settings import TeachingSettings
from .splits import folds_of, joined, parts_of


def say(line: str) -> None:
    print(line, flush=True)


def read_labels(settings: TeachingSettings) -> tuple[Labelled, list[Document]]:
    """All faults show before any work is done."""
    if settings.definition:
        check_definition(settings.definition)
    definition = read_definition(settings.definition) if settings.definition else None
    labelled = read_labelled(settings.labelled, definition, settings.out.resolve().name)
    held_out = settings.held_out and read_labelled(settings.held_out, labelled.definition, every_type=False)
    for note in [*labelled.notes, *(held_out.notes if held_out else [])]:
        say(f"note: {note}")
    if not held_out:
        return labelled, []
    texts = {document["text"] for document in labelled.documents}
    if twin := next((document for document in held_out.documents if document["text"] in texts), None):
        raise UserError(f'the held-out document "{twin["id"]}" is among those to train on; keep it in one place')
    if not any(document["triggers"] for document in held_out.documents):
        raise UserError("the held-out documents have no trigger to score")
    return labelled, held_out.documents


def unlabelled_sources(settings: TeachingSettings) -> Sequence[str | Path]:
    for path in settings.unlabelled or []:
        path.stat()
    collection = ["--collection", settings.collection] if settings.collection else []
    store: list[str | Path] = ["--stored", "--data", settings.data, *collection] if settings.stored else []
    return [*store, *(path.absolute() for path in settings.unlabelled or [])]


def teach(settings: TeachingSettings) -> None:
    torch.set_flush_denormal(True)  # a sure tagger's gradients are full of them, and they are slow
    labelled, held_out = read_labels(settings)
    definition, sources = labelled.definition, unlabelled_sources(settings)
    model = model_option(settings.model)
    with atomic_folder(settings.out) as folder:
        (folder / "pack.json").write_text(json.dumps(definition, indent=2, ensure_ascii=False) + "\n", "utf-8")
        if not settings.definition:
            check_definition(folder / "pack.json")

        types = [event["name"] for event in definition["events"]]
        encoder, encoded = encode_labelled([*labelled.documents, *held_out], types, model)
        for note in misfit_notes(encoded):
            say(f"note: {note}")
        parts = parts_of(encoded, definition)
        documents, scored = parts[: len(labelled.documents)], joined(parts[len(labelled.documents) :])
        if not (whole := joined(documents)).lessons:
            raise UserError("no labelled trigger holds a word; check the labels' offsets")
        say(f"{len(whole.examples):,} labelled sentences, with {len(whole.lessons):,} triggers")
        splits = [(whole, scored)] if held_out else folds_of(documents, settings.folds, settings.seed)

        with TemporaryDirectory(dir=folder) as spool:
            pool = []
            if sources:
                with closing(encode([*model, *sources])) as frames:
                    write_pool(frames, Path(spool), settings.most_words)
                pool = read_pool(Path(spool), [text for document in encoded for text in document.texts])
                say(f"{len(pool):,} unlabelled sentences")

            comparison = Comparison(Scores(), Scores(), Scores())
            for number, (trained_on, scored_on) in enumerate(splits, 1):
                say("training" if held_out else f"training fold {number} of {len(splits)}")
                comparison.add(learnt := learn(trained_on, pool, definition, encoder, settings), scored_on)
            if not held_out:
                say("training on all the labels")
                learnt = learn(whole, pool if comparison.favours_self_training else [], definition, encoder, settings)

        tagger = learnt.self_trained if learnt.self_trained and comparison.favours_self_training else learnt.baseline
        write_learnt(folder, definition, encoder, tagger, learnt.head, whole.lessons[0])
        method = f"on {len(held_out)} held-out documents" if held_out else f"by {settings.folds}-fold cross-validation"
        (folder / "report.txt").write_text(text := report(definition, comparison, learnt.selection, method), "utf-8")
    say(f"\n{text}\nwrote {settings.out}")
