"""Finds the label files among files and folders, and tells their formats apart."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ...errors import UserError
from .findings import Findings, Where

# A header at the top or, should that be missing, a trigger's mark.
LOOKS_LIKE_MARKUP = re.compile(rb"\A(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*###(?!#)|\w\|\d+\}")
SNIFFED_BYTES = 65_536


@dataclass
class LabelFiles:
    json_lines: list[Path] = field(default_factory=list)
    markup: list[Path] = field(default_factory=list)
    brat: list[tuple[Path, Path]] = field(default_factory=list)  # annotations and text


def beside(path: Path, suffix: str) -> Path | None:
    return next((other for other in map(path.with_suffix, (suffix, suffix.upper())) if other.is_file()), None)


def visible_files(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path for path in found if not any(part.startswith(".") for part in path.relative_to(folder).parts))


def looks_like_markup(path: Path) -> bool:
    with path.open("rb") as file:
        # Without its zero bytes UTF-16 is recognised too, and so is refused rather than passed over.
        return bool(LOOKS_LIKE_MARKUP.search(file.read(SNIFFED_BYTES).replace(b"\0", b"")))


def find_files(paths: Sequence[Path], findings: Findings) -> LabelFiles:
    files, seen = LabelFiles(), set()
    for named in paths:
        if not named.exists():
            raise UserError(f"{named}: no such file or folder")
        for found in visible_files(named) if named.is_dir() else [named]:
            path = (found.suffix.lower() == ".txt" and beside(found, ".ann")) or found
            if path.resolve() in seen:
                continue
            if path.name.lower().endswith((".jsonl", ".jsonl.gz")):
                files.json_lines.append(path)
            elif path.suffix.lower() == ".ann":
                if text := beside(path, ".txt"):
                    files.brat.append((path, text))
                else:
                    findings.fault(Where(path, 1), f"its text, {path.stem}.txt, is not beside it")
            elif path == named or looks_like_markup(path):
                files.markup.append(path)
            else:
                findings.note(path, "Files without labels, passed over", path.name)
                continue
            seen.add(path.resolve())
    return files
