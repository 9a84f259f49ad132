"""The command line. Commands import PyTorch only when they run, since that takes seconds."""

import sys
from argparse import ArgumentParser

from ..errors import UserError
from . import model_commands, pack_commands, recipe_commands


def main(arguments: list[str]) -> int:
    parser = ArgumentParser(prog="training/run", description="Trains, scores and exports Throughline's models.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    model_commands.add_to(commands)
    pack_commands.add_to(commands)
    recipe_commands.add_to(commands)
    args = parser.parse_args(arguments)
    try:
        args.run(args)
    except UserError as error:
        message = str(error)
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except ModuleNotFoundError as error:
        message = f"{error}; run training/setup"
    except KeyboardInterrupt:
        return 130
    else:
        return 0
    print(f"error: {message}", file=sys.stderr)
    return 1
