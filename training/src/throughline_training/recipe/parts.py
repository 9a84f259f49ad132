"""Files cut into parts for a channel that limits sizes. A part's name tells its file, checksum and place."""

import hashlib
import re
from collections import defaultdict
from pathlib import Path

from ..atomic import atomic_file
from ..errors import UserError

PART_NAME = re.compile(r"(?P<file>[^.].*)\.(?P<checksum>[0-9a-f]{12})\.\d{3}-of-(?P<count>\d{3})")


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def cut(file: Path, size: int, first_size: int | None = None) -> dict[str, bytes]:
    data = file.read_bytes()
    starts, mark = [0, *range(first_size or size, len(data), size)], checksum(data)
    bounds = zip(starts, [*starts[1:], len(data)], strict=True)
    return {f"{file.name}.{mark}.{k:03}-of-{len(starts):03}": data[a:b] for k, (a, b) in enumerate(bounds, 1)}


def find_parts(folder: Path) -> dict[str, list[Path]]:
    """By the name of their file, in order."""
    found = defaultdict(list)
    for path in sorted(folder.iterdir()):
        if match := PART_NAME.fullmatch(path.name):
            found[match["file"]].append(path)
    return found


def count_missing(parts: list[Path]) -> int:
    return int(parts[0].name[-3:]) - len(parts)


def join(parts: list[Path], out: Path) -> None:
    data = b"".join(part.read_bytes() for part in parts)
    if any(checksum(data) != part.name.split(".")[-2] for part in parts):
        raise UserError(f"the parts of {out.name} are damaged, or come from two runs; copy them again")
    with atomic_file(out) as file:
        file.write(data)


def join_whole_files(folder: Path, out: Path) -> dict[str, int]:
    """Joins each file whose parts are all in `folder`; returns how many parts each file still lacks."""
    missing = {}
    for name, parts in find_parts(folder).items():
        missing[name] = max(0, count_missing(parts))
        if not missing[name] and not (out / name).exists():
            join(parts, out / name)
    return missing
