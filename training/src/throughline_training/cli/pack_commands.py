from argparse import Namespace
from pathlib import Path

from ..errors import UserError
from ..packs.settings import TeachingSettings
from ..packs.strategies import STRATEGIES
from .options import Commands, add_command, number

LABELS = "files or folders of JSON Lines, inline markup or brat standoff"


def teach(args: Namespace) -> None:
    """Makes an ontology pack from labelled examples of new event types, self-trained on any unlabelled text."""
    if args.folds < 2:
        raise UserError(f"--folds must be 2 or more, not {args.folds}")
    if not args.stored and (args.collection or args.data != TeachingSettings.data):
        raise UserError("--data and --collection say which stored documents to use; give --stored too")
    from ..packs.teach import teach

    teach(TeachingSettings(**{name: value for name, value in vars(args).items() if name != "run"}))


def experiment(args: Namespace) -> None:
    """Compares the self-training strategies on samples of MAVEN. The same command resumes it."""
    from ..packs.experiment import run_experiment

    run_experiment(args.corpora, args.work, args.seeds, args.sentences, args.model)


def add_teach(commands: Commands) -> None:
    parser = add_command(commands, teach)
    parser.add_argument("labelled", type=Path, nargs="+", help=LABELS)
    parser.add_argument("--out", type=Path, required=True, help="the pack: a new folder")
    parser.add_argument("--definition", type=Path, help="a pack.json; by default one is inferred from the labels")
    parser.add_argument("--crf", action="store_true", help="score the tags of a sentence together")
    parser.add_argument("--model", type=Path, help="the model that the pack will run on; default: the bundled one")
    parser.add_argument("--seed", type=number(int, allow_zero=True), default=0, help="default: %(default)s")

    scoring = parser.add_argument_group("scoring").add_mutually_exclusive_group()
    scoring.add_argument("--held-out", type=Path, nargs="+", metavar="PATH", help=f"{LABELS}, to score on")
    scoring.add_argument(
        "--folds",
        type=number(int),
        default=TeachingSettings.folds,
        help="of cross-validation, otherwise; default: %(default)s",
    )

    group = parser.add_argument_group("self-training")
    group.add_argument("--unlabelled", type=Path, nargs="+", metavar="PATH", help="anything that `ingest` reads")
    group.add_argument("--stored", action="store_true", help="the documents in your store")
    group.add_argument("--data", type=Path, default=TeachingSettings.data, help="its folder, unless NEO4J_URI is set")
    group.add_argument("--collection", help="only this collection of it")
    group.add_argument(
        "--strategy", choices=list(STRATEGIES), default=TeachingSettings.strategy, help="default: %(default)s"
    )
    for option, default, text in (
        ("--quota", TeachingSettings.quota, "mentions to add of each type, and sentences without events"),
        ("--most-words", TeachingSettings.most_words, "of unlabelled text to read"),
    ):
        group.add_argument(option, type=number(int), default=default, help=f"{text}; default: %(default)s")


def add_to(commands: Commands) -> None:
    add_teach(commands)

    corpora = "a folder with maven.train, maven.dev and unlabelled.train, each as .jsonl.gz"
    parser = add_command(commands, experiment, corpora=corpora, work="a folder for the states and the results")
    parser.add_argument("--seeds", type=number(int, allow_zero=True), nargs="+", default=[1, 2, 3, 4, 5])
    parser.add_argument("--sentences", type=number(int), default=1500, help="of a sample; default: %(default)s")
    parser.add_argument("--model", type=Path, help="an export; default: the bundled one, which was trained on MAVEN")
