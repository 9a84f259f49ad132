"""What the commands' parsers share."""

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace, _SubParsersAction
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

Commands: TypeAlias = "_SubParsersAction[ArgumentParser]"


def number(kind: type[int] | type[float], allow_zero: bool = False) -> Callable[[str], float]:
    def parse(text: str) -> float:
        value = kind(text)
        if not (0 < value < math.inf or (allow_zero and value == 0)):
            raise ArgumentTypeError(f"must be {'0 or more' if allow_zero else 'above 0'}, not {text}")
        return value

    parse.__name__ = kind.__name__  # argparse names it when the text is no number
    return parse


def add_command(commands: Commands, run: Callable[[Namespace], None], **paths: str) -> ArgumentParser:
    """A command named and described by its function, with positional paths and their help."""
    parser = commands.add_parser(run.__name__, help=run.__doc__, description=run.__doc__)
    parser.set_defaults(run=run)
    for name, text in paths.items():
        parser.add_argument(name, type=Path, help=text)
    return parser


def add_device(parser: ArgumentParser, default: str = "auto") -> None:
    parser.add_argument("--device", choices=["auto", "cpu", "cuda"], default=default, help="default: %(default)s")
