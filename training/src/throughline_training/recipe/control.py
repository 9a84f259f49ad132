"""Starts, feeds and watches the lanes. Nothing here imports PyTorch, so each call is quick."""

import fcntl
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import IO

from ..atomic import atomic_file
from ..errors import UserError
from .parts import find_parts, join_whole_files
from .settings import LEARNERS, RecipeSettings
from .work_folder import WorkFolder

PACKAGE = Path(__file__).parent.parent
PARTS_PER_TRIP = 4


def try_lock(file: IO[str]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def lane_state(work: WorkFolder, name: str) -> str:
    with (work.root / f"{name}.lock").open("a") as lock:
        alive = not try_lock(lock)
    return "done" if work.has(name) else "running" if alive else "FAILED"


def launch(work: WorkFolder, name: str) -> None:
    """The lane inherits a lock and holds it for life. It runs a copy of the code, so that this one may be mended."""
    with (work.root / f"{name}.lock").open("a") as lock, (work.logs / f"{name}.log").open("a") as log:
        if work.has(name) or not try_lock(lock):
            return
        code = work.root / "code" / name
        shutil.copytree(PACKAGE, code / PACKAGE.name, dirs_exist_ok=True, ignore=shutil.ignore_patterns("__pycache__"))
        defaults = {"OMP_NUM_THREADS": "2", "PYTORCH_ALLOC_CONF": "expandable_segments:True"}
        path = os.pathsep.join(filter(None, [str(code), os.environ.get("PYTHONPATH")]))
        lane = subprocess.Popen(
            [sys.executable, "-u", "-m", PACKAGE.name, "recipe", "lane", work.root, name],
            env=defaults | dict(os.environ) | {"PYTHONPATH": path},
            cwd=work.root,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            pass_fds=[lock.fileno()],
            start_new_session=True,
        )
        print(f"started {name} as process group {lane.pid}")


def start(work: WorkFolder, settings: RecipeSettings) -> None:
    """Starts the lanes that are neither running nor done."""
    work.create()
    work.write_settings(settings)
    work.mark("started")
    for name in LEARNERS:
        launch(work, name)


def take(work: WorkFolder, piece: Path) -> None:
    work.create()
    parts = [part for found in find_parts(piece).values() for part in found]
    if not parts:
        raise UserError(f"{piece} is no piece; name one of the numbered folders that `recipe pieces` wrote")
    for part in parts:
        with atomic_file(work.parts / part.name) as file:
            file.write(part.read_bytes())
    join_and_report(work.parts, work.arrived)


def join_and_report(parts: Path, out: Path) -> bool:
    """Returns whether no file lacks parts."""
    missing = join_whole_files(parts, out)
    if not missing:
        raise UserError(f"{parts} holds no parts")
    for name, count in missing.items():
        print(f"{name}: {f'lacks {count} of its parts' if count else 'whole'}")
    return not any(missing.values())


def ready_parts(work: WorkFolder) -> list[Path]:
    """The students before the silver labels, in case time runs out."""
    parts = [part for found in find_parts(work.outbox).values() for part in found]
    return sorted(parts, key=lambda part: part.name.startswith("silver"))


def report(work: WorkFolder, lines: int | None) -> str:
    """The lanes' states with the last `lines` of their logs, and the scores so far."""
    sections = [f"{work.seconds_since('started'):.0f} s since the start; {len(ready_parts(work))} parts to give"]
    for name in LEARNERS:
        log = (work.logs / f"{name}.log").read_text(errors="replace").splitlines()
        sections += [f"== {name}: {lane_state(work, name)}", *(log[-lines:] if lines else log)]
    sections += [f"{path.name} {path.read_text()}" for path in sorted(work.root.glob("*.scores.json"))]
    return "\n".join(sections)


def wait(work: WorkFolder, until: str, seconds: float, lines: int) -> bool:
    """Returns at a mark, after `seconds`, or as soon as a lane fails, and then with False."""
    work.check_started()
    deadline, marks = time.monotonic() + seconds, list(LEARNERS) if until == "all" else [until]
    while True:
        failed = any(lane_state(work, name) == "FAILED" for name in LEARNERS)
        if failed or all(map(work.has, marks)) or time.monotonic() >= deadline:
            print(report(work, lines))
            return not failed
        time.sleep(0.2)


def give(work: WorkFolder, out: Path, again: bool) -> None:
    """Copies the next parts of the results to `out`, with the whole report. Nothing is deleted: a trip may fail."""
    work.check_started()
    out.mkdir(parents=True, exist_ok=True)
    last_trip = work.root / "last-trip.txt"
    if again and last_trip.exists():
        for name in last_trip.read_text().split():
            shutil.copyfile(work.given / name, out / name)
    elif parts := ready_parts(work)[:PARTS_PER_TRIP]:
        for part in parts:
            shutil.copyfile(part, out / part.name)
            part.replace(work.given / part.name)
        last_trip.write_text("\n".join(part.name for part in parts))
    (out / "report.txt").write_text(report(work, lines=None) + "\n")
    print(f"{len(ready_parts(work))} parts left to give")
