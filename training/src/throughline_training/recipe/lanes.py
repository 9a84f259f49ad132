"""What each learner's process does. Every stage is skipped or resumed when a lane is started again."""

import gc
import json
import time
import zipfile
from dataclasses import replace
from pathlib import Path

import torch

from ..atomic import atomic_file, atomic_folder
from ..learning.settings import TrainingSettings
from ..learning.train import train
from ..model.folder import WEIGHTS
from ..model.pack import write_pack
from ..opening import open_model
from ..scoring.grade import grade
from .parts import cut
from .settings import LEARNERS, TEACHER
from .silver import label_shards, write_shards
from .work_folder import CORPORA_ARCHIVE, WorkFolder

RESULT_PART_BYTES = 16_000_000
LEAST_SHARE = 0.05  # of a phase's time, for a student that is late for it
SAVE_SECONDS = 150


def wait_for(path: Path) -> Path:
    if not path.exists():
        print(f"waiting for {path.name}", flush=True)
    while not path.exists():
        time.sleep(0.2)
    return path


class Lane:
    def __init__(self, work: WorkFolder, name: str):
        self.work, self.name, self.settings = work, name, work.read_settings()
        learner = LEARNERS[name]
        self.training = TrainingSettings(
            start=str(work.arrived / f"{name}.pack"),
            data=[work.corpora],
            out=work.models / name,
            rate=learner.rate,
            head_rate=learner.head_rate,
            batch_tokens=self.settings.batch_tokens,
            device=self.settings.device,
            save_seconds=SAVE_SECONDS,
        )

    def run(self) -> None:
        if self.name == TEACHER:
            self.teach()
        else:
            self.study()
        scores = grade(self.training.out, self.work.corpora, self.settings.device)
        with atomic_file(self.work.root / f"{self.name}.scores.json") as file:
            file.write(json.dumps(scores).encode())
        self.work.mark(self.name)

    def teach(self) -> None:
        work, settings = self.work, self.settings
        if not work.corpora.exists():
            with (
                zipfile.ZipFile(wait_for(work.arrived / CORPORA_ARCHIVE)) as archive,
                atomic_folder(work.corpora) as folder,
            ):
                archive.extractall(folder)
        shards = write_shards(work.corpora, work.silver, settings.cores)  # while the encoder is still on its way
        wait_for(Path(self.training.start))
        work.mark("teaching")
        self.learn(replace(self.training, seconds=settings.teach_seconds, workers=settings.cores // 4))
        if not work.has("silver"):
            for corpus in label_shards(self.training.out, shards, work.silver, settings):
                self.send_back(corpus)
            work.mark("silver")

    def study(self) -> None:
        """Learns from the labelled corpora while the teacher does, then from the teacher too."""
        work, settings = self.work, self.settings
        wait_for(Path(self.training.start))
        wait_for(work.marks / "teaching")
        seconds = max(settings.teach_seconds - work.seconds_since("teaching"), LEAST_SHARE * settings.teach_seconds)
        first = replace(
            self.training, out=work.models / f"{self.name}-gold", seconds=seconds, workers=settings.cores // 5
        )
        self.learn(first)
        wait_for(work.marks / "silver")
        left = max(settings.deadline_seconds - work.seconds_since("started"), LEAST_SHARE * settings.study_seconds)
        self.learn(
            replace(
                self.training,
                start=str(first.out),
                data=[work.corpora, work.silver],
                seconds=min(settings.study_seconds, left),
                batch_tokens=2 * settings.batch_tokens,
                workers=settings.cores * 3 // 8,
                seed=2,
            )
        )
        pack = work.models / f"{self.name}.pack"
        write_pack(open_model(self.training.out), pack)
        self.send_back(pack)

    def learn(self, training: TrainingSettings) -> None:
        if not (training.out / WEIGHTS).exists():
            train(training)
            gc.collect()
            torch.cuda.empty_cache()  # other processes need the room while this one waits

    def send_back(self, result: Path) -> None:
        for name, data in cut(result, RESULT_PART_BYTES).items():
            if not (self.work.given / name).exists():
                with atomic_file(self.work.outbox / name) as file:
                    file.write(data)
