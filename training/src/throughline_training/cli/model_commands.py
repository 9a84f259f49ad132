import json
from argparse import Namespace
from pathlib import Path

from ..data.jsonl import read_documents
from ..data.schemes import RUNTIME_SCHEMES
from ..learning.settings import GOING_ON_RATES, NEW_MODEL_RATES, TrainingSettings
from .options import Commands, add_command, add_device, number

MODEL = "a folder made by train or export, or a .pack file"
CORPORA = "a folder of NAME.SPLIT.jsonl or NAME.SPLIT.jsonl.gz files"


def train(args: Namespace) -> None:
    """Trains a model. The same command resumes it."""
    from ..learning.train import train

    options = {name: value for name, value in vars(args).items() if name not in ("run", "minutes")}
    train(TrainingSettings(**options, seconds=60 * (args.minutes or 0)))


def label(args: Namespace) -> None:
    """Labels documents with a model."""
    from ..labelling.label_file import label_file
    from ..labelling.labeller import open_labeller

    label_file(
        open_labeller(args.model, args.device), args.texts, args.out, args.labels, args.minutes and 60 * args.minutes
    )


def score(args: Namespace) -> None:
    """Prints the F1 scores of predicted documents, as JSON."""
    from ..scoring.score import score_files

    print(json.dumps(score_files(args.corpus, args.gold, args.predicted)))


def grade(args: Namespace) -> None:
    """Labels and scores all the dev splits of a folder."""
    from ..scoring.grade import grade

    grade(args.model, args.corpora, args.device)


def export(args: Namespace) -> None:
    """Writes a model as the ONNX graphs that Throughline runs."""
    from ..graphs.export import export
    from ..opening import open_model

    texts = [document["text"] for document in read_documents(args.sample)]
    cosine = export(open_model(args.model), texts, args.out)
    print(f"wrote {args.out}; the 8-bit encoder's states have a mean cosine of {cosine:.4f} with the model's")


def pack(args: Namespace) -> None:
    """Squeezes a model, or an unfinished run's last checkpoint, into one file."""
    from ..model.pack import write_pack
    from ..opening import open_model

    write_pack(open_model(args.model), args.out)


def add_train(commands: Commands) -> None:
    parser = add_command(commands, train)
    parser.add_argument("start", help=f"{MODEL}; or a BERT or RoBERTa encoder, by folder or name on huggingface.co")
    parser.add_argument("data", type=Path, nargs="+", help=f"a file in the core format, or {CORPORA}")
    parser.add_argument("--out", type=Path, required=True, help="a new folder, or that of the run to resume")
    length = parser.add_mutually_exclusive_group(required=True)
    length.add_argument("--steps", type=number(int), help="the length of the run in batches")
    length.add_argument("--minutes", type=number(float), help="the length of the run in time")
    for k, (option, part) in enumerate((("--rate", "encoder"), ("--head-rate", "heads"))):
        defaults = f"default: {GOING_ON_RATES[k]:g}, or {NEW_MODEL_RATES[k]:g} from a bare encoder"
        parser.add_argument(option, type=number(float), help=f"peak learning rate of the {part}; {defaults}")
    for option, kind, default, text in (
        ("--batch-tokens", number(int), TrainingSettings.batch_tokens, "tokens a step"),
        ("--workers", number(int, allow_zero=True), TrainingSettings.workers, "processes that build batches"),
        ("--seed", number(int, allow_zero=True), TrainingSettings.seed, "of the order of the data, and of dropout"),
        ("--save-seconds", number(float, allow_zero=True), TrainingSettings.save_seconds, "between checkpoints"),
    ):
        parser.add_argument(option, type=kind, default=default, help=f"{text}; default: %(default)s")
    parser.add_argument("--precision", choices=["auto", "bf16", "fp32"], default="auto", help="auto: bf16 where fast")
    add_device(parser)


def add_to(commands: Commands) -> None:
    add_train(commands)

    parser = add_command(commands, label, model=MODEL, texts="documents with a text", out="the file to write")
    parser.add_argument("--labels", choices=list(RUNTIME_SCHEMES), default="core", help="default: %(default)s")
    parser.add_argument("--minutes", type=number(float), help="stop early, and keep what is labelled by then")
    add_device(parser)

    parser = add_command(commands, score, gold="the right labels", predicted="a model's labels, under the same ids")
    parser.add_argument(
        "--corpus", default="core", help="core (the default), redocred, gap, knowledgenet or wikievents"
    )

    add_device(add_command(commands, grade, model=MODEL, corpora=CORPORA))
    add_command(commands, export, model=MODEL, sample="typical texts, to fit the 8-bit rounding on", out="a new folder")
    add_command(commands, pack, model=MODEL, out="the .pack file to write")
