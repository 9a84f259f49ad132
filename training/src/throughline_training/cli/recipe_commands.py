from argparse import Namespace
from dataclasses import fields

from ..errors import UserError
from ..recipe import control
from ..recipe.settings import LEARNERS, RecipeSettings
from ..recipe.work_folder import WorkFolder
from .model_commands import CORPORA
from .options import Commands, add_command, add_device, number

WORK = "the recipe's folder on the GPU machine"


def pieces(args: Namespace) -> None:
    """Where there is a network: packs the corpora and encoders into numbered folders."""
    from ..recipe.pieces import write_pieces

    starts = {name: getattr(args, name) for name in LEARNERS}
    write_pieces(args.corpora, starts, args.out, int(args.megabytes * 1e6))


def start(args: Namespace) -> None:
    """Starts the teacher and the students in the background, or resumes those that stopped."""
    settings = RecipeSettings(**{field.name: getattr(args, field.name) for field in fields(RecipeSettings)})
    control.start(WorkFolder(args.work), settings)


def take(args: Namespace) -> None:
    """Takes in one piece."""
    control.take(WorkFolder(args.work), args.piece)


def wait(args: Namespace) -> None:
    """Waits for a mark, then shows the ends of the logs."""
    if not control.wait(WorkFolder(args.work), args.until, args.seconds, args.lines):
        raise UserError("a lane has failed; mend the cause, then `recipe start` resumes it")


def give(args: Namespace) -> None:
    """Hands out the next four parts of the results, and the logs."""
    control.give(WorkFolder(args.work), args.out, args.again)


def join(args: Namespace) -> None:
    """Joins and checks the parts that were brought home."""
    if not control.join_and_report(args.parts, args.out):
        raise UserError("some parts are missing; fetch them with `recipe give`")


def lane(args: Namespace) -> None:
    """Runs one learner in the foreground, as start does in the background."""
    from ..recipe.lanes import Lane

    Lane(WorkFolder(args.work), args.name).run()


def add_to(parent: Commands) -> None:
    recipe = parent.add_parser("recipe", help="The full recipe: a teacher, its labels on raw text, and two students.")
    commands = recipe.add_subparsers(required=True, metavar="STEP")

    parser = add_command(commands, pieces, corpora=CORPORA, out="a new folder")
    parser.add_argument("--megabytes", type=number(float), default=55, help="of a piece; default: %(default)s")
    for name, learner in LEARNERS.items():
        parser.add_argument(f"--{name}", default=learner.encoder, help="what it starts from; default: %(default)s")

    parser = add_command(commands, start, work=WORK)
    for name, kind, text in (
        ("teach_seconds", float, "the teacher's training"),
        ("silver_seconds", float, "the most for the teacher's labelling"),
        ("study_seconds", float, "the students' training on the teacher's labels"),
        ("deadline_seconds", float, "from the first start; the students' training is shortened to fit"),
        ("batch_tokens", int, "doubled for the students' second phase"),
        ("cores", int, "sets the numbers of data workers and labelling processes"),
    ):
        option, default = f"--{name.replace('_', '-')}", getattr(RecipeSettings, name)
        parser.add_argument(option, type=number(kind), default=default, help=f"{text}; default: %(default)s")
    add_device(parser, RecipeSettings.device)

    add_command(commands, take, work=WORK, piece="one numbered folder")

    parser = add_command(commands, wait, work=WORK)
    parser.add_argument("until", choices=["silver", *LEARNERS, "all"])
    parser.add_argument("--seconds", type=number(float, allow_zero=True), default=500, help="default: %(default)s")
    parser.add_argument("--lines", type=number(int), default=12, help="of each log; default: %(default)s")

    parser = add_command(commands, give, work=WORK, out="the folder that travels home")
    parser.add_argument("--again", action="store_true", help="repeat the last trip")

    add_command(commands, join, parts="a folder with all that give handed out", out="a folder for the whole files")
    add_command(commands, lane, work=WORK).add_argument("name", choices=list(LEARNERS))
