"""Runs the command line, and is killed halfway through writing its fourth checkpoint."""

import itertools
import os
import signal
import sys

import torch

from throughline_training.cli import main

saves, plain_save = itertools.count(1), torch.save


def save(state, file):
    plain_save(state, file)
    if next(saves) == 4:
        file.truncate(file.tell() // 2)
        os.kill(os.getpid(), signal.SIGKILL)


torch.save = save
main(sys.argv[1:])
